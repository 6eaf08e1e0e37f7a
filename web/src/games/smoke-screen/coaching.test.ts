import { expect, test } from "vitest";
import { type Coaching, chancesOf, choiceOf, moveWords, shownChoices, verdictOn } from "./coaching";

const coaching: Coaching = {
  seat: 1,
  chance: 0.6,
  choices: [
    { move: "knight left smoke", share: 0.99, chance: 0.6 },
    { move: "knight left", share: 0.01, chance: 0.58 },
    { move: "peasant left", share: 0, chance: 0.55 },
    { move: "peasant right", share: 0, chance: 0.45 },
    { move: "pikeman right", share: 0, chance: 0.2 },
  ],
};

test("a move is judged by the winning chance that it gives away", () => {
  const verdicts = coaching.choices.map((choice) => verdictOn(coaching, choice));
  expect(verdicts).toEqual(["best", "fine", "inaccuracy", "mistake", "blunder"]);
});

test("a searched mix passes no verdict", () => {
  const searched = { seat: 1, chance: null, choices: [{ move: "ram left", share: 1, chance: null }] };
  expect(verdictOn(searched, searched.choices[0])).toBeNull();
});

test("the move played is shown even if the mix never makes it", () => {
  const shown = shownChoices(coaching, choiceOf(coaching, "pikeman right"));
  expect(shown.map((choice) => choice.move)).toEqual(["knight left smoke", "pikeman right"]);
});

test("a seat's chance is known before its move and just after", () => {
  const analysis = [coaching, { ...coaching, seat: 2, chance: 0.7 }];
  const steps = [null, { move: "pikeman right" }, { move: null }];
  expect(chancesOf(1, analysis, steps)).toEqual([0.6, 0.2, null]);
  expect(chancesOf(2, analysis, steps)).toEqual([null, 0.7, 0.7]);
});

test("moves read as words", () => {
  expect(moveWords("knight centre smoke")).toBe("Knight, centre, smoke");
});
