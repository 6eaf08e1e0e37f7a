import { expect, test } from "vitest";
import type { State, Stepped } from "../../generated/blockade";
import { piecesBefore } from "./pieces";

test("steps that are yet to be shown are taken back, with their dead", () => {
  const position = { pieces: [["b3"], ["e5"]] } as State;
  const waiting: Stepped[] = [
    { type: "stepped", seat: 1, origin: "b2", target: "b3", killed: ["a4"], lost: [] },
    { type: "stepped", seat: 2, origin: "c3", target: "c2", killed: [], lost: ["c2"] },
  ];
  expect(Object.fromEntries(piecesBefore(position, waiting))).toEqual({ b2: 1, a4: 2, c3: 2, e5: 2 });
});
