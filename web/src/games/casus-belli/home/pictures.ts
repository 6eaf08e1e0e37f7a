/** The positions that illustrate the splash screen and the instructions. */
import type { Token } from "../map/scene";
import type { Picture } from "./Vista";

const unit = (owner: number, type: Token["type"], attack: number, defence: number, more?: Partial<Token>): Token => ({
  owner,
  type,
  attack,
  defence,
  ...more,
});
const now = (square: number, label?: string) => ({ square, later: false, label });
const later = (square: number, label?: string) => ({ square, later: true, label });

export const WORLD: Picture = {
  grid: "hex",
  map: [
    "????~~~~~~~~~~~~~~~~~???",
    "??~~~f.~~~~~~~~~~^^~~~??",
    "?~~ff..^~~~~~~~f.^..~~~?",
    "~~.f...^^~~~~~..f...f~~~",
    "~~....f.^~~~~~~....ff.~~",
    "~~~..,...~~~~~~...,,..~~",
    "~~~.,,..~~~~~~~~..,..~~~",
    "~~f...~~~~~~~~~~~..^~~~~",
    "~~ff.~~~~~~~~~~~~~~~~~~~",
    "~~~~~~~~~~f.~~~~~~~~~~~~",
    "~~~~~~~~~..^f~~~~~~..~~?",
    "?~~~..~~~~...,~~~~.ff.~?",
    "??~f.^~~~~~.f~~~~~~.^~??",
    "???~~~~~~~~~~~~~~~~~????",
  ],
  towns: [
    [406, { owner: 1, level: 4, population: 10 }],
    [708, { owner: 1, level: 2, population: 7 }],
    [517, { owner: 2, level: 3 }],
    [720, { owner: 2, level: 1 }],
    [1212, { owner: 3, level: 2 }],
    [1205, { owner: 0, level: 1 }],
  ],
  tokens: [
    [609, unit(1, "tank", 3, 1)],
    [504, unit(1, "infantry", 2, 2)],
    [411, unit(1, "fleet", 5, 5, { passengers: 3 })],
    [616, unit(2, "mech", 3, 3)],
    [1016, unit(2, "fleet", 4, 4)],
    [1110, unit(3, "infantry", 2, 2)],
  ],
  sites: { 804: { type: "oil", output: 3, owner: 1 }, 419: { type: "steel", output: 4, owner: 2 } },
  artifacts: [1120],
};

export const MOVING: Picture = {
  map: ["~.f..^.??", "~....f..?", "~~.,....?"],
  tokens: [[202, unit(1, "infantry", 1, 1, { state: "fresh" })]],
  artifacts: [208],
  marks: {
    selected: 202,
    reach: [102, 103, 104, 202, 203, 204, 303, 304],
    trail: {
      source: 202,
      steps: [now(203), now(204, "1"), later(305), later(306, "2"), later(307, "3")],
      isHostile: false,
    },
  },
};

export const CITIES: Picture = {
  map: ["~~.f...^~", "~.......~", "~~~..f.~~"],
  towns: [
    [202, { owner: 1, level: 4, population: 10, order: "tank" }],
    [205, { owner: 1, level: 1, population: 2, wantsOrders: true }],
    [208, { owner: 0, level: 1 }],
  ],
  sites: { 103: { type: "oil", output: 3, owner: 1 }, 307: { type: "steel", output: 4, owner: 0 } },
};

export const FIGHTING: Picture = {
  map: ["f..^....~", "........~", "~~.ff..~~"],
  tokens: [
    [202, unit(1, "tank", 3, 1, { state: "fresh" })],
    [205, unit(2, "infantry", 1, 1)],
    [208, unit(2, "mech", 2, 3)],
  ],
  towns: [[208, { owner: 2, level: 3 }]],
  marks: {
    selected: 202,
    targets: [205],
    trail: { source: 202, steps: [now(203), now(204), now(205, "58%")], isHostile: true },
  },
};

export const SAILING: Picture = {
  map: [".f~~~~.^?", "..~~~~..?", ".~~~~~~f?"],
  tokens: [
    [202, unit(1, "tank", 2, 1, { state: "fresh" })],
    [206, unit(1, "fleet", 4, 4, { passengers: 2, state: "moved" })],
  ],
  towns: [[208, { owner: 0, level: 1 }]],
  marks: { selected: 206, berths: [107, 207] },
};
