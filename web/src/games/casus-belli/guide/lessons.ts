/** The guided game. Its step is read from the position, so it survives a reload and any order of play. */
import type { NewMatch } from "../../../shell";
import { distance, placed, type Square, squareAt } from "../rules";
import { GAME, type Known, type View } from "../types";
import { cityName } from "../words";

export interface Lesson {
  /** From 1 to LESSONS. */
  step: number;
  title: string;
  text: string;
  /** Which control it calls for, so that the guide can say how on this device. */
  control: "move" | "city" | "end";
  beacon: Square | null;
}

export const LESSONS = 6;
const [MEADOW, FIRST_CITY, BEACH, SECOND_CITY] = [squareAt(3, 4), squareAt(4, 4), squareAt(8, 4), squareAt(9, 3)];

/** The rival has no fleet and cannot build one, so nothing disturbs the lesson. */
export const GUIDED_GAME: NewMatch = {
  game: GAME,
  seats: ["me", "bot:easy"],
  extras: { guide: true },
  options: {
    scenario: {
      map: [
        "~~~~~~~~~~~~~~",
        "~.f~~~~~f^~~~~",
        "~...~~~...~~~~",
        "~...~~~..,~~~~",
        "~^,~~~~~f~~~~~",
        "~~~~~~~~~~~~..",
        "~~~~~~~~~~~~..",
      ].join("\n"),
      cities: [
        { at: "2,2", owner: 1, level: 4, kind: 4, order: "lab" },
        { at: "4,4", kind: 2 },
        { at: "9,3" },
        { at: "14,7", owner: 2 },
      ],
      units: [
        { at: "2,4", owner: 1, type: "infantry" },
        { at: "5,4", owner: 1, type: "fleet" },
      ],
      sites: [{ at: "4,3", type: "steel", owner: 1 }],
    },
  },
};

export function lessonOf({ extras, view, seat }: Known, idleCities: readonly Square[]): Lesson | null {
  if (extras.guide !== true || view.result || seat !== 1) return null;
  if (Object.keys(view.cities).length >= view.cities_to_win) {
    return endTheTurn(6, "Win", "Three cities in four are yours, which wins at the end of the round.");
  }
  if (!(FIRST_CITY in view.cities)) return firstCity(view);
  if (idleCities.includes(FIRST_CITY)) {
    const text = `${cityName(FIRST_CITY)} is yours. Open it, and have it build a tank.`;
    return { step: 3, title: "Build", text, control: "city", beacon: FIRST_CITY };
  }
  return invasion(view);
}

function firstCity(view: View): Lesson {
  const [square, soldier] = placed(view.units).find(([, unit]) => unit.type !== "fleet") ?? [];
  const isFar = distance(view.settings, square ?? 0, FIRST_CITY) > 1;
  const [step, title] = isFar ? [1, "Move"] : [2, "Take a city"];
  if (!soldier?.moves) return endTheTurn(step, title, "Your infantry has used its moves. It gets more next turn.");
  if (isFar) return { step, title, text: "Send your infantry to the ringed square.", control: "move", beacon: MEADOW };
  const text = `Step into ${cityName(FIRST_CITY)}. An empty neutral city cannot fight back.`;
  return { step, title, text, control: "move", beacon: FIRST_CITY };
}

function invasion(view: View): Lesson {
  const units = placed(view.units);
  const ashore = units.find(
    ([square, unit]) => unit.type !== "fleet" && distance(view.settings, square, SECOND_CITY) <= 2,
  );
  const [mooring = null, fleet] = units.find(([, unit]) => unit.type === "fleet") ?? [];
  if (ashore) {
    if (!ashore[1].moves) return endTheTurn(6, "Conquer", "Landing ends a unit’s turn.");
    return { step: 6, title: "Conquer", text: `Take ${cityName(SECOND_CITY)}.`, control: "move", beacon: SECOND_CITY };
  }
  if (!fleet?.cargo.length) {
    const canMove = units.some(([, unit]) => unit.type !== "fleet" && unit.moves);
    if (!canMove) return endTheTurn(4, "Board", "A fight ends a unit’s turn, so your infantry must wait.");
    return { step: 4, title: "Board", text: "Move your infantry onto the fleet.", control: "move", beacon: mooring };
  }
  if (distance(view.settings, mooring ?? 0, BEACH) > 1) {
    if (!fleet.moves) return endTheTurn(5, "Land", "Your fleet has used its moves.");
    return {
      step: 5,
      title: "Land",
      text: "There is land to the east. Sail to the ring.",
      control: "move",
      beacon: BEACH - 1,
    };
  }
  if (fleet.cargo.every((unit) => unit.status === "done")) {
    return endTheTurn(5, "Land", "Troops cannot land in the turn that they board.");
  }
  return {
    step: 5,
    title: "Land",
    text: "Point the fleet at the beach to put your troops ashore.",
    control: "move",
    beacon: BEACH,
  };
}

function endTheTurn(step: number, title: string, reason: string): Lesson {
  return { step, title, text: `${reason} End your turn.`, control: "end", beacon: null };
}
