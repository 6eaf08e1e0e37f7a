import { useEffect } from "preact/hooks";
import type { GameEvent, Stepped, View } from "../../generated/blockade";
import { announce, type BoardProps, playSound, reducedMotion } from "../../shell";
import { fallenIn, type Pieces, piecesBefore, stepsIn } from "./pieces";
import { tellStep } from "./words";

/** These cover the animations in pieces.css, with a breath before the next move. */
const SLIDE_MS = 220;
const STEP_MS = 420;
const CRUMBLE_MS = 950;

export interface Playback {
  pieces: Pieces;
  /** The steps that have been shown, or are being shown. */
  steps: readonly Stepped[];
  /** The step that is being played out. */
  moving: Stepped | null;
  /** False while the board is still behind the view. */
  current: boolean;
}

/** Shows fresh steps one at a time, each with its sound and its words for screen readers. */
export function usePlayback({ view, events, fresh, markShown, players }: BoardProps<View, GameEvent>): Playback {
  const next = fresh[0];
  const moving = next?.type === "stepped" ? next : null;
  const waiting = stepsIn(fresh.slice(1));

  useEffect(() => {
    if (!next) return;
    const crumbles = moving !== null && fallenIn(moving).size > 0;
    if (moving) {
      playSound("move");
      announce(tellStep(moving, players));
    }
    const duration = reducedMotion.value || !moving ? 0 : crumbles ? CRUMBLE_MS : STEP_MS;
    const timers = crumbles ? [setTimeout(() => playSound("crumble"), Math.min(SLIDE_MS, duration))] : [];
    timers.push(setTimeout(() => markShown(1), duration));
    return () => timers.forEach(clearTimeout);
  }, [next]);

  const steps = stepsIn(events);
  return {
    pieces: piecesBefore(view.position, waiting),
    steps: steps.slice(0, steps.length - waiting.length),
    moving,
    current: waiting.length === 0,
  };
}
