/** Short animations. Lengths are in cells. */
import type { Grid, Square } from "../rules";
import { between, centreOf, type Pen, type Point, scatter } from "./layout";
import { ALERT, GOLD, PAPER } from "./palette";
import type { Token } from "./scene";
import { oval } from "./scenery";

export type Motion =
  | { kind: "slide"; token: Token; source: Square; target: Square; replaces: boolean }
  | { kind: "clash"; source: Square | null; target: Square }
  | { kind: "blast" | "ripple"; target: Square };

export type Effect = Motion & { began: number; ms: number };

export function progressOf({ began, ms }: Effect, now: number): number {
  return Math.min(1, Math.max(0, (now - began) / ms));
}

/** A slide is not drawn here, since it moves a sprite. */
export function drawEffect(pen: Pen, grid: Grid, effect: Effect, share: number): void {
  const at = centreOf(grid, effect.target);
  pen.globalAlpha = 1 - share ** 3;
  if (effect.kind === "ripple") drawRing(pen, at, 0.4 + share * 0.5, GOLD);
  if (effect.kind === "blast") {
    oval(pen, ALERT, at.x, at.y, share * 1.9, share * 1.9);
    oval(pen, GOLD, at.x, at.y, share * 1.5, share * 1.5);
    oval(pen, PAPER, at.x, at.y, 0.4 + share * 0.6, 0.4 + share * 0.6);
    drawRing(pen, at, Math.sqrt(share) * 4, PAPER);
  }
  if (effect.kind === "clash") {
    const shell = between(centreOf(grid, effect.source ?? effect.target), at, Math.min(1, share * 2.5));
    oval(pen, PAPER, shell.x, shell.y, 0.1, 0.1);
    drawBurst(pen, at, 0.3 + share * 0.5, ALERT);
    drawBurst(pen, at, 0.15 + share * 0.35, GOLD);
  }
  pen.globalAlpha = 1;
}

function drawRing(pen: Pen, { x, y }: Point, radius: number, colour: string): void {
  pen.strokeStyle = colour;
  pen.lineWidth = 0.08;
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.stroke();
}

function drawBurst(pen: Pen, { x, y }: Point, radius: number, colour: string): void {
  pen.fillStyle = colour;
  pen.beginPath();
  for (let point = 0; point < 18; point++) {
    const [angle, out] = [(point * Math.PI) / 9, radius * (point % 2 ? 0.5 : 0.8 + scatter(point, 1) * 0.4)];
    pen.lineTo(x + Math.cos(angle) * out, y + Math.sin(angle) * out);
  }
  pen.fill();
}
