import { Button, Dialog, downloadRecord, LinkButton, recordFile, showError, useAction, useLoad } from "../../../shell";
import { GAME, type Props } from "../types";
import { nameOf } from "../words";

export const TRUST = "A file holds the whole game, with everyone’s secrets, so play by file rests on trust.";

/** Whether a game by file has just passed to another person. */
export function isToBeSent({ extras, local, mode, view, seat, players, fresh }: Props): boolean {
  const next = players[(view.turn ?? 0) - 1];
  return (
    extras.by_file === true && local && mode === "live" && fresh.length > 0 && next?.bot === null && next.seat !== seat
  );
}

export function SendOn({ board }: { board: Props }) {
  const { busy, run } = useAction();
  const name = nameOf(board, board.view.turn ?? 0);
  // Fetched beforehand, because a browser shares only straight after a tap. It will not share a .toml.
  const shareable = useLoad(async () => {
    if (!navigator.canShare) return null;
    const file = await recordFile(board.matchId);
    const share = { files: [new File([file], `${file.name}.txt`, { type: "text/plain" })] };
    return navigator.canShare(share) ? share : null;
  }, [board.matchId]).value;

  function share() {
    if (shareable) navigator.share(shareable).catch((error) => error.name === "AbortError" || showError(error));
  }

  return (
    <Dialog title={`Send the game to ${name}`} class="cb-sheet" onClose={() => board.markShown()}>
      <p>Your turn is over. {name} opens the file under Load, on this or any other Fogtable.</p>
      <div class="dialog-actions">
        <Button
          kind="primary"
          glyph="download"
          aria-busy={busy}
          onClick={() => run(() => downloadRecord(board.matchId))}
        >
          Download the game
        </Button>
        {shareable && (
          <Button glyph="send" onClick={share}>
            Share
          </Button>
        )}
      </div>
      <p class="muted small">{TRUST}</p>
      <div class="dialog-actions">
        <LinkButton kind="quiet" href={`/game/${GAME}`}>
          Main menu
        </LinkButton>
        <Button kind="quiet" onClick={() => board.markShown()}>
          Pass this device instead
        </Button>
      </div>
    </Dialog>
  );
}
