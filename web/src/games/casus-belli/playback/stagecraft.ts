/** How each event looks, sounds and feels. */
import { playSound, type SoundName } from "../../../shell";
import type { Motion } from "../map/effects";
import { combatAnimation, vibration } from "../preferences";
import type { Square } from "../rules";
import type { GameEvent } from "../types";

export const SLIDE_MS = 110;
const COMBAT_MS = 250;

export interface Cue {
  at: Square;
  motion?: Motion;
  /** How long the motion takes, and then how long playback rests on it. */
  ms: number;
  rest: number;
  sound?: SoundName;
}

/** Null for an event that shows nothing on the map. */
export function cueOf(event: GameEvent): Cue | null {
  switch (event.type) {
    case "stepped": {
      const { unit, source, target, how } = event;
      if (target === null) return null;
      const slide: Motion = {
        kind: "slide",
        token: unit,
        source: source ?? target,
        target,
        replaces: how === "step" || how === "land",
      };
      return { at: target, motion: slide, ms: SLIDE_MS, rest: 50, sound: "move" };
    }
    case "fought": {
      const { source, target, outcome } = event;
      const motion: Motion | undefined = combatAnimation.value ? { kind: "clash", source, target } : undefined;
      return { at: target, motion, ms: COMBAT_MS, rest: 900, sound: outcome === "city-captured" ? "capture" : "hit" };
    }
    case "nuke-fell":
      return { at: event.at, motion: { kind: "blast", target: event.at }, ms: 900, rest: 400, sound: "boom" };
    case "found":
      return { at: event.at, motion: { kind: "ripple", target: event.at }, ms: 400, rest: 0, sound: "coin" };
    case "site-taken":
      return { at: event.at, motion: { kind: "ripple", target: event.at }, ms: 300, rest: 0 };
    default:
      return null;
  }
}

export function sound(event: GameEvent, cue: Cue): void {
  if (cue.sound) playSound(cue.sound);
  const isViolent = event.type === "fought" || event.type === "nuke-fell";
  // A browser logs an error if a page vibrates before it has been touched.
  if (isViolent && vibration.value && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(cue.ms / 3);
}
