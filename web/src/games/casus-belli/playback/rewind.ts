/** The view is always the newest, so playback shows it with the events that are still to come undone. */
import type { Scene } from "../map/scene";
import type { Fought, GameEvent } from "../types";

export function rewound(newest: Scene, events: readonly GameEvent[]): Scene {
  if (events.length === 0) return newest;
  const scene = { tokens: new Map(newest.tokens), towns: new Map(newest.towns) };
  for (const event of events.toReversed()) undo(scene, event);
  return scene;
}

function undo(scene: Scene, event: GameEvent): void {
  const { tokens } = scene;
  if (event.type === "fought") undoFight(scene, event);
  if (event.type === "appeared") tokens.delete(event.at);
  if (event.type === "vanished") tokens.set(event.at, event.unit);
  if (event.type === "stepped") {
    if (event.target !== null && (event.how === "step" || event.how === "land")) tokens.delete(event.target);
    if (event.source !== null && event.how !== "land") tokens.set(event.source, event.unit);
  }
}

function undoFight({ tokens, towns }: Scene, { how, attacker, source, target, defender, city }: Fought): void {
  if (defender) tokens.set(target, defender);
  else tokens.delete(target);
  if (city) towns.set(target, city);
  if (how === "attack" && source !== null) tokens.set(source, attacker);
}
