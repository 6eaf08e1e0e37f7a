import { expect, test } from "vitest";
import { seated } from "../words";
import { headline } from "./outcome";

const people = (...names: string[]) => names.map((name) => ({ name, bot: null, claimed: true }));
const players = seated(people("Ada", "Ben", "Cleo"), false);

test.each([
  [[1, 2, 3], 1, "You win"],
  [[1, 2, 3], 2, "Ada wins"],
  [[1, 1, 3], 2, "You share the win"],
  [[1, 1, 3], 0, "Ada and Ben share the win"],
  [[1, 1, 1], 1, "A draw"],
])("ranks %j, told to seat %d: %s", (ranks, reader, words) => {
  expect(headline({ players, ranks }, reader)).toBe(words);
});

test("namesakes are told apart", () => {
  expect(seated(people("Ada", "Ada", "Ben"), false).map(({ name }) => name)).toEqual(["Ada 1", "Ada 2", "Ben"]);
});
