import scroll from "icon:scroll-unfurled";
import { useRef, useState } from "preact/hooks";
import { Button, loadSlot, openRecord, type Progress, reasonOf, useAction } from "../../../shell";
import { TRUST } from "../panels/SendOn";
import { GAME } from "../types";
import { Slots } from "./Slots";

/** The server's limit. It hangs up on a larger upload, and a browser may then never read why. */
const LARGEST_FILE_MB = 16;

export function Load() {
  const [progress, setProgress] = useState<Progress | null>(null);
  const [problem, setProblem] = useState("");
  const { busy, run } = useAction((error) => setProblem(reasonOf(error)));
  const picker = useRef<HTMLInputElement>(null);

  function open(opening: () => Promise<void>) {
    setProblem("");
    setProgress(null);
    void run(opening);
  }

  function openFile(input: HTMLInputElement) {
    const file = input.files?.[0];
    // So that choosing the same file again counts as a change.
    input.value = "";
    if (!file) return;
    if (file.size <= LARGEST_FILE_MB * 2 ** 20) open(() => openRecord(file, setProgress));
    else setProblem(`The file is too large: a saved game has at most ${LARGEST_FILE_MB} MB.`);
  }

  return (
    <>
      <Slots purpose="load" busy={busy} onChoose={(slot) => open(() => loadSlot(GAME, slot, setProgress))} />
      <Button icon={scroll} disabled={busy} onClick={() => picker.current?.click()}>
        Open a file
      </Button>
      <input ref={picker} type="file" hidden onChange={(event) => openFile(event.currentTarget)} />
      {busy && (
        <div class="cb-progress">
          {progress
            ? `Replaying move ${progress.done.toLocaleString()} of ${progress.total.toLocaleString()}…`
            : "Reading the game…"}
          <progress aria-label="Opening" {...(progress && { value: progress.done, max: progress.total })} />
        </div>
      )}
      {problem && (
        <p role="alert" class="cb-bad">
          {problem}
        </p>
      )}
      <p class="muted small">
        {TRUST} Slots are kept on the server: to reach them from a phone, choose “Continue on another device” in a
        game’s menu.
      </p>
    </>
  );
}
