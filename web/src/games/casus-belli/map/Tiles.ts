import { letterAt, type Square } from "../rules";
import { type Box, blankCanvas, type Pen, squaresIn } from "./layout";
import { type Ground, paintTerrain } from "./terrain";

const SIDE = 256;
const MOST_KEPT = 400;

interface Tile {
  pen: Pen;
  squares: Square[];
  /** The ground that it was last checked against, and what its own squares then held. */
  checked?: Ground;
  letters?: string;
}

/** The painted ground at one scale, in tiles. A tile is painted again only when its own squares change. */
export class Tiles {
  private readonly tiles = new Map<number, Tile>();

  /** `scale` is in device pixels a cell. */
  constructor(
    readonly scale: number,
    readonly shroud: string,
  ) {}

  /** Draws `box` of the map over the whole canvas, stretched if `scale` is not the tiles' own. */
  draw(pen: Pen, ground: Ground, box: Box, scale: number): void {
    const cells = SIDE / this.scale;
    const across = (column: number) => Math.round((column * cells - box.left) * scale);
    const down = (row: number) => Math.round((row * cells - box.top) * scale);
    for (let row = Math.floor(box.top / cells); row * cells < box.bottom; row++) {
      for (let column = Math.floor(box.left / cells); column * cells < box.right; column++) {
        const [x, y] = [across(column), down(row)];
        pen.drawImage(this.painted(ground, column, row), x, y, across(column + 1) - x, down(row + 1) - y);
      }
    }
  }

  private painted(ground: Ground, column: number, row: number): HTMLCanvasElement {
    const tile = this.tileAt(ground, column, row);
    const { pen, squares, checked } = tile;
    if (checked?.map === ground.map && checked.sight === ground.sight) return pen.canvas;
    const letters = squares.map((square) => letterAt(ground.map, square) + letterAt(ground.sight, square)).join("");
    if (letters !== tile.letters) {
      pen.reset();
      pen.fillStyle = this.shroud;
      pen.fillRect(0, 0, SIDE, SIDE);
      pen.setTransform(this.scale, 0, 0, this.scale, -column * SIDE, -row * SIDE);
      paintTerrain(pen, ground, squares, this.shroud);
    }
    Object.assign(tile, { checked: ground, letters });
    return pen.canvas;
  }

  private tileAt({ settings }: Ground, column: number, row: number): Tile {
    const key = row * 1000 + column;
    const cells = SIDE / this.scale;
    const box = { left: column * cells, right: (column + 1) * cells, top: row * cells, bottom: (row + 1) * cells };
    const tile = this.tiles.get(key) ?? { pen: blankCanvas(SIDE, SIDE), squares: squaresIn(settings, box, 2) };
    // Put last, so that the first is the one longest unused.
    this.tiles.delete(key);
    this.tiles.set(key, tile);
    if (this.tiles.size > MOST_KEPT) this.tiles.delete(this.tiles.keys().next().value ?? key);
    return tile;
  }
}
