import { useEffect, useRef } from "preact/hooks";
import type { Lane } from "./scene";
import type { Orders } from "./useOrders";
import type { Show } from "./useShow";

const LANE_KEYS: Record<string, Lane> = { l: "left", c: "centre", r: "right" };

/** Shortcuts: a digit picks a unit, S is smoke, L, C and R send it, and Escape puts it back or skips a battle. */
export function useKeys(orders: Orders, show: Show): void {
  const latest = useRef({ orders, show });
  latest.current = { orders, show };
  useEffect(() => {
    function press(event: KeyboardEvent) {
      const typing = event.target instanceof Element && event.target.closest("input, textarea, select, dialog");
      if (typing || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
      obey(event.key.toLowerCase(), latest.current.orders, latest.current.show);
    }
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, []);
}

function obey(key: string, orders: Orders, show: Show): void {
  const watching = show.phase === "battle" || show.phase === "round-screen";
  const index = "1234567890".indexOf(key);
  const lane = LANE_KEYS[key];
  if (key === "escape" && watching) show.advance();
  else if (orders.hand.length === 0) return;
  else if (key === "escape") orders.pick(null);
  else if (key === "s") orders.toggleSmoke();
  else if (lane) orders.send(lane);
  else if (index >= 0 && index < orders.hand.length) orders.pick(index);
}

/** Left and right arrows move the focus among the buttons that match. */
export function arrowAmong(selector: string) {
  return (event: KeyboardEvent) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step) return;
    const buttons = [...document.querySelectorAll<HTMLElement>(selector)];
    buttons.at((buttons.indexOf(event.currentTarget as HTMLElement) + step) % buttons.length)?.focus();
    event.preventDefault();
  };
}

/** A click made with Enter or Space carries the focus on to the next step of the move. */
export function followKeyboard(click: MouseEvent, selector: string): void {
  if (click.detail === 0) document.querySelector<HTMLElement>(selector)?.focus();
}
