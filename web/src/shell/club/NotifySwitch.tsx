import { Switch } from "../parts/fields";
import { canNotify, notifying, setNotifying } from "./notifications";

export function NotifySwitch() {
  if (!canNotify) return null;
  return (
    <Switch
      label="Notify me"
      hint="Of my move and of challenges, while a Fogtable tab is open out of sight."
      value={notifying.value}
      onChange={setNotifying}
    />
  );
}
