import type { Known } from "./types";

/** After Okabe and Ito's palette for colour-blind readers. Each seat has its own shape as well. */
export const COLOURS = { blue: "#56b0ec", orange: "#f0804a", yellow: "#f2dd55", pink: "#e08cc0" };
export type ColourName = keyof typeof COLOURS;

export const NEUTRAL_COLOUR = "#d5d8d2";
const NAMES = Object.keys(COLOURS) as ColourName[];

/** Seat 1 has the colour in the match's extras, and the others share out the rest. */
export function colourOf({ extras }: Pick<Known, "extras">, seat: number): string {
  const chosen = NAMES.filter((name) => name === extras.colour);
  const name = [...chosen, ...NAMES.filter((other) => other !== extras.colour)][seat - 1];
  return name ? COLOURS[name] : NEUTRAL_COLOUR;
}
