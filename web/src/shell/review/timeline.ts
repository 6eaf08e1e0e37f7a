import type { Review } from "../../generated/server";
import type { AnyEvent } from "../contract";
import { patched } from "../net/patch";

export interface Moment {
  view: unknown;
  toAct: readonly number[];
  /** What led here; null for the opening position. */
  move: { seat: number; move: string | null } | null;
  /** How many of the timeline's events, and lines of its story, have been told by now. */
  told: number;
}

export interface Timeline {
  moments: Moment[];
  events: AnyEvent[];
  story: string[];
}

/** Every position of a review. They share whatever a step leaves alone, so a long match stays small. */
export function timelineOf(review: Review): Timeline {
  let last: Moment = { view: review.view, toAct: review.to_act, move: null, told: 0 };
  const moments = [last];
  for (const { seat, move, changes, events, to_act } of review.steps) {
    last = { view: patched(last.view, changes), toAct: to_act, move: { seat, move }, told: last.told + events.length };
    moments.push(last);
  }
  return {
    moments,
    events: review.steps.flatMap((step) => step.events as AnyEvent[]),
    story: review.steps.flatMap((step) => step.story),
  };
}
