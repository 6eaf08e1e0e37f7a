/** Paints the ground: sea, coasts, scenery, remembered ground and the shroud. */
import { type Grid, LAND, letterAt, neighbours, type Square, UNEXPLORED, WATER } from "../rules";
import type { View } from "../types";
import { centreOf, cornersOf, extentOf, type Pen, scatter, traceCells, tracePolygon } from "./layout";
import { GRASS, REMEMBERED, SEA } from "./palette";
import { drawScenery, oval } from "./scenery";

export type Ground = Pick<View, "map" | "sight"> & { settings: Grid };

/** From the deep inwards: each band's colour, and how far it reaches from the middle of a land cell. */
const SHORE = [
  ["#2a7399", 1.05],
  ["#3a8fae", 0.76],
  ["#a9dbdc", 0.57],
  ["#e6d7a1", 0.53],
  [GRASS, 0.44],
] as const;

/** `squares` must reach two cells beyond what will be shown, since coasts and clouds spill over. */
export function paintTerrain(pen: Pen, ground: Ground, squares: readonly Square[], shroud: string): void {
  paintExplored(pen, ground, squares);
  paintClouds(pen, ground, squares, shroud);
  paintEdge(pen, ground.settings);
}

function paintExplored(pen: Pen, ground: Ground, squares: readonly Square[]): void {
  const { settings, map, sight } = ground;
  const explored = squares.filter((square) => letterAt(map, square) !== UNEXPLORED);
  if (explored.length === 0) return;
  pen.lineCap = "round";
  pen.lineJoin = "round";
  pen.save();
  // One path has no seams between its cells.
  traceCells(pen, settings, explored);
  pen.clip();
  pen.fillStyle = SEA;
  pen.fill();
  paintLand(pen, settings, new Set(squares.filter((square) => looksLikeLand(ground, square))));
  paintGrid(pen, settings, explored);
  for (const square of explored) {
    const { x, y } = centreOf(settings, square);
    pen.translate(x, y);
    drawScenery(pen, square, letterAt(map, square));
    pen.translate(-x, -y);
  }
  traceCells(
    pen,
    settings,
    explored.filter((square) => letterAt(sight, square) !== "1"),
  );
  pen.fillStyle = REMEMBERED;
  pen.fill();
  pen.restore();
}

/** Shows where the world ends, so that nobody sets out to explore beyond it. */
function paintEdge(pen: Pen, grid: Grid): void {
  const { x, y } = extentOf(grid);
  pen.strokeStyle = "rgb(150 135 95 / 60%)";
  pen.lineWidth = 0.05;
  pen.strokeRect(-0.1, -0.1, x + 0.2, y + 0.2);
}

/** Under the shroud the ground is taken to go on as it was, so that no coast is drawn where none has been seen. */
function looksLikeLand({ settings, map }: Ground, square: Square): boolean {
  if (letterAt(map, square) !== UNEXPLORED) return LAND.has(letterAt(map, square));
  const around = neighbours(settings, square).map((next) => letterAt(map, next));
  return around.filter((letter) => LAND.has(letter)).length > around.filter((letter) => letter === WATER).length;
}

function paintLand(pen: Pen, grid: Grid, land: ReadonlySet<Square>): void {
  const coast = [...land].filter((square) => neighbours(grid, square).some((next) => !land.has(next)));
  const onCoast = new Set(coast);
  for (const [colour, reach] of SHORE) {
    pen.strokeStyle = colour;
    for (const square of coast) paintBand(pen, grid, land, square, colour, reach);
  }
  pen.beginPath();
  for (const square of land) if (!onCoast.has(square)) tracePolygon(pen, cornersOf(grid, square, 1.7));
  pen.fill();
}

/** A cell's own blob, and a bridge to each neighbour on land. Corner to corner, the bridge is narrow. */
function paintBand(pen: Pen, grid: Grid, land: ReadonlySet<Square>, square: Square, colour: string, reach: number) {
  const { x, y } = centreOf(grid, square);
  for (const next of neighbours(grid, square)) {
    if (next < square || !land.has(next)) continue;
    const to = centreOf(grid, next);
    const isDiagonal = Math.hypot(to.x - x, to.y - y) > 1.2;
    pen.lineWidth = 2 * (isDiagonal ? reach - 0.27 : reach - 0.03);
    pen.beginPath();
    pen.moveTo(x, y);
    pen.lineTo(to.x, to.y);
    pen.stroke();
  }
  const radius = reach + scatter(square, 20) * 0.05;
  oval(pen, colour, x + (scatter(square, 21) - 0.5) * 0.14, y + (scatter(square, 22) - 0.5) * 0.14, radius, radius);
}

function paintGrid(pen: Pen, grid: Grid, squares: readonly Square[]): void {
  traceCells(pen, grid, squares);
  pen.strokeStyle = "rgb(10 30 40 / 11%)";
  pen.lineWidth = 1 / pen.getTransform().a;
  pen.stroke();
}

function paintClouds(pen: Pen, { settings, map }: Ground, squares: readonly Square[], shroud: string): void {
  const isHidden = (square: Square) => letterAt(map, square) === UNEXPLORED;
  const edge = squares.filter((square) => isHidden(square) && !neighbours(settings, square).every(isHidden));
  for (const [alpha, reach] of [
    [0.25, 0.2],
    [0.4, 0.1],
    [1, 0],
  ] as const) {
    pen.globalAlpha = alpha;
    pen.fillStyle = shroud;
    pen.beginPath();
    for (const square of edge) {
      const { x, y } = centreOf(settings, square);
      const radius = (settings.grid === "square" ? 0.69 : 0.58) + reach + scatter(square, 30) * 0.06;
      pen.moveTo(x + radius, y);
      pen.arc(x, y, radius, 0, 2 * Math.PI);
    }
    pen.fill();
  }
}
