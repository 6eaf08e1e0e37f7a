type Path = readonly (string | number)[];

/** Applies the server's changes. What they do not touch keeps its identity, so a board can memoize on it. */
export function patched<T>(document: T, changes: readonly (readonly unknown[])[]): T {
  // Each container is copied once however many changes fall in it: a map's step may touch hundreds of rows.
  const copies = new Set<unknown>();

  function change(old: unknown, [key, ...rest]: Path, value: readonly unknown[]): unknown {
    if (key === undefined) return value[0];
    const copy = (copies.has(old) ? old : shallowCopy(old)) as Record<string | number, unknown>;
    copies.add(copy);
    if (rest.length === 0 && value.length === 0) delete copy[key];
    else setOwn(copy, key, change(copy[key], rest, value));
    return copy;
  }

  return changes.reduce<unknown>((result, [path, ...value]) => change(result, path as Path, value), document) as T;
}

function shallowCopy(container: unknown): object {
  return Array.isArray(container) ? [...container] : { ...(container as object) };
}

/** Plain assignment would treat a key named `__proto__` as more than text. */
function setOwn(container: object, key: string | number, value: unknown): void {
  Object.defineProperty(container, key, { value, writable: true, enumerable: true, configurable: true });
}
