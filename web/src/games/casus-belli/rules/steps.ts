/** What one step would do, as far as the view can tell. */
import type { Unit, View } from "../types";
import { letterAt, neighbours, type Square } from "./grid";
import { BERTHS, ENTRY_COSTS, NUKES_ABOARD, UNEXPLORED } from "./tables";

export interface Arrival {
  kind: "step" | "attack" | "merge" | "board";
  cost: number;
}

/** Undefined where the unit cannot go. Unexplored ground is hoped to be easy going. */
export function entryCost(view: View, unit: Unit, target: Square): number | undefined {
  if (view.radioactive.includes(target)) return undefined;
  const ground = letterAt(view.map, target);
  return ground === UNEXPLORED ? 1 : ENTRY_COSTS[unit.type][ground];
}

/** What entering `target` from beside it would be, given the moves. */
export function arrivalAt(view: View, unit: Unit, target: Square): Arrival | null {
  const friend = view.units[target];
  if (friend?.type === "fleet" && unit.type !== "fleet") {
    return friend.cargo.length < BERTHS ? { kind: "board", cost: 1 } : null;
  }
  const cost = entryCost(view, unit, target);
  if (cost === undefined) return null;
  if (friend) return canMerge(unit, friend) ? { kind: "merge", cost } : null;
  return { kind: isHostile(view, target) ? "attack" : "step", cost };
}

export function isHostile(view: View, square: Square): boolean {
  return square in view.enemies || square in view.foreign_cities;
}

export function hasFuel(view: View, unit: Unit): boolean {
  return unit.type === "infantry" || view.stock.oil > 0;
}

/** Where the unit at `source` may step now. */
export function stepsFrom(view: View, source: Square): Square[] {
  const unit = view.units[source];
  if (!unit || !hasFuel(view, unit)) return [];
  const canPay = (target: Square) => (arrivalAt(view, unit, target)?.cost ?? Infinity) <= unit.moves;
  return neighbours(view.settings, source).filter(canPay);
}

/** Where a passenger, counted from 0, may land or attack now. */
export function landings(view: View, source: Square, berth: number): Square[] {
  const passenger = view.units[source]?.cargo[berth];
  if (!passenger || passenger.status === "done" || !hasFuel(view, passenger)) return [];
  return neighbours(view.settings, source).filter((target) => {
    const arrival = arrivalAt(view, passenger, target);
    return arrival !== null && arrival.kind !== "board";
  });
}

function canMerge(unit: Unit, friend: Unit): boolean {
  const fits = unit.cargo.length + friend.cargo.length <= BERTHS && unit.nukes + friend.nukes <= NUKES_ABOARD;
  return friend.type === unit.type && fits;
}
