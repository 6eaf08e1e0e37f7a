import { useLayoutEffect, useRef } from "preact/hooks";

/** The control that had the focus when the last board was taken down. */
let handedOver: string | null = null;

/** On a shared device each turn mounts a new board. This keeps a keyboard player on the same square or text box. */
export function useKeptFocus() {
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const board = root.current;
    if (handedOver) board?.querySelector<HTMLElement>(handedOver)?.focus({ preventScroll: true });
    handedOver = null;
    return () => {
      const focused = board?.querySelector<HTMLElement>(":focus-visible");
      if (focused?.matches("input")) handedOver = "input";
      else if (focused?.dataset.drop) handedOver = `[data-drop="${focused.dataset.drop}"]`;
    };
  }, []);
  return root;
}
