/** The whole map in flat colours, for the minimap and the time-lapse. */
import { seatShape } from "../../../shell";
import { columnOf, letterAt, rowOf, UNEXPLORED } from "../rules";
import type { View } from "../types";
import { centreOf, extentOf, type Pen, squaresIn } from "./layout";
import { FLAT, INK, REMEMBERED, SHROUD } from "./palette";
import type { Scene } from "./scene";

/** Fills the pen's canvas, and leaves the pen measuring in cells. */
export function drawOverview(pen: Pen, view: View, scene: Scene, colourOf: (seat: number) => string): void {
  const extent = extentOf(view.settings);
  const scale = pen.canvas.width / extent.x;
  pen.resetTransform();
  pen.fillStyle = SHROUD.dark;
  pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
  drawFlatGround(pen, view, scale, pen.canvas.height / view.settings.height);
  pen.scale(scale, scale);
  for (const [square, token] of scene.tokens) {
    const { x, y } = centreOf(view.settings, square);
    pen.fillStyle = colourOf(token.owner);
    pen.fillRect(x - 0.3, y - 0.3, 0.6, 0.6);
  }
  const size = Math.max(1.5, extent.x / 32);
  for (const [square, { owner }] of scene.towns) {
    const { x, y } = centreOf(view.settings, square);
    const [shape, side] = [new Path2D(seatShape(owner || 1)), owner ? size : size * 0.6];
    pen.save();
    pen.transform(side / 24, 0, 0, side / 24, x - side / 2, y - side / 2);
    pen.fillStyle = colourOf(owner);
    pen.strokeStyle = INK;
    pen.lineWidth = 2.5;
    pen.fill(shape);
    pen.stroke(shape);
    pen.restore();
  }
}

function drawFlatGround(pen: Pen, { settings, map, sight }: View, across: number, down: number): void {
  const extent = extentOf(settings);
  for (const square of squaresIn(settings, { left: 0, top: 0, right: extent.x, bottom: extent.y }, 0)) {
    const letter = letterAt(map, square);
    if (letter === UNEXPLORED) continue;
    const x = columnOf(square) - (settings.grid === "hex" && rowOf(square) % 2 === 0 ? 0.5 : 1);
    const [left, top] = [Math.round(x * across), Math.round((rowOf(square) - 1) * down)];
    const [width, height] = [Math.round((x + 1) * across) - left, Math.round(rowOf(square) * down) - top];
    pen.fillStyle = FLAT[letter] ?? INK;
    pen.fillRect(left, top, width, height);
    if (letterAt(sight, square) === "1") continue;
    pen.fillStyle = REMEMBERED;
    pen.fillRect(left, top, width, height);
  }
}
