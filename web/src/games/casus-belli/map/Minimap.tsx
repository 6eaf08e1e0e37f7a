import { useComputed } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import type { Session } from "../command/Session";
import { extentOf, type Pen } from "./layout";
import { drawOverview } from "./overview";

const WIDTH = 320;
/** Drawing waits this long, so that it never delays the answer to a move. */
const LAG_MS = 150;

export function Minimap({ session }: { session: Session }) {
  const element = useRef<HTMLCanvasElement>(null);
  const [view, scene] = [session.view.value, session.scene.value];
  const extent = extentOf(view.settings);

  useEffect(() => {
    const pen = element.current?.getContext("2d") as Pen;
    const timer = setTimeout(() => drawOverview(pen, view, scene, session.colourOf), LAG_MS);
    return () => clearTimeout(timer);
  }, [view, scene]);

  const frame = useComputed(() => {
    const { left, top, right, bottom } = session.camera.box.value;
    const size = `width:${(100 * (right - left)) / extent.x}%;height:${(100 * (bottom - top)) / extent.y}%`;
    return `${size};translate:${(100 * left) / (right - left)}% ${(100 * top) / (bottom - top)}%`;
  });

  function look(event: PointerEvent) {
    const canvas = event.currentTarget as HTMLElement;
    if (event.type === "pointerdown") canvas.setPointerCapture(event.pointerId);
    if (!canvas.hasPointerCapture(event.pointerId)) return;
    const { left, top, width, height } = canvas.getBoundingClientRect();
    session.camera.jumpTo({
      x: ((event.clientX - left) / width) * extent.x,
      y: ((event.clientY - top) / height) * extent.y,
    });
  }

  return (
    <div class="cb-minimap" aria-hidden="true">
      <canvas
        ref={element}
        width={WIDTH}
        height={Math.round((WIDTH * extent.y) / extent.x)}
        onPointerDown={look}
        onPointerMove={look}
      />
      <div class="cb-minimap-frame" style={frame} />
    </div>
  );
}
