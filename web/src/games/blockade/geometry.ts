/** Where squares are drawn. A square is its name, such as "c3". */

export const FILES = "abcdefgh";

/** The board as one seat faces it: that seat's home rank is at the bottom. */
export interface Facing {
  size: number;
  seat: number;
}

export interface Cell {
  column: number;
  row: number;
}

export function cellOf(square: string, { size, seat }: Facing): Cell {
  const file = FILES.indexOf(square.charAt(0));
  const rank = Number(square.slice(1));
  return seat === 2 ? { column: size - 1 - file, row: rank - 1 } : { column: file, row: size - rank };
}

export function squareAt({ column, row }: Cell, { size, seat }: Facing): string {
  return seat === 2 ? `${FILES[size - 1 - column]}${row + 1}` : `${FILES[column]}${size - row}`;
}

/** Every square, in reading order. */
export function allSquares(facing: Facing): string[] {
  const { size } = facing;
  return Array.from({ length: size * size }, (_, at) =>
    squareAt({ column: at % size, row: Math.floor(at / size) }, facing),
  );
}

const ARROWS: Record<string, Cell> = {
  ArrowLeft: { column: -1, row: 0 },
  ArrowRight: { column: 1, row: 0 },
  ArrowUp: { column: 0, row: -1 },
  ArrowDown: { column: 0, row: 1 },
};

/** The square that an arrow key leads to, stopping at the edge. Null for any other key. */
export function byArrow(square: string, key: string, facing: Facing): string | null {
  const arrow = ARROWS[key];
  if (!arrow) return null;
  const { column, row } = cellOf(square, facing);
  const onBoard = (line: number) => Math.min(facing.size - 1, Math.max(0, line));
  return squareAt({ column: onBoard(column + arrow.column), row: onBoard(row + arrow.row) }, facing);
}
