import { TowerShape } from "./Tower";

const SIDE = 64;
const SQUARES = Array.from({ length: 15 }, (_, at) => ({ column: at % 5, row: Math.floor(at / 5) }));
/** Seat, column and row. The Slate piece in the middle has one exit left, and Brass is about to take it. */
const PIECES = [
  [2, 0, 0],
  [2, 2, 0],
  [2, 4, 0],
  [1, 1, 1],
  [1, 2, 1],
  [1, 0, 2],
  [1, 4, 2],
] as const;

export default function Card() {
  return (
    <svg viewBox="0 6 320 180" aria-hidden="true">
      {SQUARES.map(({ column, row }) => (
        <rect
          key={`${column} ${row}`}
          x={column * SIDE}
          y={row * SIDE}
          width={SIDE}
          height={SIDE}
          fill={(column + row) % 2 ? "#2c3d3c" : "#3c514e"}
        />
      ))}
      <path d="M272 144 240 112" stroke="#63d6c5" stroke-width="4" stroke-linecap="round" stroke-dasharray="1 9" />
      <circle cx="224" cy="96" r="13" fill="none" stroke="#63d6c5" stroke-width="4" />
      {PIECES.map(([seat, column, row]) => (
        <g key={`${column} ${row}`} transform={`translate(${column * SIDE + 2} ${row * SIDE + 2}) scale(0.6)`}>
          <TowerShape seat={seat} />
        </g>
      ))}
    </svg>
  );
}
