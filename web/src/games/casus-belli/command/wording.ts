/** Plans and aims in words. */
import { arrivalAt, hasFuel, letterAt, neighbours, type Square, spell } from "../rules";
import type { View } from "../types";
import { capital, cityName, counted, percent, TERRAIN, unitName } from "../words";
import type { Aim, Plan } from "./plans";

export const PROMPTS: Record<Aim["kind"], string> = {
  bomb: "Choose what to bomb.",
  bombard: "Choose what to bombard.",
  nuke: "Choose where the nuke falls.",
  board: "Choose the fleet to board.",
  merge: "Choose the unit to merge with.",
  load: "Choose the city to take a nuke from.",
  relay: "Choose the city that gets the new units.",
  unload: "Choose where to land.",
};

const VERBS: Record<Plan["kind"], string> = {
  step: "Move",
  attack: "Attack",
  merge: "Merge",
  board: "Board",
  unload: "Land",
  bomb: "Bomb",
  bombard: "Bombard",
  nuke: "Launch",
  load: "Load",
  relay: "Relay",
};

/** For the button that confirms. */
export function verbOf(plan: Plan): string {
  if (turnsOf(plan) > 1) return "Go to";
  return plan.kind === "unload" && plan.chance !== undefined ? "Attack" : VERBS[plan.kind];
}

export function describePlan(view: View, plan: Plan): string {
  const { kind, source, target, chance, berth } = plan;
  const enemy = view.enemies[target];
  const isCity = target in view.cities || target in view.foreign_cities;
  const place = isCity ? cityName(target) : enemy ? unitName(enemy) : spell(target);
  const passenger = view.units[source]?.cargo[berth ?? -1];
  const stake = chance === undefined ? "" : `: ${percent(chance)} to ${kind === "bombard" ? "destroy" : "win"}`;
  if (turnsOf(plan) > 1) return `Go to ${place} in ${counted(turnsOf(plan), "turn")}${stake}`;
  if (passenger) return `Land ${unitName(passenger)} at ${place}${stake}`;
  if (kind === "step" || kind === "relay") return `${VERBS[kind]} to ${place}`;
  if (kind === "board" || kind === "merge" || kind === "nuke") return `${VERBS[kind]} at ${place}`;
  return kind === "load" ? `Load a nuke from ${place}` : `${VERBS[kind]} ${place}${stake}`;
}

export function whyNoPlan(view: View, source: Square, target: Square): string {
  const unit = view.units[source];
  if (!unit) return "Nothing is selected.";
  if (view.radioactive.includes(target)) return "Nothing can enter radioactive ground.";
  if (arrivalAt(view, unit, target)) return `No known way leads to ${spell(target)}.`;
  const ground = TERRAIN[letterAt(view.map, target)]?.toLowerCase();
  const [passenger] = unit.cargo;
  if (passenger && neighbours(view.settings, source).includes(target)) {
    if (unit.cargo.every((one) => one.status === "done")) return "Troops cannot land in the turn that they board.";
    return hasFuel(view, passenger) ? `Nothing aboard can land on ${ground}.` : "With no oil, only infantry can land.";
  }
  const hint = ground === "water" ? " Board a fleet to cross it." : "";
  return `${capital(unit.type)} units cannot enter ${ground}.${hint}`;
}

function turnsOf(plan: Plan): number {
  return plan.legs.at(-1)?.turn ?? 1;
}
