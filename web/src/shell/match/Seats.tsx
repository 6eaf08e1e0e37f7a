import type { MatchDocument } from "../../generated/server";
import { PersonName, RatingChange, RatingText } from "../club/names";
import type { MatchFeed } from "../net/MatchFeed";
import { SeatBadge } from "../parts/SeatBadge";
import { seated } from "../words";
import { SeatClock } from "./clocks";
import { isFinished, pointsText } from "./outcome";

/** A deadline is the same for everyone, so it is in the bar instead. */
function ownClocks({ clock }: MatchDocument) {
  return clock && clock.control.kind !== "deadline" ? clock : null;
}

/** Whether there is more to tell of the players than a board or the plain list can. */
export function needsSeats(match: MatchDocument): boolean {
  return ownClocks(match) !== null || match.series !== null || (match.from_lobby && match.players.length === 2);
}

/** The players with their clocks, ratings and points, above any game's board. */
export function Seats({ feed, match }: { feed: MatchFeed; match: MatchDocument }) {
  const clock = ownClocks(match);
  const players = seated(match.players, match.local);
  const scrolls = players.length > 2;
  // One's own clock must never be scrolled out of sight.
  if (scrolls) players.sort((a, b) => Number(b.seat === match.seat) - Number(a.seat === match.seat));
  return (
    <ul class="plain-list seats" aria-label="Players" tabIndex={scrolls ? 0 : undefined}>
      {players.map((player) => (
        <li key={player.seat} class="seat" data-awaited={match.to_act.includes(player.seat)}>
          <SeatBadge seat={player.seat} />
          <span class="seat-words">
            <PersonName person={player} aside={match.still_in && !isFinished(match)} />
            <span class="seat-facts muted">
              {player.seat === match.seat && <span>you</span>}
              {player.bot && <span>{player.bot}</span>}
              {!player.claimed && <span>invited</span>}
              <RatingText rating={player.rating} />
              <RatingChange change={player.rating_change} />
            </span>
          </span>
          {match.series && (
            <span class="seat-points" title="Points in the series">
              {pointsText(match.series.points[player.seat - 1] ?? 0)}
            </span>
          )}
          {clock && <SeatClock feed={feed} clock={clock} seat={player.seat} name={player.name} />}
        </li>
      ))}
    </ul>
  );
}
