/** What is drawn on the map to guide the player: reach, routes, targets and the cursor. Lengths are in cells. */
import type { Grid, Square } from "../rules";
import { drawLabel } from "./figures";
import { between, centreOf, cornersOf, type Pen, type Point, squareUnder, traceCells } from "./layout";
import { ALERT, FRIENDLY, GOLD, INK, PAPER } from "./palette";
import { oval } from "./scenery";

export interface Trail {
  source: Square;
  /** `later` is for a step that must wait for another turn. */
  steps: readonly { square: Square; later: boolean; label?: string }[];
  isHostile: boolean;
}

export interface Marks {
  reach: readonly Square[];
  targets: readonly Square[];
  /** Squares to board, merge or land on. */
  berths: readonly Square[];
  selected: Square | null;
  cursor: Square | null;
  trail: Trail | null;
  /** Where the guided game points. */
  beacon: Square | null;
}

/** An area of more squares, such as a nuke's range, is washed thinly so that the map can still be read. */
const FEW = 12;

export function drawMarksBelow(pen: Pen, grid: Grid, marks: Marks): void {
  pen.lineCap = "round";
  pen.lineJoin = "round";
  drawArea(pen, grid, marks.reach, PAPER);
  drawArea(pen, grid, marks.berths, FRIENDLY);
  drawArea(pen, grid, marks.targets, ALERT);
  if (marks.selected !== null) {
    traceCells(pen, grid, [marks.selected]);
    pen.fillStyle = "rgb(255 216 115 / 60%)";
    pen.fill();
    strokeBoldly(pen, GOLD, 0.06);
  }
}

export function drawMarksAbove(pen: Pen, grid: Grid, { trail, cursor, beacon }: Marks): void {
  pen.lineCap = "round";
  pen.lineJoin = "round";
  if (beacon !== null) drawBeacon(pen, centreOf(grid, beacon));
  if (cursor !== null) drawCursor(pen, cornersOf(grid, cursor, 1.04));
  if (trail) drawTrail(pen, grid, trail);
}

/** A wash over the squares, and a line round the outside of them. */
function drawArea(pen: Pen, grid: Grid, squares: readonly Square[], colour: string): void {
  if (squares.length === 0) return;
  traceCells(pen, grid, squares);
  pen.fillStyle = colour;
  pen.globalAlpha = colour === PAPER || squares.length > FEW ? 0.16 : 0.36;
  pen.fill();
  pen.globalAlpha = 1;
  pen.strokeStyle = colour;
  pen.lineWidth = 0.045;
  pen.stroke(outlineOf(grid, squares));
}

const outlines = new WeakMap<readonly Square[], Path2D>();

function outlineOf(grid: Grid, squares: readonly Square[]): Path2D {
  const known = outlines.get(squares);
  if (known) return known;
  const [inside, outline] = [new Set<Square | null>(squares), new Path2D()];
  for (const square of squares) {
    const corners = cornersOf(grid, square);
    for (const [index, from] of corners.entries()) {
      const to = corners[(index + 1) % corners.length] ?? from;
      if (inside.has(squareUnder(grid, between(centreOf(grid, square), between(from, to, 0.5), 2)))) continue;
      outline.moveTo(from.x, from.y);
      outline.lineTo(to.x, to.y);
    }
  }
  outlines.set(squares, outline);
  return outline;
}

function drawCursor(pen: Pen, corners: readonly Point[]): void {
  pen.beginPath();
  for (const [index, corner] of corners.entries()) {
    const before = between(corner, corners.at(index - 1) ?? corner, 0.24);
    const after = between(corner, corners[(index + 1) % corners.length] ?? corner, 0.24);
    pen.moveTo(before.x, before.y);
    pen.lineTo(corner.x, corner.y);
    pen.lineTo(after.x, after.y);
  }
  strokeBoldly(pen, PAPER, 0.05);
}

function drawTrail(pen: Pen, grid: Grid, { source, steps, isHostile }: Trail): void {
  const colour = isHostile ? ALERT : PAPER;
  let from = centreOf(grid, source);
  for (const [index, { square, later }] of steps.entries()) {
    const to = centreOf(grid, square);
    // It starts clear of the unit, and stops short of an enemy, so that both can be read.
    const clearance = 0.36 / Math.hypot(to.x - from.x, to.y - from.y);
    const start = between(from, to, index === 0 ? clearance : 0);
    const end = between(to, from, index === steps.length - 1 && isHostile ? clearance : 0);
    pen.beginPath();
    pen.moveTo(start.x, start.y);
    pen.lineTo(end.x, end.y);
    pen.setLineDash(later ? [0.02, 0.2] : []);
    strokeBoldly(pen, colour, 0.075);
    pen.setLineDash([]);
    if (index === steps.length - 1) {
      oval(pen, INK, end.x, end.y, 0.13, 0.13);
      oval(pen, colour, end.x, end.y, 0.1, 0.1);
    }
    from = to;
  }
  for (const [index, { square, label }] of steps.entries()) {
    const { x, y } = centreOf(grid, square);
    const isLast = index === steps.length - 1;
    if (label) drawTag(pen, label, { x, y: isLast && isHostile ? y - 0.68 : y }, isLast ? colour : PAPER);
  }
}

function drawTag(pen: Pen, text: string, { x, y }: Point, colour: string): void {
  pen.save();
  pen.transform(0.01, 0, 0, 0.01, x, y);
  drawLabel(pen, text, 0, 0, 32, INK, colour);
  pen.restore();
}

function drawBeacon(pen: Pen, { x, y }: Point): void {
  pen.beginPath();
  pen.arc(x, y, 0.58, 0, 2 * Math.PI);
  pen.moveTo(x - 0.16, y - 0.94);
  pen.lineTo(x, y - 0.74);
  pen.lineTo(x + 0.16, y - 0.94);
  strokeBoldly(pen, GOLD, 0.08);
}

/** With a dark edge, so that it shows on any ground. */
function strokeBoldly(pen: Pen, colour: string, width: number): void {
  pen.strokeStyle = "rgb(17 24 27 / 70%)";
  pen.lineWidth = width + 0.05;
  pen.stroke();
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke();
}
