import person from "icon:cowled";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { me } from "../net/club";
import { Button, LinkButton } from "../parts/Button";
import { ThemeButton } from "../parts/toggles";
import { useTitle } from "../router";
import { ProfileDialog } from "./ProfileDialog";

interface SiteProps {
  title: string;
  width?: "wide" | "text" | "narrow";
  children: ComponentChildren;
}

/** The header and footer round every page but a match. */
export function Site({ title, width = "wide", children }: SiteProps) {
  const [profileOpen, setProfileOpen] = useState(false);
  useTitle(title);
  return (
    <div class="site">
      <header class="site-header">
        <a class="wordmark" href="/">
          <Emblem />
          Fogtable
        </a>
        <nav aria-label="Site">
          <LinkButton kind="quiet" href="/matches">
            Matches
          </LinkButton>
        </nav>
        <ThemeButton />
        {me.value.name && (
          <Button class="site-me" icon={person} label={`You: ${me.value.name}`} onClick={() => setProfileOpen(true)}>
            <bdi>{me.value.name}</bdi>
          </Button>
        )}
      </header>
      <main class={`site-main site-${width}`}>{children}</main>
      <footer class="site-footer small muted">
        <span>Free software, on a server of your own.</span>
        <a href="/about">About and credits</a>
      </footer>
      {profileOpen && <ProfileDialog onClose={() => setProfileOpen(false)} />}
    </div>
  );
}

/** A tower in fog. */
export function Emblem() {
  return (
    <svg class="emblem" viewBox="3 3 26 26" aria-hidden="true">
      <path d="M9 5h3.2v2.6h2.2V5h3.2v2.6h2.2V5H23v6l-2.2 2v4h-9.6v-4L9 11z" />
      <path d="M5 20.5h15m4 0h3M8 25.5h3m4 0h10" />
    </svg>
  );
}
