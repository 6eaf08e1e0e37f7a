import { letterAt, placed, type Square } from "../rules";
import type { View } from "../types";
import { cityName } from "../words";
import { drawEffect, type Effect, progressOf } from "./effects";
import { type Box, between, centreOf, type Pen, type Point } from "./layout";
import { drawMarksAbove, drawMarksBelow, type Marks } from "./marks";
import { type Sprite, Sprites } from "./Sprites";
import type { Scene } from "./scene";
import { Tiles } from "./Tiles";
import type { Ground } from "./terrain";

export interface Frame {
  view: Ground & Pick<View, "sites" | "artifacts" | "radioactive">;
  scene: Scene;
  marks?: Marks;
  effects: readonly Effect[];
  box: Box;
  /** CSS pixels a cell. */
  cell: number;
  shroud: string;
}

/** While a zoom goes on, old tiles are stretched. They are painted afresh once it has rested this long. */
const ZOOM_REST_MS = 140;
const SMALLEST_CELL_WITH_NAMES = 38;

/** Draws the map on a canvas, at most once a frame however often it is asked. */
export class Painter {
  private readonly pen: Pen;
  private frame?: Frame;
  private request = 0;
  private cache?: { tiles: Tiles; sprites: Sprites };
  private scale = 0;
  private zoomedAt = 0;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly colourOf: (seat: number) => string,
  ) {
    this.pen = canvas.getContext("2d", { alpha: false }) as Pen;
    // Sprites drawn before the font came have the wrong letters.
    void document.fonts.load("700 20px Figtree").then(
      () => this.forgetSprites(),
      () => {},
    );
  }

  show(frame: Frame): void {
    this.frame = frame;
    this.request ||= requestAnimationFrame(() => this.paint());
  }

  stop(): void {
    this.frame = undefined;
  }

  private forgetSprites(): void {
    if (this.cache) this.cache.sprites = new Sprites(this.cache.tiles.scale, this.colourOf);
    if (this.frame) this.show(this.frame);
  }

  private paint(): void {
    this.request = 0;
    const { frame, pen } = this;
    if (!frame || !this.fit(frame)) return;
    const now = performance.now();
    const { view, box, marks } = frame;
    const { tiles, sprites } = this.cacheFor(frame, now);
    const effects = frame.effects.filter((effect) => progressOf(effect, now) < 1);

    tiles.draw(pen, view, box, this.scale);
    this.inCells(box, () => marks && drawMarksBelow(pen, view.settings, marks));
    this.paintGround(frame, sprites);
    this.paintUnits(frame, sprites, effects, now);
    this.inCells(box, () => {
      if (marks) drawMarksAbove(pen, view.settings, marks);
      for (const effect of effects) drawEffect(pen, view.settings, effect, progressOf(effect, now));
    });
    // Lets a test or a script find a square on the screen.
    this.canvas.dataset.camera = `${box.left} ${box.top} ${frame.cell}`;
    if (effects.length > 0 || tiles.scale !== this.scale) this.show(frame);
  }

  /** Sizes the canvas, and says whether it has any room. */
  private fit({ box, cell }: Frame): boolean {
    const density = Math.min(2, devicePixelRatio);
    const width = Math.round((box.right - box.left) * cell * density);
    const height = Math.round((box.bottom - box.top) * cell * density);
    if (this.canvas.width !== width || this.canvas.height !== height) Object.assign(this.canvas, { width, height });
    if (this.scale !== cell * density) this.zoomedAt = performance.now();
    this.scale = cell * density;
    return width > 0 && height > 0;
  }

  private cacheFor({ shroud }: Frame, now: number) {
    const stretch = this.scale / (this.cache?.tiles.scale ?? this.scale);
    const isZooming = now - this.zoomedAt < ZOOM_REST_MS && stretch > 0.6 && stretch < 2;
    if (this.cache?.tiles.shroud !== shroud || (stretch !== 1 && !isZooming)) {
      this.cache = { tiles: new Tiles(this.scale, shroud), sprites: new Sprites(this.scale, this.colourOf) };
    }
    return this.cache;
  }

  private paintGround(frame: Frame, sprites: Sprites): void {
    const { view, scene } = frame;
    const at = (square: Square) => centreOf(view.settings, square);
    const dimming = (square: Square) => (letterAt(view.sight, square) === "1" ? 1 : 0.72);
    for (const [square, site] of placed(view.sites))
      this.stamp(frame, at(square), () => sprites.site(site), 1, dimming(square));
    for (const square of view.artifacts) this.stamp(frame, at(square), () => sprites.artifact(), 1, dimming(square));
    for (const [square, town] of scene.towns)
      this.stamp(frame, at(square), () => sprites.city(town), 1, dimming(square));
    for (const square of view.radioactive) this.stamp(frame, at(square), () => sprites.fallout());
    if (frame.cell < SMALLEST_CELL_WITH_NAMES) return;
    for (const square of scene.towns.keys()) {
      const { x, y } = at(square);
      this.stamp(frame, { x, y: y + 0.54 }, () => sprites.name(cityName(square)));
    }
  }

  private paintUnits(frame: Frame, sprites: Sprites, effects: readonly Effect[], now: number): void {
    const { view, scene } = frame;
    const slides = effects.filter((effect) => effect.kind === "slide");
    const arriving = new Set(slides.filter((slide) => slide.replaces).map((slide) => slide.target));
    for (const [square, token] of scene.tokens) {
      if (arriving.has(square)) continue;
      const { x, y } = centreOf(view.settings, square);
      // A garrison stands aside, so that its city can still be read.
      if (scene.towns.has(square)) this.stamp(frame, { x: x + 0.27, y: y - 0.22 }, () => sprites.unit(token), 0.68);
      else this.stamp(frame, { x, y }, () => sprites.unit(token));
    }
    for (const slide of slides) {
      const [from, to] = [centreOf(view.settings, slide.source), centreOf(view.settings, slide.target)];
      this.stamp(frame, between(from, to, progressOf(slide, now)), () => sprites.unit(slide.token));
    }
  }

  private stamp({ box }: Frame, { x, y }: Point, draw: () => Sprite, size = 1, alpha = 1): void {
    if (x < box.left - 1 || x > box.right + 1 || y < box.top - 1 || y > box.bottom + 1) return;
    const sprite = draw();
    const stretch = (size * this.scale) / (this.cache?.sprites.scale ?? this.scale);
    const [width, height] = [sprite.width * stretch, sprite.height * stretch];
    const [left, top] = [(x - box.left) * this.scale - width / 2, (y - box.top) * this.scale - height / 2];
    this.pen.globalAlpha = alpha;
    this.pen.drawImage(sprite, Math.round(left), Math.round(top), width, height);
    this.pen.globalAlpha = 1;
  }

  private inCells(box: Box, draw: () => void): void {
    this.pen.setTransform(this.scale, 0, 0, this.scale, -box.left * this.scale, -box.top * this.scale);
    draw();
    this.pen.resetTransform();
  }
}
