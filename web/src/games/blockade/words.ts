/** The game in sentences. */
import type { GameEvent, Stepped, View } from "../../generated/blockade";
import type { Player, Position } from "../../shell";

const list = new Intl.ListFormat("en");

export function sideName(seat: number): string {
  return seat === 1 ? "Brass" : "Slate";
}

export function playerName(players: readonly Player[], seat: number): string {
  return players[seat - 1]?.name ?? sideName(seat);
}

export function notate({ origin, target }: { origin: string; target: string }): string {
  return `${origin}-${target}`;
}

/** What a move does besides moving: "kills a5 and loses b4". Empty if it removes nothing. */
export function toll(killed: readonly string[], lost: readonly string[]): string {
  const kills = killed.length ? [`kills ${list.format(killed)}`] : [];
  const loses = lost.length ? [`loses ${list.format(lost)}`] : [];
  return [...kills, ...loses].join(", but ");
}

export function tellStep(step: Stepped, players: readonly Player[]): string {
  const cost = toll(step.killed, step.lost);
  return `${playerName(players, step.seat)} plays ${step.origin} to ${step.target}${cost && `, which ${cost}`}.`;
}

export function ending({ view, players }: Position<View, GameEvent>): string | null {
  const { won, last } = view.position;
  if (!won || !last) return null;
  const [winner, loser] = [playerName(players, won.seat), playerName(players, 3 - won.seat)];
  if (won.ending === "breakthrough") return `${winner} broke through to the far side, at ${last.target}.`;
  if (last.seat === won.seat) return `${winner} walled in the last enemy piece.`;
  return `${loser} ran out of pieces: the last had nowhere to step.`;
}
