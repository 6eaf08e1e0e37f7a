import "./tower.css";

export const SIDE_COLOURS = ["#e3b85c", "#8fb0d9"] as const;

/** The sides differ in outline as well as colour: Brass has a spire, and Slate has battlements. */
const OUTLINES = [
  "M50 7 75 40H66L69 74H31L34 40H25Z",
  "M26 15H37V23H44.5V15H55.5V23H63V15H74V34L66 41 69 74H31L34 41 26 34Z",
];
const SHADED_SIDES = ["M50 7 75 40H66L69 74H57L56 40Z", "M63 15H74V34L66 41 69 74H57L57 41 63 34Z"];
const COURSES = ["M34 40H66M38 24H62", "M26 34H74M34 41H66"];

/** A piece, to be drawn in a box of 100 by 100. */
export function TowerShape({ seat }: { seat: number }) {
  const side = seat - 1;
  return (
    <g class="blockade-tower" style={{ "--stone": SIDE_COLOURS[side] }}>
      <ellipse class="blockade-tower-shadow" cx="53" cy="87" rx="35" ry="7" />
      <path class="blockade-tower-stone" d={OUTLINES[side]} />
      <path class="blockade-tower-shade" d={SHADED_SIDES[side]} />
      <path class="blockade-tower-light" d="M38 46 36 70" />
      <path class="blockade-tower-joints" d={`${COURSES[side]}M33 53H43M57 53H67M32 64H43M57 64H68`} />
      <path class="blockade-tower-door" d="M44 74V59a6 6 0 0 1 12 0V74Z" />
      <path class="blockade-tower-stone" d="M27 74H73L79 81V86Q50 92 21 86V81Z" />
      <path class="blockade-tower-shade" d="M58 74H73L79 81V86Q70 88 60 88.5Z" />
    </g>
  );
}

export function Tower({ seat, cracked = false }: { seat: number; cracked?: boolean }) {
  return (
    <svg viewBox="0 0 100 100" aria-hidden="true">
      <TowerShape seat={seat} />
      {cracked && <path class="blockade-tower-crack" d="M54 22 45 37 56 47 41 60 50 72 44 86M56 47 65 55" />}
    </svg>
  );
}
