import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { stored } from "./stored";

export function mediaSignal(query: string): ReadonlySignal<boolean> {
  // Unit tests import this with no window.
  const media = globalThis.matchMedia?.(query);
  const matches = signal(media?.matches ?? false);
  media?.addEventListener("change", () => {
    matches.value = media.matches;
  });
  return matches;
}

const prefersLight = mediaSignal("(prefers-color-scheme: light)");

export const reducedMotion = mediaSignal("(prefers-reduced-motion: reduce)");
export const chosenTheme = stored<"light" | "dark" | null>("theme", null);
export const theme = computed(() => chosenTheme.value ?? (prefersLight.value ? "light" : "dark"));

/** A theme variable's present value, for canvas: `themeColour("--brass")`. Read it again when `theme` changes. */
export function themeColour(variable: string): string {
  return getComputedStyle(document.documentElement).getPropertyValue(variable).trim();
}
