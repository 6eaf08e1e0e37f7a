/** Where cells lie. Lengths are in cells: neighbours in a row are 1 apart. */
import { columnOf, type Grid, rowOf, type Square, squareAt } from "../rules";

export interface Point {
  x: number;
  y: number;
}

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export type Pen = CanvasRenderingContext2D;

const HEX_RADIUS = 1 / Math.sqrt(3);
const HEX_ROW = 1.5 * HEX_RADIUS;
const SQUARE_CORNERS = [
  { x: -0.5, y: -0.5 },
  { x: 0.5, y: -0.5 },
  { x: 0.5, y: 0.5 },
  { x: -0.5, y: 0.5 },
];
const HEX_CORNERS = [0, 1, 2, 3, 4, 5].map((corner) => ({
  x: HEX_RADIUS * Math.sin((corner * Math.PI) / 3),
  y: -HEX_RADIUS * Math.cos((corner * Math.PI) / 3),
}));

export function centreOf(grid: Grid, square: Square): Point {
  const [x, y] = [columnOf(square), rowOf(square)];
  if (grid.grid === "square") return { x: x - 0.5, y: y - 0.5 };
  return { x: y % 2 ? x - 0.5 : x, y: (y - 1) * HEX_ROW + HEX_RADIUS };
}

export function extentOf({ grid, width, height }: Grid): Point {
  return grid === "square" ? { x: width, y: height } : { x: width + 0.5, y: (height - 1) * HEX_ROW + 2 * HEX_RADIUS };
}

/** The cell under a point, or null off the map. */
export function squareUnder(grid: Grid, point: Point): Square | null {
  const away = (square: Square) => {
    const centre = centreOf(grid, square);
    return Math.hypot(centre.x - point.x, centre.y - point.y);
  };
  const near = squaresIn(grid, { left: point.x, right: point.x, top: point.y, bottom: point.y }, 1);
  const nearest = near.sort((one, other) => away(one) - away(other))[0];
  return nearest !== undefined && away(nearest) <= Math.SQRT1_2 ? nearest : null;
}

/** The cells in a box, and `margin` more on every side, in reading order. */
export function squaresIn(grid: Grid, box: Box, margin: number): Square[] {
  const rowHeight = grid.grid === "square" ? 1 : HEX_ROW;
  const firstRow = Math.max(1, Math.ceil(box.top / rowHeight) - margin);
  const lastRow = Math.min(grid.height, Math.ceil(box.bottom / rowHeight) + margin);
  const firstColumn = Math.max(1, Math.ceil(box.left) - margin);
  const lastColumn = Math.min(grid.width, Math.ceil(box.right) + margin);
  const squares = [];
  for (let y = firstRow; y <= lastRow; y++) {
    for (let x = firstColumn; x <= lastColumn; x++) squares.push(squareAt(x, y));
  }
  return squares;
}

/** Clockwise. */
export function cornersOf(grid: Grid, square: Square, scale = 1): Point[] {
  const { x, y } = centreOf(grid, square);
  const corners = grid.grid === "square" ? SQUARE_CORNERS : HEX_CORNERS;
  return corners.map((corner) => ({ x: x + corner.x * scale, y: y + corner.y * scale }));
}

export function tracePolygon(pen: Pen, corners: readonly Point[]): void {
  for (const [index, { x, y }] of corners.entries()) {
    if (index === 0) pen.moveTo(x, y);
    else pen.lineTo(x, y);
  }
  pen.closePath();
}

export function traceCells(pen: Pen, grid: Grid, squares: Iterable<Square>, scale = 1): void {
  pen.beginPath();
  for (const square of squares) tracePolygon(pen, cornersOf(grid, square, scale));
}

export function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** From 0 to 1, and always the same for a square and a salt, so that scenery stays put. */
export function scatter(square: Square, salt: number): number {
  let mixed = Math.imul(square + salt * 10007, 0x9e3779b1);
  mixed = Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b);
  return ((mixed ^ (mixed >>> 13)) >>> 0) / 2 ** 32;
}

export function blankCanvas(width: number, height: number): Pen {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return canvas.getContext("2d") as Pen;
}
