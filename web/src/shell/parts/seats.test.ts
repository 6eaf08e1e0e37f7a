import { expect, test } from "vitest";
import { seatColour, seatShape } from "./seats";

function seatsUpTo(last: number): number[] {
  return Array.from({ length: last }, (_, index) => index + 1);
}

test("no two of 32 seats look alike", () => {
  expect(new Set(seatsUpTo(32).map((seat) => seatColour(seat) + seatShape(seat))).size).toBe(32);
});

test("eight seats can be told apart by shape alone", () => {
  expect(new Set(seatsUpTo(8).map(seatShape)).size).toBe(8);
});
