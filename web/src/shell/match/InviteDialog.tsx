import { useState } from "preact/hooks";
import type { BoardProps } from "../contract";
import { useLoad } from "../net/hooks";
import { invitation } from "../net/matches";
import { Dialog } from "../parts/Dialog";
import { Choices } from "../parts/fields";
import { ShareLink } from "../parts/ShareLink";
import { Waiting } from "../parts/Waiting";

export function InviteDialog({ board, onClose }: { board: BoardProps; onClose(): void }) {
  const open = board.players.filter((player) => !player.claimed).map((player) => player.seat);
  const [chosen, setChosen] = useState(0);
  const seat = open.includes(chosen) ? chosen : (open[0] ?? 0);
  const link = useLoad(() => invitation(board.matchId, seat), [seat]);
  return (
    <Dialog title="Invite a friend" onClose={onClose}>
      <p class="muted">Let them scan this, or send the link. It seats one person, once.</p>
      {open.length > 1 && (
        <Choices
          label="Each friend has a link of their own"
          value={seat}
          choices={open.map((number) => [number, `Seat ${number}`])}
          onChange={setChosen}
        />
      )}
      {link.value ? <ShareLink link={link.value} label="Invitation link" /> : <Waiting loading={link} />}
    </Dialog>
  );
}
