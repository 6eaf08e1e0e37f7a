import { expect, test } from "vitest";
import { type Analysis, advantage, losingStep, winnerOf } from "./opinions";

const lead = (pieces: number): Analysis => ({ lead: pieces, winner: null, plies: null, best: "best" });
const forced = (winner: number): Analysis => ({ lead: null, winner, plies: 5, best: "best" });
const played = (...moves: string[]) => [null, ...moves.map((move, at) => ({ seat: (at % 2) + 1, move }))];

test("only a forced win reaches the edge of the graph", () => {
  expect([forced(1), lead(50), lead(0), forced(2)].map(advantage)).toEqual([100, 90, 0, -100]);
});

test("the losing move is the loser's steepest fall", () => {
  const opinions = [lead(0), lead(0), lead(0.5), lead(0.5), forced(1), forced(1)];
  expect(losingStep(opinions, played("a", "b", "c", "d", "e"), 2)).toBe(4);
});

test("a blunder that went unpunished did not lose the match", () => {
  const opinions = [lead(0), forced(2), lead(0), lead(-3), lead(-3), forced(2)];
  expect(losingStep(opinions, played("a", "b", "c", "d", "e"), 1)).toBe(3);
});

test("the engine's own move is not blamed when the loss merely comes into sight", () => {
  const opinions = [lead(0), lead(-1), lead(-1), forced(2)];
  expect(losingStep(opinions, played("a", "b", "best"), 1)).toBe(1);
});

test("a match that was lost from the start has no losing move", () => {
  expect(losingStep([forced(1), forced(1), forced(1), forced(1)], played("a", "b", "c"), 2)).toBeNull();
});

test("the last mover won unless it resigned or walled in its own last piece", () => {
  const oneStepOut = { ...forced(1), plies: 1 };
  expect([winnerOf(1, false, oneStepOut), winnerOf(1, true, oneStepOut), winnerOf(1, false, forced(2))]).toEqual([
    1, 2, 2,
  ]);
});
