import { expect, test } from "vitest";
import type { Scene } from "../map/scene";
import type { GameEvent, SeenUnit } from "../types";
import { rewound } from "./rewind";

const tank: SeenUnit = { owner: 2, type: "tank", attack: 3, defence: 2 };
const fleet: SeenUnit = { owner: 2, type: "fleet", attack: 4, defence: 4 };
const guard: SeenUnit = { owner: 1, type: "infantry", attack: 1, defence: 1 };

/** A fleet sails into sight and lands a tank, which marches on a city and takes it. */
const RAID: GameEvent[] = [
  { type: "stepped", unit: fleet, source: null, target: 101, how: "step" },
  { type: "stepped", unit: tank, source: 101, target: 102, how: "land" },
  { type: "stepped", unit: tank, source: 102, target: 103, how: "step" },
  {
    type: "fought",
    how: "attack",
    attacker: tank,
    source: 103,
    target: 104,
    defender: guard,
    city: { owner: 1, level: 3 },
    volleys: [],
    outcome: "city-captured",
    attacker_left: 1,
    defender_left: 0,
  },
];
const AFTER: Scene = {
  tokens: new Map([
    [101, fleet],
    [104, { ...tank, defence: 1 }],
  ]),
  towns: new Map([[104, { owner: 2, level: 1 }]]),
};

test.each([
  [0, { 104: guard }],
  [1, { 101: fleet, 104: guard }],
  [2, { 101: fleet, 102: tank, 104: guard }],
  [3, { 101: fleet, 103: tank, 104: guard }],
])("after %i events of a raid, the pieces stand where they then stood", (played, tokens) => {
  const scene = rewound(AFTER, RAID.slice(played));
  expect(Object.fromEntries(scene.tokens)).toEqual(tokens);
  expect(scene.towns.get(104)).toEqual({ owner: 1, level: 3 });
  expect(AFTER.towns.get(104)?.owner).toBe(2);
});
