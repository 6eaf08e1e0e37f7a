/** Time controls: those offered for each game, and each in words. */
import type { GameInfo, TimeControl } from "../../generated/server";
import { duration } from "../words";

export const DAY = 86400;

const clock = (minutes: number, increment: number): TimeControl => ({
  kind: "clock",
  seconds: minutes * 60,
  increment,
});
const deadline = (seconds: number): TimeControl => ({ kind: "deadline", seconds, increment: 0 });
const days = (count: number): TimeControl => ({ kind: "days", seconds: count * DAY, increment: 0 });

/** Few, since people are paired only with those who pick the same one. */
const USUAL = [clock(2, 1), clock(5, 3), clock(10, 5), deadline(30), days(1), days(3)];
const BY_GAME: Record<string, TimeControl[]> = {
  "smoke-screen": [clock(2, 2), clock(5, 3), deadline(15), deadline(30), days(1), days(3)],
  hundred: [deadline(30), deadline(60), deadline(120), clock(5, 20), clock(10, 30), days(1)],
  "casus-belli": [clock(10, 30), clock(20, 60), deadline(120), deadline(300), days(1), days(3)],
};

export function pacesFor(game: GameInfo): TimeControl[] {
  return (Object.hasOwn(BY_GAME, game.name) && BY_GAME[game.name]) || USUAL;
}

/** The two lines of a tile, such as "5+3" over "Clock". */
export function paceParts({ kind, seconds, increment }: TimeControl): [amount: string, kind: string] {
  if (kind === "clock") return [`${seconds % 60 ? `${seconds}s` : seconds / 60}+${increment}`, "clock"];
  return [
    duration(seconds)
      .replace(/ seconds?/, " s")
      .replace(/ minutes?/, " min"),
    "a turn",
  ];
}

export function paceName(control: TimeControl | null): string {
  if (!control) return "No time limit";
  const [amount, kind] = paceParts(control);
  return control.kind === "clock" ? amount : `${amount} ${kind}`;
}

export function paceMeaning({ kind, seconds, increment }: TimeControl): string {
  if (kind === "deadline") return `${duration(seconds)} for each turn, and then a default move is played.`;
  if (kind === "days") return `${duration(seconds)} for each turn. Run out, and you lose.`;
  const added = increment ? `, plus ${duration(increment)} after each turn` : "";
  return `${duration(seconds)} for the match${added}. Run out, and you lose.`;
}

/** "Rated · 5+3 · best of 3". */
export function termsName(terms: { rated: boolean; control: TimeControl | null; best_of?: number }): string {
  const series = (terms.best_of ?? 1) > 1 ? [`best of ${terms.best_of}`] : [];
  return [terms.rated ? "Rated" : "Casual", paceName(terms.control), ...series].join(" · ");
}
