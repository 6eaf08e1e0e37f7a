/** Every one of 32 seats has its own pair of colour and shape, so that colour is never the only cue. */

/** After Okabe and Ito's palette for colour-blind readers, lightened so that dark ink reads on each. */
export const SEAT_COLOURS = [
  "#56b0ec",
  "#f0804a",
  "#3fc495",
  "#ead64e",
  "#e08cc0",
  "#a394f5",
  "#d5dbdd",
  "#b89468",
] as const;

/** The colour of text and outlines on any seat's colour. */
export const SEAT_INK = "#11181b";

const SHAPES = [
  "M12 1.5a10.5 10.5 0 100 21 10.5 10.5 0 000-21z",
  "M12 .5L23.5 12 12 23.5.5 12z",
  "M2.5 2.5h19v19h-19z",
  "M12 .8L23.5 21.5H.5z",
  "M6.3 2h11.4l5.8 10-5.8 10H6.3L.5 12z",
  "M2.5 1.5h19V12c0 6-5 9.5-9.5 11.3C7.5 21.5 2.5 18 2.5 12z",
  "M7 1h10v6h6v10h-6v6H7v-6H1V7h6z",
  "M.5 3h23L12 23.5z",
] as const;

export function seatColour(seat: number): string {
  return SEAT_COLOURS[(seat - 1) % SEAT_COLOURS.length] ?? SEAT_COLOURS[6];
}

/** SVG path data in a 24 × 24 box. */
export function seatShape(seat: number): string {
  const lap = Math.floor((seat - 1) / SEAT_COLOURS.length);
  return SHAPES[(seat - 1 + lap) % SHAPES.length] ?? SHAPES[0];
}
