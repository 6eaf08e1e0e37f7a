import { useEffect, useMemo, useState } from "preact/hooks";
import { showError } from "../parts/Toasts";

export interface Loading<T> {
  /** Undefined until it has come. */
  value?: T;
  error?: unknown;
  retry(): void;
}

/** Runs `load` whenever `inputs` change, and never returns the answer to earlier inputs. */
export function useLoad<T>(load: () => Promise<T>, inputs: readonly unknown[]): Loading<T> {
  const [attempt, setAttempt] = useState(0);
  const asking = useMemo(() => ({}), [...inputs, attempt]);
  const [answer, setAnswer] = useState<{ to: object; value?: T; error?: unknown }>();
  useEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setAnswer({ to: asking, value }),
      (error) => wanted && setAnswer({ to: asking, error }),
    );
    return () => {
      wanted = false;
    };
  }, [asking]);
  return { ...(answer?.to === asking ? answer : {}), retry: () => setAttempt((count) => count + 1) };
}

/** For buttons that call the server: `run` reports a refusal, and `busy` is true meanwhile. */
export function useAction(onError: (error: unknown) => void = showError) {
  const [busy, setBusy] = useState(false);
  async function run(action: () => Promise<unknown>): Promise<void> {
    setBusy(true);
    try {
      await action();
    } catch (error) {
      onError(error);
    } finally {
      setBusy(false);
    }
  }
  return { busy, run };
}
