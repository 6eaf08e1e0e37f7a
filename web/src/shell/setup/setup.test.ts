import { expect, test } from "vitest";
import { controlsOf, readTyped } from "./schema";
import { headcount, sitters } from "./seating";

test("any wish for people and computers comes to a number that the game seats", () => {
  for (const [fewest, most] of [
    [2, 2],
    [2, 4],
    [3, 6],
    [2, 32],
  ] as const) {
    for (const company of ["computer", "friend", "device"] as const) {
      for (const wanted of [{}, { people: 99, bots: 99 }, { people: 0, bots: 0 }]) {
        const { people, bots } = headcount({ fewest_seats: fewest, most_seats: most }, company, wanted);
        expect(people.value + bots.value).toBeGreaterThanOrEqual(fewest);
        expect(people.value + bots.value).toBeLessThanOrEqual(most);
      }
    }
  }
});

test("the creator takes the seat asked for", () => {
  expect(sitters("friend", 2, 1, "hard", "last")).toEqual(["friend", "bot:hard", "me"]);
  expect(sitters("device", 2, 0, "hard", "first")).toEqual(["me", "me"]);
});

test("each kind of option gets its control", () => {
  const properties = {
    fog: { type: "boolean" },
    round_limit: { anyOf: [{ type: "integer" }, { type: "null" }] },
    grid: { $ref: "#/$defs/Grid" },
    health: { anyOf: [{ type: "integer" }, { type: "array" }] },
  };
  const schema = { $ref: "#/$defs/Options", $defs: { Options: { properties }, Grid: { enum: ["hex", "square"] } } };
  expect(controlsOf(schema).map(({ label, kind }) => `${label}: ${kind}`)).toEqual([
    "Fog: switch",
    "Round limit: number",
    "Grid: choice",
    "Health: typed",
  ]);
});

test("typed options are JSON, a bare word, or left to the default", () => {
  expect(["[10, 4]", "siege", " "].map(readTyped)).toEqual([[10, 4], "siege", undefined]);
});
