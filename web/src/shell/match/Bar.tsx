import type { ComponentChildren } from "preact";
import { Emblem } from "../pages/Site";

interface BarProps {
  title: string;
  /** The match's terms, beside its title. */
  terms?: string;
  status: string;
  /** Lights the status up: the player is awaited. */
  urgent?: boolean;
  children: ComponentChildren;
}

export function Bar({ title, terms, status, urgent, children }: BarProps) {
  return (
    <header class="bar">
      <a class="bar-home" href="/" aria-label="Fogtable’s front page">
        <Emblem />
      </a>
      <div class="bar-words">
        <h1>
          {title}
          {terms && <span class="bar-terms"> · {terms}</span>}
        </h1>
        <p class={urgent ? "bar-status bar-urgent" : "bar-status"} data-testid="status">
          {status}
        </p>
      </div>
      {children}
    </header>
  );
}
