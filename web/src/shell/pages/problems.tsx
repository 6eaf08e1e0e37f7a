import compass from "icon:compass";
import lantern from "icon:old-lantern";
import type { ComponentChildren } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { ApiError } from "../net/api";
import type { Loading } from "../net/hooks";
import { Button, LinkButton } from "../parts/Button";
import { Icon } from "../parts/Icon";
import { reasonOf } from "../parts/Toasts";
import { Waiting } from "../parts/Waiting";
import { Site } from "./Site";

/** A page with one thing to say. */
export function Message({ title, icon, children }: { title: string; icon: string; children: ComponentChildren }) {
  return (
    <Site title={title} width="narrow">
      <div class="message stack">
        <Icon path={icon} size={96} class="message-icon" />
        <h1>{title}</h1>
        {children}
      </div>
    </Site>
  );
}

export function NotFound({ reason = "There is no page at this address." }: { reason?: string }) {
  return (
    <Message title="Lost in the fog" icon={compass}>
      <p class="muted">{reason}</p>
      <LinkButton kind="primary" href="/">
        Back to the games
      </LinkButton>
    </Message>
  );
}

export function Failure({ error, retry }: { error: unknown; retry(): void }) {
  if (error instanceof ApiError && error.status === 404) return <NotFound reason={error.message} />;
  return (
    <Message title="That did not work" icon={lantern}>
      <p class="muted" role="alert">
        {reasonOf(error)}
      </p>
      <Button kind="primary" onClick={retry}>
        Try again
      </Button>
    </Message>
  );
}

/** Stands in for a whole page that has not loaded. */
export function Pending({ loading, words }: { loading?: Loading<unknown>; words?: string }) {
  if (loading?.error) return <Failure error={loading.error} retry={loading.retry} />;
  return (
    <main class="pending">
      <Waiting words={words} />
    </main>
  );
}

/** Turns a page or a board that throws into a message, not a blank window. */
export function Guarded({ children }: { children: ComponentChildren }) {
  const [error] = useErrorBoundary((thrown) => {
    if (!(thrown instanceof ApiError)) console.error(thrown);
  });
  return error ? <Failure error={error} retry={() => location.reload()} /> : children;
}
