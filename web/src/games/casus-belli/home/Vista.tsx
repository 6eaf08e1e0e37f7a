import { useLayoutEffect, useRef } from "preact/hooks";
import { colourOf } from "../colours";
import type { Marks } from "../map/marks";
import { Painter } from "../map/Painter";
import { SHROUD } from "../map/palette";
import type { Token, Town } from "../map/scene";
import type { Square } from "../rules";
import type { Site } from "../types";

/** A made-up position. */
export interface Picture {
  map: readonly string[];
  grid?: "square" | "hex";
  tokens?: [Square, Token][];
  towns?: [Square, Town][];
  sites?: Record<Square, Site>;
  artifacts?: Square[];
  marks?: Partial<Marks>;
}

const NO_MARKS: Marks = { reach: [], targets: [], berths: [], selected: null, cursor: null, trail: null, beacon: null };

/** A picture drawn by the board's own painter, scaled to cover its canvas. */
export function Vista({ picture, label, class: name }: { picture: Picture; label?: string; class: string }) {
  const element = useRef<HTMLCanvasElement>(null);

  useLayoutEffect(() => {
    const canvas = element.current as HTMLCanvasElement;
    const painter = new Painter(canvas, (seat) => colourOf({ extras: {} }, seat));
    const resizing = new ResizeObserver(() => paint(painter, picture, canvas.clientWidth, canvas.clientHeight));
    resizing.observe(canvas);
    return () => {
      resizing.disconnect();
      painter.stop();
    };
  }, [picture]);

  return label ? (
    <canvas ref={element} class={name} role="img" aria-label={label} />
  ) : (
    <canvas ref={element} class={name} />
  );
}

function paint(painter: Painter, picture: Picture, across: number, down: number): void {
  const { map, grid = "square", sites = {}, artifacts = [] } = picture;
  const [width, height] = [map[0]?.length ?? 1, map.length];
  // A hex map has ragged edges, which are left outside the frame.
  const [inWidth, inHeight] = grid === "hex" ? [width - 1, height * 0.86 - 0.6] : [width, height];
  const cell = Math.max(across / inWidth, down / inHeight);
  const [x, y] = grid === "hex" ? [width / 2 + 0.25, height * 0.433 + 0.14] : [width / 2, height / 2];
  if (cell === 0) return;
  painter.show({
    view: {
      settings: { grid, width, height },
      map: [...map],
      sight: map.map((row) => "1".repeat(row.length)),
      sites,
      artifacts,
      radioactive: [],
    },
    scene: { tokens: new Map(picture.tokens), towns: new Map(picture.towns) },
    marks: { ...NO_MARKS, ...picture.marks },
    effects: [],
    box: {
      left: x - across / cell / 2,
      right: x + across / cell / 2,
      top: y - down / cell / 2,
      bottom: y + down / cell / 2,
    },
    cell,
    shroud: SHROUD.dark,
  });
}
