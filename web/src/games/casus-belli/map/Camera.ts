import { computed, signal } from "@preact/signals";
import { reducedMotion } from "../../../shell";
import type { Grid, Square } from "../rules";
import { type Box, between, centreOf, extentOf, type Point, squareUnder } from "./layout";

const SMALLEST_CELL = 14;
const LARGEST_CELL = 110;
const GLIDE_MS = 220;
/** How far past its edges the map can be pulled, in pixels, to come clear of the panels that lie over it. */
const CLEARANCE = { side: 24, top: 70, bottom: 170 };

/** Which part of the map is shown. Points on the screen are in CSS pixels from the canvas's corner. */
export class Camera {
  readonly screen = signal<Point>({ x: 0, y: 0 });
  /** Pixels a cell. */
  readonly cell = signal(56);
  private readonly wanted = signal<Point>({ x: 0, y: 0 });
  private glide = 0;

  /** The point of the map in the middle of the screen. It stops short of `wanted` at the map's edges. */
  readonly middle = computed((): Point => {
    const [extent, screen, cell] = [extentOf(this.grid), this.screen.value, this.cell.value];
    const [across, down] = [(screen.x / 2 - CLEARANCE.side) / cell, screen.y / 2 / cell];
    return {
      x: held(this.wanted.value.x, across, extent.x - across),
      y: held(this.wanted.value.y, down - CLEARANCE.top / cell, extent.y - down + CLEARANCE.bottom / cell),
    };
  });

  readonly box = computed((): Box => {
    const [corner, far] = [this.onMap({ x: 0, y: 0 }), this.onMap(this.screen.value)];
    return { left: corner.x, top: corner.y, right: far.x, bottom: far.y };
  });

  constructor(private readonly grid: Grid) {}

  squareAt(point: Point): Square | null {
    return squareUnder(this.grid, this.onMap(point));
  }

  jumpTo(point: Point): void {
    cancelAnimationFrame(this.glide);
    this.wanted.value = point;
  }

  panBy(pixels: Point): void {
    const [{ x, y }, cell] = [this.middle.value, this.cell.value];
    this.jumpTo({ x: x - pixels.x / cell, y: y - pixels.y / cell });
  }

  /** Keeps what is under `anchor` where it is. */
  zoomBy(factor: number, anchor: Point = between({ x: 0, y: 0 }, this.screen.value, 0.5)): void {
    const [fixed, screen] = [this.onMap(anchor), this.screen.value];
    const cell = held(this.cell.value * factor, SMALLEST_CELL, LARGEST_CELL);
    this.cell.value = cell;
    this.jumpTo({ x: fixed.x - (anchor.x - screen.x / 2) / cell, y: fixed.y - (anchor.y - screen.y / 2) / cell });
  }

  centreOn(square: Square): void {
    const [from, to, began] = [this.middle.value, centreOf(this.grid, square), performance.now()];
    const advance = () => {
      const share = reducedMotion.value ? 1 : Math.min(1, (performance.now() - began) / GLIDE_MS);
      this.jumpTo(between(from, to, 1 - (1 - share) ** 3));
      if (share < 1) this.glide = requestAnimationFrame(advance);
    };
    advance();
  }

  /** Moves only if the square is off the screen, near its edge or under the panels. Returns whether it did. */
  bringIntoView(square: Square): boolean {
    const [{ x, y }, box, cell] = [centreOf(this.grid, square), this.box.value, this.cell.value];
    const isAcross = x > box.left + 1 && x < box.right - 1;
    const isDown = y > box.top + 1 + CLEARANCE.top / cell && y < box.bottom - 1 - CLEARANCE.bottom / cell;
    if (!isAcross || !isDown) this.centreOn(square);
    return !isAcross || !isDown;
  }

  private onMap({ x, y }: Point): Point {
    const [middle, screen, cell] = [this.middle.value, this.screen.value, this.cell.value];
    return { x: middle.x + (x - screen.x / 2) / cell, y: middle.y + (y - screen.y / 2) / cell };
  }
}

/** Midway, if there is no room between the two. */
function held(value: number, least: number, most: number): number {
  return least > most ? (least + most) / 2 : Math.min(most, Math.max(least, value));
}
