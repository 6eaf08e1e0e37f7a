/** Reading the engine's opinions of a position, and of a whole match. */
import { sideName } from "./words";

/** `Analysis` in the game's analysis.py. */
export interface Analysis {
  lead: number | null;
  winner: number | null;
  plies: number | null;
  best: string | null;
}

/** A lead of this many pieces is drawn about three quarters of the way to a forced win. */
const CLEAR_LEAD = 3;
const FORCED = 100;
const BEST_ESTIMATE = 90;

/** Seat 1's advantage, from −100 to 100. Only a forced win reaches either end. */
export function advantage({ lead, winner }: Analysis): number {
  if (winner) return winner === 1 ? FORCED : -FORCED;
  return Math.round(BEST_ESTIMATE * Math.tanh((lead ?? 0) / CLEAR_LEAD));
}

/**
 * The step whose move lost the match: the loser's steepest fall since they last stood level or better, among the moves
 * where the engine would have played something else. Null if the engine finds no such fall.
 */
export function losingStep(
  opinions: readonly Analysis[],
  steps: readonly ({ seat: number; move: string | null } | null)[],
  loser: number,
): number | null {
  const standing = opinions.map((opinion) => (loser === 1 ? 1 : -1) * advantage(opinion));
  const lastLevel = standing.findLastIndex((value) => value >= 0);
  let [worst, steepest]: [number | null, number] = [null, 0];
  for (let step = Math.max(1, lastLevel); step < standing.length; step++) {
    const fall = (standing[step - 1] ?? 0) - (standing[step] ?? 0);
    const avoidable = steps[step]?.seat === loser && steps[step]?.move !== opinions[step - 1]?.best;
    if (avoidable && fall > steepest) [worst, steepest] = [step, fall];
  }
  return worst;
}

/** Who won, given who made the last move. That move won only if a win in one was there: otherwise it cost the last piece. */
export function winnerOf(lastMover: number, conceded: boolean, before: Analysis | undefined): number {
  const struck = !conceded && before?.winner === lastMover && before.plies === 1;
  return struck ? lastMover : 3 - lastMover;
}

export function tellOpinion({ lead, winner, plies, best }: Analysis): string {
  if (winner && !plies) return `${sideName(winner)} has won.`;
  const advice = `The engine would play ${best}.`;
  if (winner && plies) {
    const moves = Math.ceil(plies / 2);
    return `${sideName(winner)} can force a win within ${moves} ${moves === 1 ? "move" : "moves"}. ${advice}`;
  }
  if (!lead || Math.abs(lead) < 0.4) return `The position is about level. ${advice}`;
  return `${sideName(lead > 0 ? 1 : 2)} leads by about ${Math.abs(lead).toFixed(1)} pieces. ${advice}`;
}
