import type { GameEvent, State, Stepped } from "../../generated/blockade";

/** The seat that owns the piece on each occupied square. */
export type Pieces = ReadonlyMap<string, number>;

export function stepsIn(events: readonly GameEvent[]): Stepped[] {
  return events.filter((event) => event.type === "stepped");
}

/** The pieces that a step removed, of either colour. */
export function fallenIn(step: Stepped): Pieces {
  const killed = step.killed.map((square) => [square, 3 - step.seat] as const);
  const lost = step.lost.map((square) => [square, step.seat] as const);
  return new Map([...killed, ...lost]);
}

/** The pieces as they stood before the latest steps, so that a quick reply can be shown after the move it answers. */
export function piecesBefore(position: State, latest: readonly Stepped[]): Pieces {
  const pieces = new Map(position.pieces.flatMap((army, index) => army.map((square) => [square, index + 1] as const)));
  for (const step of [...latest].reverse()) {
    for (const [square, seat] of fallenIn(step)) pieces.set(square, seat);
    pieces.delete(step.target);
    pieces.set(step.origin, step.seat);
  }
  return pieces;
}
