/** What still wants the player's attention this turn. */
import { landings, placed, type Square, stepsFrom } from "../rules";
import type { StandingOrder, Unit, View } from "../types";

/** Units that have not moved and have no order, those whose order has paused, and fleets just in with troops to land. */
export function idleUnits(view: View, orders: Record<string, StandingOrder>, skipped: readonly Square[]): Square[] {
  function isIdle([square, unit]: [Square, Unit]): boolean {
    const order = orders[square];
    if (skipped.includes(square) || (order && !order.paused)) return false;
    if (unit.status === "moved" && unit.cargo.some((_, berth) => landings(view, square, berth).length > 0)) return true;
    return (unit.status === "fresh" || order !== undefined) && stepsFrom(view, square).length > 0;
  }
  return placed(view.units)
    .filter(isIdle)
    .map(([square]) => square);
}

export function idleCities(view: View, resting: readonly Square[]): Square[] {
  return placed(view.cities)
    .filter(([square, city]) => city.order === "nothing" && !resting.includes(square))
    .map(([square]) => square);
}

/** The next of `squares` in reading order, or with -1 the one before, going round at the ends. */
export function stepThrough(squares: readonly Square[], from: Square, direction: 1 | -1): Square | undefined {
  if (direction === 1) return squares.find((square) => square > from) ?? squares[0];
  return squares.findLast((square) => square < from) ?? squares.at(-1);
}
