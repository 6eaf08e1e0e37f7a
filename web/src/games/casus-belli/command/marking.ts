/** Works out the marks that the map shows for the selection and the cursor. */
import type { Marks, Trail } from "../map/marks";
import {
  isHostile,
  isOnMap,
  type Leg,
  landings,
  legsTo,
  type Routes,
  reachOf,
  routesFrom,
  type Square,
} from "../rules";
import type { StandingOrder, View } from "../types";
import { percent } from "../words";
import { type Aim, type Plan, targetsOf } from "./plans";

export type Areas = Pick<Marks, "reach" | "targets" | "berths">;

export function areasOf(view: View, routes: Routes, source: Square | null, aim: Aim | null): Areas {
  if (source === null) return { reach: [], targets: [], berths: [] };
  const legs = aim ? [] : reachOf(routes);
  const ofKind = (kind: Leg["kind"]) => legs.filter((leg) => leg.kind === kind).map((leg) => leg.square);
  const shores = view.units[source]?.cargo.flatMap((_, berth) => landings(view, source, berth)) ?? [];
  const choices = aim ? targetsOf(view, source, aim) : [...new Set(shores)].filter((square) => !(square in view.units));
  const isThreat = (square: Square) => aim?.kind === "nuke" || (aim?.kind !== "relay" && isHostile(view, square));
  return {
    reach: aim ? [] : [source, ...ofKind("step")],
    targets: [...ofKind("attack"), ...choices.filter(isThreat)],
    berths: [...ofKind("board"), ...choices.filter((square) => !isThreat(square))],
  };
}

export function trailOfPlan({ kind, source, target, legs, chance }: Plan): Trail {
  const steps = legs.length > 0 ? stepsOf(legs) : [{ square: target, later: false, label: undefined }];
  const last = steps.at(-1);
  if (last && chance !== undefined) last.label = percent(chance);
  return { source, steps, isHostile: chance !== undefined || ["bomb", "bombard", "nuke"].includes(kind) };
}

/** Where a go-to order, or else a city's relay, leads. */
export function standingTrail(view: View, source: Square, order: StandingOrder | undefined): Trail | null {
  const target = order?.target ?? view.cities[source]?.relay;
  if (typeof target !== "number" || target === source || !isOnMap(view.settings, target)) return null;
  const last = order?.target ? routesFrom(view, source).get(target) : undefined;
  return { source, steps: last ? stepsOf(legsTo(last)) : [{ square: target, later: true }], isHostile: false };
}

/** A journey of several turns is numbered where each of them ends. */
function stepsOf(legs: readonly Leg[]) {
  const isLong = (legs.at(-1)?.turn ?? 1) > 1;
  return legs.map(({ square, turn }, index) => ({
    square,
    later: turn > 1,
    label: isLong && legs[index + 1]?.turn !== turn ? String(turn) : undefined,
  }));
}
