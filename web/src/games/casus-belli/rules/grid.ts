/** Squares and hexes, as in the server's grid.py. */
import type { Settings } from "../types";

/** `100 * y + x`, from 1,1 at the top left. */
export type Square = number;
export type Grid = Pick<Settings, "grid" | "width" | "height">;

const ROW = 100;
const AROUND_A_SQUARE = [-ROW - 1, -ROW, -ROW + 1, -1, 1, ROW - 1, ROW, ROW + 1];
const AROUND_AN_EVEN_HEX = [-ROW, -ROW + 1, -1, 1, ROW, ROW + 1];
const AROUND_AN_ODD_HEX = [-ROW - 1, -ROW, -1, 1, ROW - 1, ROW];

export const squareAt = (x: number, y: number): Square => y * ROW + x;
export const columnOf = (square: Square) => square % ROW;
export const rowOf = (square: Square) => Math.floor(square / ROW);
export const spell = (square: Square) => `${columnOf(square)},${rowOf(square)}`;

export function isOnMap({ width, height }: Grid, square: Square): boolean {
  return columnOf(square) >= 1 && columnOf(square) <= width && rowOf(square) >= 1 && rowOf(square) <= height;
}

/** Empty off the map. */
export function letterAt(rows: readonly string[], square: Square): string {
  return rows[rowOf(square) - 1]?.[columnOf(square) - 1] ?? "";
}

export function neighbours(grid: Grid, square: Square): Square[] {
  const aroundAHex = rowOf(square) % 2 ? AROUND_AN_ODD_HEX : AROUND_AN_EVEN_HEX;
  const offsets = grid.grid === "square" ? AROUND_A_SQUARE : aroundAHex;
  return offsets.map((offset) => square + offset).filter((next) => isOnMap(grid, next));
}

/** In steps, whatever the terrain. */
export function distance(grid: Grid, one: Square, other: Square): number {
  const down = Math.abs(rowOf(one) - rowOf(other));
  const across = columnOf(one) - columnOf(other);
  if (grid.grid === "square") return Math.max(down, Math.abs(across));
  const halfCells = Math.abs(2 * across - (rowOf(one) % 2) + (rowOf(other) % 2));
  return Math.max(down, Math.floor((halfCells + down) / 2));
}

/** In reading order, the centre included. */
export function within(grid: Grid, centre: Square, radius: number): Square[] {
  const squares = [];
  for (let y = Math.max(1, rowOf(centre) - radius); y <= Math.min(grid.height, rowOf(centre) + radius); y++) {
    for (let x = Math.max(1, columnOf(centre) - radius); x <= Math.min(grid.width, columnOf(centre) + radius); x++) {
      if (distance(grid, centre, squareAt(x, y)) <= radius) squares.push(squareAt(x, y));
    }
  }
  return squares;
}

/** The entries of a table that is keyed by square, in reading order. */
export function placed<T>(table: Readonly<Record<string, T>>): [Square, T][] {
  return Object.entries(table).map(([key, value]) => [Number(key), value]);
}
