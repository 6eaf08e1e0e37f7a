import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { announce } from "../device/announce";
import { playSound } from "../device/sound";

interface Toast {
  words: string;
  kind: "news" | "error";
}

const MOST_AT_ONCE = 3;
const toasts = signal<Toast[]>([]);

/** Shows a passing line at the top of the window, and announces it. */
export function toast(words: string, kind: Toast["kind"] = "news"): void {
  const added = { words, kind };
  toasts.value = [...toasts.peek().filter((other) => other.words !== words), added].slice(-MOST_AT_ONCE);
  announce(words);
  const readingMs = 2500 + words.length * 40;
  setTimeout(() => {
    toasts.value = toasts.peek().filter((other) => other !== added);
  }, readingMs);
}

export function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** For `play(move).catch(showError)`. */
export function showError(error: unknown): void {
  playSound("refuse");
  toast(reasonOf(error), "error");
}

export function Toasts() {
  const element = useRef<HTMLDivElement>(null);
  const shown = toasts.value;

  useLayoutEffect(() => {
    // A popover shown anew rises above any open dialog.
    element.current?.togglePopover?.(false);
    element.current?.togglePopover?.(shown.length > 0);
  }, [shown]);

  return (
    <div ref={element} class="toasts" popover="manual" aria-hidden="true">
      {shown.map(({ words, kind }) => (
        <p key={words} class={`toast toast-${kind}`}>
          {words}
        </p>
      ))}
    </div>
  );
}
