/** The trees, peaks, reeds and waves of one cell. The pen's origin is the cell's centre. */
import type { Square } from "../rules";
import { type Pen, scatter } from "./layout";

type Scenery = (pen: Pen, jitter: (salt: number) => number) => void;

const SCENERY: Record<string, Scenery> = { ".": meadow, "~": waves, ",": marsh, f: forest, "^": mountains };

export function drawScenery(pen: Pen, square: Square, ground: string): void {
  SCENERY[ground]?.(pen, (salt) => scatter(square, salt) - 0.5);
}

function meadow(pen: Pen, jitter: (salt: number) => number): void {
  if (jitter(1) < 0) return;
  pen.strokeStyle = "#729c4f";
  pen.lineWidth = 0.025;
  pen.beginPath();
  for (const salt of [2, 4]) tuft(pen, jitter(salt) * 0.55, jitter(salt + 1) * 0.55, 0.07);
  pen.stroke();
}

function waves(pen: Pen, jitter: (salt: number) => number): void {
  if (jitter(1) < 0.25) return;
  const [x, y] = [jitter(2) * 0.2 - 0.14, jitter(3) * 0.3];
  pen.strokeStyle = "rgb(255 255 255 / 20%)";
  pen.lineWidth = 0.03;
  pen.beginPath();
  pen.moveTo(x, y);
  pen.quadraticCurveTo(x + 0.07, y + 0.07, x + 0.14, y);
  pen.quadraticCurveTo(x + 0.21, y + 0.07, x + 0.28, y);
  pen.stroke();
}

function marsh(pen: Pen, jitter: (salt: number) => number): void {
  oval(pen, "#759c6b", 0, 0, 0.44, 0.41);
  oval(pen, "#5b9798", -0.12 + jitter(1) * 0.1, -0.12, 0.2, 0.085);
  oval(pen, "#5b9798", 0.1 + jitter(2) * 0.1, 0.18, 0.22, 0.09);
  pen.strokeStyle = "#3f6140";
  pen.lineWidth = 0.03;
  pen.beginPath();
  tuft(pen, 0.2, -0.06 + jitter(3) * 0.1, 0.18);
  tuft(pen, -0.22, 0.2 + jitter(4) * 0.1, 0.18);
  pen.stroke();
}

const TREES = [
  [-0.17, -0.08],
  [0.17, -0.1],
  [-0.27, 0.2],
  [0.26, 0.2],
  [0, 0.3],
] as const;

function forest(pen: Pen, jitter: (salt: number) => number): void {
  oval(pen, "#719f55", 0, 0.04, 0.44, 0.4);
  for (const [index, [across, down]] of TREES.entries()) {
    const [x, y] = [across + jitter(index) * 0.08, down + jitter(index + 5) * 0.08];
    const top = y - 0.38 - jitter(index + 10) * 0.1;
    shape(pen, "#54432c", [x - 0.025, y, x + 0.025, y, x + 0.025, y + 0.06, x - 0.025, y + 0.06]);
    shape(pen, "#3f8549", [x - 0.14, y, x, top, x + 0.14, y]);
    shape(pen, "#2a623d", [x, y, x, top, x + 0.14, y]);
  }
}

function mountains(pen: Pen, jitter: (salt: number) => number): void {
  const side = jitter(1) < 0 ? -1 : 1;
  oval(pen, "#8f9f6c", 0, 0.12, 0.46, 0.32);
  peak(pen, 0.19 * side, 0.16, 0.27, 0.48 + jitter(2) * 0.1);
  peak(pen, -0.08 * side, 0.33, 0.37, 0.72 + jitter(3) * 0.16);
}

function peak(pen: Pen, x: number, foot: number, half: number, height: number): void {
  const [top, snow, cap] = [foot - height, foot - height * 0.66, half * 0.34];
  shape(pen, "#aaa79c", [x - half, foot, x, top, x + half, foot]);
  shape(pen, "#77777a", [x + half * 0.2, foot, x, top, x + half, foot]);
  shape(pen, "#f6f7f2", [x - cap, snow, x, top, x + cap, snow, x + cap * 0.3, snow - 0.04, x - cap * 0.2, snow + 0.04]);
}

function tuft(pen: Pen, x: number, y: number, height: number): void {
  for (const lean of [-1, 0, 1]) {
    pen.moveTo(x + lean * 0.025, y);
    pen.lineTo(x + lean * 0.07, y - height * (lean ? 0.75 : 1));
  }
}

export function oval(pen: Pen, colour: string, x: number, y: number, across: number, down: number): void {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.ellipse(x, y, across, down, 0, 0, 2 * Math.PI);
  pen.fill();
}

/** `corners` is x, y, x, y and so on. */
function shape(pen: Pen, colour: string, corners: readonly number[]): void {
  pen.fillStyle = colour;
  pen.beginPath();
  for (let index = 0; index < corners.length; index += 2) pen.lineTo(corners[index] ?? 0, corners[index + 1] ?? 0);
  pen.fill();
}
