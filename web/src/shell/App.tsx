import { useEffect, useRef } from "preact/hooks";
import { SignedOut } from "./account/SignedOut";
import { Alerts } from "./club/Alerts";
import { useNewScreen } from "./device/secondTap";
import { ReportDialog } from "./moderation/ReportDialog";
import { enterClub, me } from "./net/club";
import { useLoad } from "./net/hooks";
import { Guarded, Pending } from "./pages/problems";
import { Confirmation } from "./parts/Dialog";
import { Toasts } from "./parts/Toasts";
import { useReloads } from "./playtest/reloads";
import { address } from "./router";
import { Page, usePagesFor } from "./routes";
import { useCallsToMatches } from "./tournaments/calls";

export function App() {
  const entered = useLoad(enterClub, []);
  const { pathname, search } = address.value;
  const pages = usePagesFor(pathname, Boolean(entered.value));
  const frame = useRef<HTMLDivElement>(null);
  useNewScreen(pathname);
  useCallsToMatches();
  useReloads();

  useEffect(() => {
    // The link that was followed has gone, so the keyboard starts again from the top of the new page.
    if (document.activeElement === document.body) frame.current?.focus({ preventScroll: true });
  }, [pathname]);

  return (
    <div class="app" ref={frame} tabIndex={-1}>
      {entered.value ? (
        <Guarded key={me.value.id + pathname + search}>
          <Page url={address.value} pages={pages} />
        </Guarded>
      ) : (
        <Pending loading={entered} />
      )}
      <Alerts />
      <SignedOut />
      <ReportDialog />
      <Confirmation />
      <Toasts />
      <div id="announcer" class="visually-hidden" aria-live="polite" />
    </div>
  );
}
