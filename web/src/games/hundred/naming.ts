/** Whom this seat is about to name, and the offers that have passed in talk. The picker and the talk panel share it. */
import { signal } from "@preact/signals";
import { isPlaying, lastAllies, type Props, rivals } from "./table";

export type Courtship = "none" | "offered" | "asked" | "agreed" | "declined";

const draft = signal<{ phase: string; seats: number[] } | null>(null);

export function canName(board: Props): boolean {
  return board.mode === "live" && board.view.phase === "alliances" && isPlaying(board.view) && !board.paused;
}

/** Where talk with a seat stands in this phase: `offered` by this seat, `asked` by theirs, or answered. */
export function courtship(board: Props, other: number): Courtship {
  let stage: Courtship = "none";
  for (const { seat, to, tag, turn } of board.talk) {
    const own = seat === board.seat && to === other;
    if (turn !== board.turn || !(own || (seat === other && to === board.seat))) continue;
    if (tag === "accept") stage = "agreed";
    if (tag === "decline") stage = "declined";
    if (tag === "offer") stage = afterOffer(stage, own);
  }
  return stage;
}

/** The sealed choice; before that the draft; and before that last round's allies and whoever has had a promise. */
export function named(board: Props): number[] {
  const { choice } = board.view;
  if (choice?.type === "ally") return choice.seats;
  if (draft.value?.phase === phaseOf(board)) return draft.value.seats;
  const kept = lastAllies(board.view);
  return rivals(board.view).filter(
    (seat) => kept.includes(seat) || ["offered", "agreed"].includes(courtship(board, seat)),
  );
}

/** Once a choice is sealed every change is sealed too, so the picker never shows what the referee does not hold. */
export async function setNamed(board: Props, seats: number[]): Promise<void> {
  if (board.view.choice) await seal(board, seats);
  else draft.value = { phase: phaseOf(board), seats };
}

export function seal(board: Props, seats: readonly number[]): Promise<void> {
  return board.play(`ally ${seats.join(" ") || "none"}`);
}

export async function offer(board: Props, seat: number): Promise<void> {
  await include(board, seat);
  await board.say("Will you be my ally this round?", seat, "offer");
}

export async function accept(board: Props, seat: number): Promise<void> {
  await include(board, seat);
  await board.say("Agreed. Allies this round.", seat, "accept");
}

async function include(board: Props, seat: number): Promise<void> {
  const seats = named(board);
  if (!seats.includes(seat)) await setNamed(board, [...seats, seat]);
}

function afterOffer(stage: Courtship, own: boolean): Courtship {
  // Offers that cross are as good as an acceptance.
  if (stage === "agreed" || stage === (own ? "asked" : "offered")) return "agreed";
  return own ? "offered" : "asked";
}

function phaseOf(board: Props): string {
  return `${board.matchId} ${board.seat} ${board.turn}`;
}
