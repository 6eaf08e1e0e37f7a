import { useState } from "preact/hooks";
import { showError } from "../../shell";

/** Runs one request at a time, so that a double tap sends nothing twice, and shows why one was refused. */
export function useSending(): [sending: boolean, send: (request: () => Promise<unknown>) => void] {
  const [sending, setSending] = useState(false);

  function send(request: () => Promise<unknown>) {
    if (sending) return;
    setSending(true);
    request()
      .catch(showError)
      .finally(() => setSending(false));
  }

  return [sending, send];
}
