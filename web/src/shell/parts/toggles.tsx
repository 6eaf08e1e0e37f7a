import { chosenTheme, theme } from "../device/appearance";
import { muted, playSound } from "../device/sound";
import { Button } from "./Button";

export function MuteButton() {
  function toggle() {
    muted.value = !muted.value;
    playSound("select");
  }
  const label = muted.value ? "Turn sound on" : "Turn sound off";
  return <Button kind="quiet" glyph={muted.value ? "mute" : "sound"} label={label} onClick={toggle} />;
}

export function ThemeButton() {
  const other = theme.value === "dark" ? "light" : "dark";
  function toggle() {
    chosenTheme.value = other;
  }
  return (
    <Button kind="quiet" glyph={other === "dark" ? "moon" : "sun"} label={`Use the ${other} theme`} onClick={toggle} />
  );
}
