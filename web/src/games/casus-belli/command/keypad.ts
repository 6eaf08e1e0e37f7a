/** The designer's phone keypad, on any keyboard. */

const UPSIDE_DOWN: Record<string, string> = { Numpad8: "2", Numpad2: "8" };
const STOPS = "button:not(:disabled), a[href], summary, input:not(:disabled):not([hidden])";
const FOLDED_AWAY = "details:not([open]) > :not(summary)";
const SCROLL_STEP = 160;

/** A phone has 2 at the top and a numeric keypad has 8 there. On both, the upper key means up. */
function keyOf(event: KeyboardEvent): string | null {
  const isTyping = (event.target as Element).matches?.("textarea, select, input:not([type=radio], [type=checkbox])");
  if (isTyping || event.ctrlKey || event.metaKey || event.altKey) return null;
  return UPSIDE_DOWN[event.code] ?? /^(?:Digit|Numpad)(\d)$/.exec(event.code)?.[1] ?? event.key;
}

/** Works a menu or a sheet: 2 and 8 (or 4 and 6) move between its controls, and 5 presses. Says if it used the key. */
export function workControls(within: Element, key: string): boolean {
  const stops = [...within.querySelectorAll<HTMLElement>(STOPS)].filter((stop) => !stop.closest(FOLDED_AWAY));
  const at = stops.indexOf(document.activeElement as HTMLElement);
  if (key === "5") stops[at]?.click();
  else if (["8", "6", "ArrowDown"].includes(key)) approach(within, stops[(at + 1) % stops.length], 1);
  else if (["2", "4", "ArrowUp"].includes(key)) approach(within, stops.at(Math.max(at, 0) - 1), -1);
  else return false;
  return true;
}

/** Scrolls through any long text on the way, so that it can be read with the keypad too. */
function approach(within: Element, stop: HTMLElement | undefined, direction: 1 | -1): void {
  const body = within.querySelector(".dialog-body");
  const top = stop && body?.contains(stop) ? stop.getBoundingClientRect().top : Infinity;
  const isNear = top > -SCROLL_STEP && top < innerHeight + SCROLL_STEP;
  const before = body?.scrollTop;
  if (!isNear) body?.scrollBy(0, direction * SCROLL_STEP);
  if (body?.scrollTop === before) stop?.focus();
}

/** While a dialog is open it has the keypad, and 0 closes it. Otherwise keys go to `onKey`. Returns how to stop. */
export function listenForKeys(onKey: (key: string, event: KeyboardEvent) => boolean): () => void {
  function listen(event: KeyboardEvent) {
    const key = keyOf(event);
    if (key === null) return;
    const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
    if (dialog && key === "0") dialog.dispatchEvent(new Event("cancel", { cancelable: true }));
    // Arrows are left to scroll a dialog and to work its radio buttons.
    const used = dialog ? /^\d$/.test(key) && workControls(dialog, key) : onKey(key, event);
    if (used) event.preventDefault();
  }
  // Captured, because a dialog keeps its keys from rising.
  addEventListener("keydown", listen, true);
  return () => removeEventListener("keydown", listen, true);
}
