/** What the selected unit or city would do at a square. */
import {
  AIRCRAFT_ATTACK,
  arrivalAt,
  LAND,
  type Leg,
  landings,
  legsTo,
  letterAt,
  neighbours,
  nukeStores,
  odds,
  oddsOfVolley,
  type Routes,
  relayTargets,
  routesPastFriends,
  type Square,
  type Strike,
  stepsFrom,
  strikeTargets,
} from "../rules";
import type { Unit, View } from "../types";

/** An order that is waiting for its square. With none, a unit simply goes where it is pointed. */
export type Aim = { kind: Strike | "board" | "merge" | "load" | "relay" } | { kind: "unload"; berth: number };

export interface Plan {
  kind: Leg["kind"] | Aim["kind"];
  source: Square;
  target: Square;
  /** Empty unless the unit itself travels. */
  legs: Leg[];
  berth?: number;
  /** Of winning, if it ends in a fight. */
  chance?: number;
}

export function targetsOf(view: View, source: Square, aim: Aim): Square[] {
  const unit = view.units[source];
  switch (aim.kind) {
    case "unload":
      return landings(view, source, aim.berth);
    case "load":
      return nukeStores(view, source);
    case "relay":
      return relayTargets(view, source);
    case "board":
    case "merge":
      return stepsFrom(view, source).filter((square) => unit && arrivalAt(view, unit, square)?.kind === aim.kind);
    default:
      return strikeTargets(view, source, aim.kind);
  }
}

export function aimedPlan(view: View, source: Square, aim: Aim, target: Square): Plan | null {
  if (!targetsOf(view, source, aim).includes(target)) return null;
  const plan: Plan = { ...aim, source, target, legs: [] };
  const unit = view.units[source];
  const [enemy, level] = [view.enemies[target], view.foreign_cities[target]?.level ?? 0];
  if (aim.kind === "unload") plan.chance = chanceAt(view, unit?.cargo[aim.berth], target);
  if (aim.kind === "bomb" && unit && enemy)
    plan.chance = odds({ attack: AIRCRAFT_ATTACK, defence: unit.aircraft }, enemy, level);
  if (aim.kind === "bombard" && unit && enemy) plan.chance = oddsOfVolley(unit.attack, enemy, level);
  return plan;
}

/** Pointing at another of one's own units means to select it, so a merge must be aimed. */
export function plainPlan(view: View, routes: Routes, source: Square, target: Square): Plan | null {
  const unit = view.units[source];
  if (!unit || target === source) return null;
  if (target in view.units && routes.get(target)?.kind !== "board") return null;
  if (unit.type === "fleet" && LAND.has(letterAt(view.map, target))) return shorePlan(view, routes, source, target);
  const last = routes.get(target) ?? (arrivalAt(view, unit, target) && routesPastFriends(view, source).get(target));
  return last ? journey(view, source, last) : null;
}

/** A fleet that is pointed at land puts a passenger ashore, or else sails to the water beside it. */
function shorePlan(view: View, routes: Routes, source: Square, target: Square): Plan | null {
  const around = neighbours(view.settings, target);
  if (around.includes(source)) {
    const plans = view.units[source]?.cargo.map((_, berth) =>
      aimedPlan(view, source, { kind: "unload", berth }, target),
    );
    return (
      plans?.filter((plan) => plan !== null).sort((one, other) => (other.chance ?? 0) - (one.chance ?? 0))[0] ?? null
    );
  }
  const nearest = nearestOf(routes, around) ?? nearestOf(routesPastFriends(view, source), around);
  return nearest ? journey(view, source, nearest) : null;
}

function nearestOf(routes: Routes, squares: readonly Square[]): Leg | undefined {
  const legs = squares.map((square) => routes.get(square)).filter((leg): leg is Leg => leg?.kind === "step");
  return legs.sort((one, other) => one.spent - other.spent || one.length - other.length)[0];
}

function journey(view: View, source: Square, last: Leg): Plan {
  const chance = chanceAt(view, view.units[source], last.square);
  return { kind: last.kind, source, target: last.square, legs: legsTo(last), chance };
}

function chanceAt(view: View, attacker: Unit | undefined, target: Square): number | undefined {
  const [enemy, city] = [view.enemies[target], view.foreign_cities[target]];
  return attacker && (enemy || city) ? odds(attacker, enemy, city?.level ?? 0) : undefined;
}
