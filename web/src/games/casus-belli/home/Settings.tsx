import type { Signal } from "@preact/signals";
import { muted, Switch } from "../../../shell";
import { asksWhenIdle, combatAnimation, vibration } from "../preferences";

export function Settings() {
  return (
    <>
      <Switch
        label="Sound"
        value={!muted.value}
        onChange={(on) => {
          muted.value = !on;
        }}
      />
      <Setting label="Vibration" hint="In combat, on a device that can." setting={vibration} />
      <Setting label="Combat animation" hint="A quarter of a second for each fight." setting={combatAnimation} />
      <Setting label="Ask when something is idle" hint="Before the turn ends." setting={asksWhenIdle} />
    </>
  );
}

export function Setting({ label, hint, setting }: { label: string; hint?: string; setting: Signal<boolean> }) {
  return (
    <Switch
      label={label}
      hint={hint}
      value={setting.value}
      onChange={(on) => {
        setting.value = on;
      }}
    />
  );
}
