/** The quickest known way from one unit to everywhere. */
import type { Unit, View } from "../types";
import { columnOf, neighbours, rowOf, type Square } from "./grid";
import { type Arrival, arrivalAt, entryCost, hasFuel } from "./steps";
import { MOVES } from "./tables";

export interface Leg {
  square: Square;
  kind: Arrival["kind"];
  /** 1 is this turn. */
  turn: number;
  /** Moves used since this turn began, counting those lost at the end of each turn. */
  spent: number;
  /** As the crow flies, so that the straightest of equal routes wins. */
  length: number;
  from: Leg | null;
}

export type Routes = ReadonlyMap<Square, Leg>;

/** Routes go round units, foreign cities and artifacts, and may end on them. */
export function routesFrom(view: View, source: Square): Routes {
  return search(view, source, (unit, target) => arrivalAt(view, unit, target));
}

/** For a way that the seat's own units block today, and may have left by the time it is needed. */
export function routesPastFriends(view: View, source: Square): Routes {
  return search(view, source, (unit, target) => {
    const cost = target in view.units ? entryCost(view, unit, target) : undefined;
    return cost === undefined ? arrivalAt(view, unit, target) : { kind: "step", cost };
  });
}

/** The legs that lead to `last`, without the start. */
export function legsTo(last: Leg): Leg[] {
  const legs = [];
  for (let leg = last; leg.from; leg = leg.from) legs.push(leg);
  return legs.reverse();
}

export function reachOf(routes: Routes): Leg[] {
  return [...routes.values()].filter((leg) => leg.from && leg.turn === 1);
}

function search(view: View, source: Square, arrive: (unit: Unit, target: Square) => Arrival | null): Routes {
  const unit = view.units[source];
  if (!unit) return new Map();
  const full = MOVES[unit.type];
  const spent = hasFuel(view, unit) ? full - unit.moves : full;
  const start: Leg = { square: source, kind: "step", turn: 1, spent, length: 0, from: null };
  const best = new Map([[source, start]]);
  const bySpent: Leg[][] = [];
  bySpent[spent] = [start];

  for (let now = spent; now < bySpent.length; now++) {
    for (const leg of bySpent[now] ?? []) {
      if (best.get(leg.square) !== leg) continue;
      for (const square of neighbours(view.settings, leg.square)) {
        const known = best.get(square);
        const arrival = known && known.spent <= now ? null : arrive(unit, square);
        const next = arrival && onward(leg, square, arrival, full);
        if (!next || (known && !isBetter(next, known))) continue;
        best.set(square, next);
        if (next.kind !== "step" || view.artifacts.includes(square)) continue;
        bySpent[next.spent] ??= [];
        bySpent[next.spent]?.push(next);
      }
    }
  }
  return best;
}

function onward(from: Leg, square: Square, { kind, cost }: Arrival, full: number): Leg {
  const left = full - (from.spent % full);
  const spent = from.spent + cost + (cost > left ? left : 0);
  const stride = Math.hypot(columnOf(square) - columnOf(from.square), rowOf(square) - rowOf(from.square));
  return { square, kind, spent, turn: Math.ceil(spent / full), length: from.length + stride, from };
}

function isBetter(leg: Leg, other: Leg): boolean {
  return leg.spent < other.spent || (leg.spent === other.spent && leg.length < other.length);
}
