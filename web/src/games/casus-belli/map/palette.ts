export const INK = "#11181b";
export const PAPER = "#fffaf0";
export const ALERT = "#ff6a55";
export const GOLD = "#ffd873";
export const FRIENDLY = "#7dfbe6";

export const SEA = "#23648a";
export const GRASS = "#8db562";
export const SHROUD = { dark: "#121b21", light: "#cfd6d4" };
export const REMEMBERED = "rgb(18 27 40 / 40%)";

/** One flat colour for each terrain, for maps too small to draw. */
export const FLAT: Record<string, string> = { "~": SEA, ".": "#7fa35c", f: "#4e7f4b", ",": "#6c916c", "^": "#8d8f86" };
