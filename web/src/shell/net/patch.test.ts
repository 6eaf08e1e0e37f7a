import { expect, test } from "vitest";
import { patched } from "./patch";

test("changes set, append and delete, in order", () => {
  const before = { health: [10, 10], hand: { knight: 1, archer: 1 } };
  const changes = [[["health", 0], 7], [["health", 2], null], [["hand", "knight"]], [["health", 0], 6]];
  expect(patched(before, changes)).toEqual({ health: [6, 10, null], hand: { archer: 1 } });
});

test("the old document is untouched, and shares what did not change", () => {
  const before = { map: ["~~", ".."], units: [{ x: 1 }, { x: 2 }] };
  const after = patched(before, [[["units", 0, "x"], 5]]);
  expect(before.units[0]).toEqual({ x: 1 });
  expect(after.map).toBe(before.map);
  expect(after.units[1]).toBe(before.units[1]);
});

test("an empty path replaces the whole", () => {
  expect(patched<unknown>({ a: 1 }, [[[], [1, 2]]])).toEqual([1, 2]);
});

test("a key named __proto__ is only a key", () => {
  const after = patched({}, [[["__proto__"], { polluted: true }]]);
  expect(Object.keys(after)).toEqual(["__proto__"]);
  expect("polluted" in after).toBe(false);
});
