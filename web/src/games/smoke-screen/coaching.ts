/** What the solver's coach says, in words. The shapes are those of solver/coach.py. */
import type { Options } from "../../generated/smoke-screen";

export interface Choice {
  move: string;
  /** How often the best mix makes this move. */
  share: number;
  /** Of winning the match after it. */
  chance: number | null;
}

export interface Coaching {
  seat: number;
  /** Null where the solver does not reach, and the mix is a search's. */
  chance: number | null;
  choices: Choice[];
}

export type Verdict = "best" | "fine" | "inaccuracy" | "mistake" | "blunder";

const BOOK_HEALTH = 10;
/** Rarer moves are left out of the mix that is shown. */
const WORTH_SHOWING = 0.03;
/** The winning chance that a move must give away to earn each name. Less is within the coach's own error. */
const LOSSES: [Verdict, number][] = [
  ["blunder", 0.2],
  ["mistake", 0.1],
  ["inaccuracy", 0.04],
];

/** Why the solver does not cover a round, or null if it does. It agrees with `is_solved` in solver/reading.py. */
export function beyondBook(options: Options, health: readonly number[], round: number): string | null {
  if (options.armies !== "standard" || options.captor || options.shifting_smoke) return "with variants";
  if (options.smokes !== 2) return "without two smoke screens each";
  if (Math.max(...health) > BOOK_HEALTH) return `above ${BOOK_HEALTH} health`;
  return round >= options.round_limit ? "in the last round" : null;
}

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

export function choiceOf(coaching: Coaching, move: string | null | undefined): Choice | undefined {
  return coaching.choices.find((choice) => choice.move === move);
}

/** The mix, and after it the move that was played if that is not part of it. */
export function shownChoices(coaching: Coaching, played?: Choice): Choice[] {
  return coaching.choices.filter((choice, index) => index === 0 || choice.share >= WORTH_SHOWING || choice === played);
}

export function verdictOn(coaching: Coaching, played: Choice | undefined): Verdict | null {
  if (coaching.chance === null || played?.chance == null) return null;
  const loss = coaching.chance - played.chance;
  const named = LOSSES.find(([, least]) => loss >= least);
  return named?.[0] ?? (played.share >= WORTH_SHOWING ? "best" : "fine");
}

type Moves = readonly ({ move: string | null } | null)[];

/** A seat's winning chance at each step, as far as it could tell: before each of its moves, and just after. */
export function chancesOf(seat: number, analysis: readonly (Coaching | null)[], steps: Moves): (number | null)[] {
  return steps.map((made, step) => {
    const [before, now] = [analysis[step - 1], analysis[step]];
    if (now?.seat === seat) return now.chance;
    return before?.seat === seat ? (choiceOf(before, made?.move)?.chance ?? before.chance) : null;
  });
}

export function moveWords(move: string): string {
  const words = move.replace(/ (left|centre|right)/, ", $1").replace(" smoke", ", smoke");
  return words.charAt(0).toUpperCase() + words.slice(1);
}
