import defeat from "icon:broken-shield";
import victory from "icon:laurels-trophy";
import draw from "icon:scales";
import spyglass from "icon:spyglass";
import { useEffect, useRef } from "preact/hooks";
import type { MatchDocument } from "../../generated/server";
import { type BoardProps, SPECTATOR } from "../contract";
import { useAction } from "../net/hooks";
import type { MatchFeed } from "../net/MatchFeed";
import { Button, LinkButton } from "../parts/Button";
import { Dialog } from "../parts/Dialog";
import { Icon } from "../parts/Icon";
import { SeatName } from "../parts/SeatBadge";
import { toast } from "../parts/Toasts";
import { navigate } from "../router";
import { listed, nameOf, seated } from "../words";
import type { Sitting } from "./MatchPage";
import { headline, reasonForEnding } from "./outcome";

interface EndProps {
  sitting: Sitting;
  feed: MatchFeed;
  match: MatchDocument;
  board: BoardProps;
}

export function EndScreen(props: EndProps & { onClose(): void }) {
  const { sitting, match, board } = props;
  const { EndExtra } = sitting.module;
  const reader = sitting.summary.seats.length > 1 ? SPECTATOR : match.seat;
  const reason = reasonForEnding(sitting.module, board);
  const mood = moodOf(match.ranks ?? [], reader);
  return (
    <Dialog title={headline(board, reader)} class={`end end-${mood}`} wide={!!EndExtra} onClose={props.onClose}>
      <Icon path={{ victory, defeat, draw }[mood]} class="end-icon" size={84} />
      {reason && <p class="end-reason">{reason}</p>}
      <div class="dialog-actions">
        <RematchButton {...props} />
        <LinkButton icon={spyglass} size="large" href={`/match/${match.id}/review`}>
          Review
        </LinkButton>
      </div>
      <Standings {...props} />
      {EndExtra && <EndExtra {...board} />}
      <LinkButton kind="quiet" href="/">
        Back to the games
      </LinkButton>
    </Dialog>
  );
}

function moodOf(ranks: readonly number[], reader: number) {
  if (ranks.length > 1 && ranks.every((rank) => rank === 1)) return "draw";
  return reader === SPECTATOR || ranks[reader - 1] === 1 ? "victory" : "defeat";
}

function Standings({ sitting, match, board }: EndProps) {
  const rank = (seat: number) => match.ranks?.[seat - 1] ?? 0;
  // Between two, a game's own words say more than a bare number.
  const showsScores = board.players.length > 2 || !sitting.game.has_own_board;
  return (
    <ol class="plain-list standings" aria-label="Standings">
      {board.players
        .toSorted((a, b) => rank(a.seat) - rank(b.seat))
        .map(({ seat, name, bot }) => (
          <li key={seat} class={rank(seat) === 1 ? "standing standing-first" : "standing"}>
            <span class="standing-rank">{rank(seat)}</span>
            <SeatName seat={seat} name={name} />
            {bot && <span class="muted small">{bot}</span>}
            {showsScores && <span class="standing-score">{match.scores?.[seat - 1]?.toLocaleString("en")}</span>}
          </li>
        ))}
    </ol>
  );
}

function RematchButton({ sitting, feed, match }: EndProps) {
  const { busy, run } = useAction();
  const { offers, match: next } = match.rematch;
  const suffix = sitting.watching ? "?watch" : "";
  const look = { kind: "primary", size: "large" } as const;
  if (match.room) {
    return (
      <LinkButton {...look} href={`/room/${match.room}${suffix}`}>
        {sitting.summary.seats.length > 0 || sitting.summary.host ? "Rematch" : "Back to the room"}
      </LinkButton>
    );
  }
  if (next) {
    return (
      <LinkButton {...look} href={`/match/${next}${suffix}`}>
        Go to the rematch
      </LinkButton>
    );
  }
  if (match.seat === SPECTATOR) return null;
  const hasAsked = offers.includes(match.seat);
  return (
    <Button {...look} disabled={hasAsked} aria-busy={busy} onClick={() => run(() => feed.call("POST", "rematch"))}>
      {hasAsked ? "Rematch offered" : offers.length > 0 ? "Accept rematch" : "Rematch"}
    </Button>
  );
}

/** Tells of an offer, and takes the players to a rematch that begins while they are here. */
export function useRematch({ rematch, seat, players, local }: MatchDocument): void {
  const onArrival = useRef(rematch);
  useEffect(() => {
    if (seat === SPECTATOR || onArrival.current.match) return;
    if (rematch.match) navigate(`/match/${rematch.match}`);
    else if (rematch.offers.length > 0 && !rematch.offers.includes(seat)) {
      toast(`${listed(rematch.offers.map((other) => nameOf(seated(players, local), other)))} would like a rematch.`);
    }
  }, [rematch.match, rematch.offers.length]);
}
