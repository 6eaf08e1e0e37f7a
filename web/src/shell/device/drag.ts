export interface Drag {
  /** Where the pointer is, in the window. */
  x: number;
  y: number;
  /** How far it has come. */
  dx: number;
  dy: number;
  /** The `data-drop` value of the topmost drop target under the pointer. */
  over: string | null;
}

export interface DragHandlers {
  onStart?(): void;
  onMove?(drag: Drag): void;
  onDrop(drag: Drag): void;
  /** After a drop, Escape or a touch that the browser took over. Not called for a tap. */
  onEnd?(): void;
}

/** A press that wanders less than this is a tap. */
const SLOP_PIXELS = 8;

/**
 * Call from `onPointerDown`, on an element with `touch-action: none`.
 * A tap stays an ordinary click, so that one `onClick` serves mouse, touch and keyboard; a drag causes no click.
 */
export function beginDrag(press: PointerEvent, handlers: DragHandlers): void {
  if (press.button !== 0 || !press.isPrimary) return;
  const listening = new AbortController();
  const options = { signal: listening.signal };
  let dragging = false;

  function move(event: PointerEvent) {
    if (event.pointerId !== press.pointerId) return;
    const drag = measure(press, event);
    if (!dragging && Math.hypot(drag.dx, drag.dy) < SLOP_PIXELS) return;
    if (!dragging) handlers.onStart?.();
    dragging = true;
    handlers.onMove?.(drag);
  }

  function release(event: PointerEvent) {
    if (event.pointerId !== press.pointerId) return;
    if (dragging) {
      swallowClick();
      handlers.onDrop(measure(press, event));
    }
    finish();
  }

  function finish() {
    listening.abort();
    if (dragging) handlers.onEnd?.();
  }

  addEventListener("pointermove", move, options);
  addEventListener("pointerup", release, options);
  addEventListener("pointercancel", finish, options);
  addEventListener("keydown", (event) => event.key === "Escape" && finish(), options);
}

function measure(press: PointerEvent, { clientX: x, clientY: y }: PointerEvent): Drag {
  const targets = document.elementsFromPoint(x, y).map((element) => element.closest("[data-drop]"));
  const over = targets.find((target) => target !== null)?.getAttribute("data-drop") ?? null;
  return { x, y, dx: x - press.clientX, dy: y - press.clientY, over };
}

function swallowClick(): void {
  const swallow = (click: Event) => click.stopPropagation();
  addEventListener("click", swallow, { capture: true, once: true });
  setTimeout(() => removeEventListener("click", swallow, { capture: true }));
}
