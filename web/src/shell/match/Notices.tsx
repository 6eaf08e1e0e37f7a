import { useEffect, useState } from "preact/hooks";
import type { MatchDocument } from "../../generated/server";
import type { MatchFeed } from "../net/MatchFeed";
import { Button } from "../parts/Button";
import type { Panel } from "./Menu";
import { Timeliness } from "./Timeliness";

/** A connection that is back within this time is not worth a banner that shifts the board. */
const BLINK_MS = 700;

interface NoticesProps {
  feed: MatchFeed;
  match: MatchDocument;
  canInvite: boolean;
  isHost: boolean;
  open(panel: Panel): void;
}

/** Banners under the bar, for whatever keeps the match from going on. */
export function Notices({ feed, match, canInvite, isHost, open }: NoticesProps) {
  return (
    <section aria-label="Notices">
      <OfflineNotice online={feed.online.value} />
      <Timeliness feed={feed} match={match} />
      {match.halted && (
        <p class="banner banner-alarm" role="alert">
          {match.halted}
        </p>
      )}
      {match.paused && (
        <p class="banner">
          The host has paused the match.
          {isHost && (
            <Button size="small" onClick={() => open("host")}>
              Host controls
            </Button>
          )}
        </p>
      )}
      {canInvite && (
        <p class="banner">
          A seat is still open.
          <Button size="small" onClick={() => open("invite")}>
            Show the link
          </Button>
        </p>
      )}
    </section>
  );
}

export function OfflineNotice({ online }: { online: boolean }) {
  const [overdue, setOverdue] = useState(false);
  useEffect(() => {
    setOverdue(false);
    const timer = online ? undefined : setTimeout(() => setOverdue(true), BLINK_MS);
    return () => clearTimeout(timer);
  }, [online]);

  if (online || !overdue) return null;
  return (
    <p class="banner banner-alarm" role="alert">
      Offline: this may be out of date. Reconnecting…
    </p>
  );
}
