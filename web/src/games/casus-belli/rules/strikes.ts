/** What can be bombed, bombarded or nuked from a square. */
import type { View } from "../types";
import { letterAt, neighbours, type Square, within } from "./grid";
import { NUKES_ABOARD, type Strike, UNEXPLORED } from "./tables";

export function strikeTargets(view: View, source: Square, strike: Strike): Square[] {
  const range = view.ranges[strike] ?? 0;
  if (!range || !isArmed(view, source, strike)) return [];
  return within(view.settings, source, range).filter((target) => canHit(view, target, strike));
}

/** The cities from which the fleet at `source` can take a nuke. */
export function nukeStores(view: View, source: Square): Square[] {
  const fleet = view.units[source];
  if (fleet?.type !== "fleet" || fleet.nukes >= NUKES_ABOARD) return [];
  return neighbours(view.settings, source).filter((square) => view.cities[square]?.nukes);
}

function isArmed(view: View, source: Square, strike: Strike): boolean {
  const unit = view.units[source];
  if (strike === "nuke") return Boolean((view.cities[source] ?? unit)?.nukes);
  return unit?.type === "fleet" && unit.status !== "done" && (strike === "bombard" || unit.aircraft > 0);
}

function canHit(view: View, target: Square, strike: Strike): boolean {
  if (strike === "nuke") return letterAt(view.map, target) !== UNEXPLORED;
  if (letterAt(view.sight, target) !== "1") return false;
  const enemy = view.enemies[target];
  if (enemy) return strike === "bomb" || enemy.type !== "fleet";
  return (view.foreign_cities[target]?.level ?? 1) > 1;
}
