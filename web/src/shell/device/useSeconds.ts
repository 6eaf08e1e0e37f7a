import { useEffect, useRef, useState } from "preact/hooks";

const TICK_MS = 200;

/** What `read` gives now. The component is drawn again whenever that changes. */
export function useSeconds(read: () => number): number {
  const latest = useRef(read);
  latest.current = read;
  const [, setShown] = useState(read);
  useEffect(() => {
    const timer = setInterval(() => setShown(latest.current()), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  return read();
}
