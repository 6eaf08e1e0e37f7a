import { findGame } from "../net/club";
import type { MatchSummary } from "../net/matches";
import { ago, listed, seated, spelled } from "../words";
import { GameArt } from "./GameArt";

export function MatchList({ matches }: { matches: readonly MatchSummary[] }) {
  return (
    <ul class="plain-list match-list">
      {matches.map((match) => (
        <li key={match.id}>
          <MatchRow match={match} />
        </li>
      ))}
    </ul>
  );
}

function MatchRow({ match }: { match: MatchSummary }) {
  const state = stateOf(match);
  return (
    <a class="match-row" href={`/match/${match.id}`}>
      <GameArt game={match.game} />
      <span class="match-row-text">
        <strong>{findGame(match.game)?.title ?? spelled(match.game)}</strong>
        <span class="muted small">{companyOf(match)}</span>
        <span class="muted small">{ago(Date.now() / 1000 - match.updated_at)}</span>
      </span>
      <span class={`tag ${state === "Your move" ? "tag-accent" : ""}`}>{state}</span>
    </a>
  );
}

function companyOf({ players, seats, local }: MatchSummary): string {
  if (seats.length > 1) return "on one device";
  const others = seated(players, local).filter(({ seat }) => !seats.includes(seat));
  const names = others.map(({ name, bot, claimed }) => {
    if (bot && others.length === 1) return `${name} (${bot})`;
    return claimed ? name : "an open seat";
  });
  return names.length > 0 ? `with ${listed(names)}` : "on your own";
}

function stateOf({ halted, ranks, seats, to_act }: MatchSummary): string {
  if (halted) return "Unavailable";
  if (!ranks) return seats.some((seat) => to_act.includes(seat)) ? "Your move" : "Waiting";
  if (ranks.length > 1 && ranks.every((rank) => rank === 1)) return "Draw";
  const [seat, ...more] = seats;
  if (seat === undefined || more.length > 0) return "Finished";
  return ranks[seat - 1] === 1 ? "Won" : "Lost";
}
