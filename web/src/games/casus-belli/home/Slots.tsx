import disk from "icon:save";
import { Button, confirm, deleteSave, listSaves, reasonOf, type SaveSlot, showError, useLoad } from "../../../shell";
import { Option } from "../panels/Option";
import { GAME } from "../types";

const SLOTS = [1, 2, 3];

interface SlotsProps {
  purpose: "save" | "load";
  busy: boolean;
  onChoose(slot: number, saved: SaveSlot | undefined): void;
}

/** The three save slots, and any more that came along when two devices were joined. */
export function Slots({ purpose, busy, onChoose }: SlotsProps) {
  const { value: saves, error, retry } = useLoad(() => listSaves(GAME), []);
  if (error)
    return (
      <p role="alert" class="cb-bad">
        {reasonOf(error)}
      </p>
    );
  if (!saves) return <p class="muted">Fetching your saves…</p>;
  const slots = purpose === "save" ? SLOTS : [...new Set([...SLOTS, ...saves.map((save) => save.slot)])];

  async function remove({ slot, label }: SaveSlot) {
    if (
      await confirm({ title: `Delete slot ${slot}?`, text: `“${label}” will be gone.`, yes: "Delete", danger: true })
    ) {
      await deleteSave(GAME, slot).then(retry, showError);
    }
  }

  return (
    <ul class="plain-list cb-list">
      {slots.map((slot) => {
        const saved = saves.find((save) => save.slot === slot);
        return (
          <li key={slot} class="cb-slot">
            <Option
              icon={disk}
              title={`Slot ${slot}: ${saved ? saved.label : "empty"}`}
              text={saved ? `${saved.players.join(", ")} · ${when(saved.saved_at)}` : ""}
              disabled={busy || (purpose === "load" && !saved)}
              onClick={() => onChoose(slot, saved)}
            />
            {saved && purpose === "load" && (
              <Button kind="quiet" glyph="close" label={`Delete slot ${slot}`} onClick={() => remove(saved)} />
            )}
          </li>
        );
      })}
    </ul>
  );
}

export function when(seconds: number): string {
  return new Date(seconds * 1000).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}
