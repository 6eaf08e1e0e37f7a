import { expect, test } from "vitest";
import { nextChoices } from "./choices";

const SIX = [1, 2, 3, 4, 5, 6];
const BIDS = SIX.flatMap((count) => SIX.map((face) => `${count} x ${face}`));

function reachable(legal: string[], prefix = ""): string[] {
  return nextChoices(legal, prefix).flatMap(({ words, isWhole }) => (isWhole ? [words] : reachable(legal, words)));
}

test("many moves are grouped by the words that they share", () => {
  expect(nextChoices(["liar", ...BIDS], "").map(({ words }) => words)).toEqual(["liar", ...SIX.map((n) => `${n} x`)]);
});

test.each([
  [["fold", "call"]],
  [["liar", ...BIDS]],
  [["bid", "pass", ...BIDS.map((bid) => `bid ${bid}`)]],
  [BIDS.flatMap((bid) => [bid, `${bid} smoke`])],
  [BIDS.map((bid) => bid.replaceAll(" ", ""))],
])("every move is reached exactly once (%#)", (legal) => {
  expect(reachable(legal).toSorted()).toEqual(legal.toSorted());
});
