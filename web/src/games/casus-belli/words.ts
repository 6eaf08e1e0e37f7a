/** Names for things on the map. */
import { columnOf, rowOf, type Square } from "./rules";
import type { Found, Known, SeenUnit, Site, Stock } from "./types";

const STEMS = `Al Bel Cor Dun El Far Gal Hal Ist Jor Kel Lor Mar Nor Or Pel Quen Ros Sar Tor Ul Var Wyn Yar Zel Ash Bran
  Cal Dor Fen Tal`.split(/\s+/);
const ENDINGS = "a ia on is um eth ara ora ium os ane ix ova ury ant el ica und est ero ath ine ost".split(" ");

export const TERRAIN: Record<string, string> = {
  ".": "Open ground",
  "~": "Water",
  ",": "Marsh",
  f: "Forest",
  "^": "Mountains",
  "?": "Unexplored",
};

export const LEVELS = [
  "",
  "Undefended",
  "Light defences",
  "Medium defences",
  "Heavy defences",
  "Heavy defences and militia",
];

export const SITES: Record<Site["type"], string> = { oil: "Oil well", steel: "Steel mine", uranium: "Uranium mine" };

export const GIFTS: Record<NonNullable<Found["kind"]>, string> = {
  "alien-technology": "Alien technology: you gain a level.",
  research: "Old archives: 25% more research.",
  infantry: "Survivors join you as infantry.",
  "hidden-city": "A hidden city joins you.",
  map: "A map of everything within 6 squares.",
  radioactive: "A radiation leak turns your unit back.",
  tank: "A tank in working order.",
  treasury: "A treasury of $25.",
  oil: "A store of 15 oil.",
  steel: "A store of 15 steel.",
  uranium: "A store of 10 uranium.",
  satellite: "A satellite shows every city.",
  warhead: "A warhead, now in your nearest city. It needs technology 6.",
  minefield: "A minefield: your unit loses 1 defence.",
  gate: "A gate carries your unit to another continent.",
};

/** The rules know a city by its square. Its name comes from that, so every player sees the same one. */
export function cityName(square: Square): string {
  const [x, y] = [columnOf(square), rowOf(square)];
  return `${STEMS[(x + 7 * y) % STEMS.length]}${ENDINGS[(y + 5 * x) % ENDINGS.length]}`;
}

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

export function unitName(unit: Omit<SeenUnit, "owner">): string {
  return `${unit.type} ${unit.attack}/${unit.defence}`;
}

export function nameOf({ players }: Known, seat: number): string {
  return players[seat - 1]?.name ?? "Someone";
}

/** "your", "Ada's" or "neutral". */
export function whose(known: Known, owner: number): string {
  if (owner === 0) return "neutral";
  return owner === known.seat ? "your" : `${nameOf(known, owner)}’s`;
}

/** "$5, 3 oil", leaving out what there is none of. */
export function amounts(stock: Partial<Stock>): string {
  const goods = (["steel", "oil", "uranium"] as const)
    .filter((good) => stock[good])
    .map((good) => `${stock[good]} ${good}`);
  return [...(stock.money ? [`$${stock.money}`] : []), ...goods].join(", ");
}

/** Never rounds a risk away. */
export function percent(chance: number): string {
  if (chance > 1 - 1e-9) return "100%";
  return chance > 0 && chance < 0.005 ? "under 1%" : `${Math.min(99, Math.round(chance * 100))}%`;
}
