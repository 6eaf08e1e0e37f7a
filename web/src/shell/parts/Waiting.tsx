import type { Loading } from "../net/hooks";
import { Button } from "./Button";
import { reasonOf } from "./Toasts";

/** Stands in for part of a page that has not loaded, or says why it will not. */
export function Waiting({ loading, words = "Loading…" }: { loading?: Loading<unknown>; words?: string }) {
  if (!loading?.error) {
    return (
      <p class="waiting muted" role="status">
        {words}
      </p>
    );
  }
  return (
    <div class="notice notice-error stack" role="alert">
      <p>{reasonOf(loading.error)}</p>
      <Button onClick={loading.retry}>Try again</Button>
    </div>
  );
}
