import { effect, type Signal, signal } from "@preact/signals";

/** A signal that this browser remembers. Where storage is blocked or damaged, it lasts until the page closes. */
export function stored<T>(name: string, initial: T): Signal<T> {
  const key = `fogtable.${name}`;
  const value = signal(read(key, initial));
  effect(() => write(key, value.value));
  // Otherwise a second tab would write its stale copy over this one's changes.
  globalThis.addEventListener?.("storage", (change) => {
    if (change.key === key) value.value = read(key, initial);
  });
  return value;
}

function read<T>(key: string, initial: T): T {
  try {
    const saved = JSON.parse(localStorage.getItem(key) ?? "null");
    return saved !== null && (initial === null || typeof saved === typeof initial) ? saved : initial;
  } catch {
    return initial;
  }
}

function write(key: string, value: unknown): void {
  try {
    localStorage.setItem(key, JSON.stringify(value));
  } catch {
    // Private windows may refuse, and a preference is not worth an error.
  }
}
