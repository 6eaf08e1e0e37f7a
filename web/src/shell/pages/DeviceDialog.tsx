import type { Link } from "../../generated/server";
import { api } from "../net/api";
import { useLoad } from "../net/hooks";
import { Dialog } from "../parts/Dialog";
import { ShareLink } from "../parts/ShareLink";
import { Waiting } from "../parts/Waiting";

export function DeviceDialog({ onClose }: { onClose(): void }) {
  const made = useLoad(() => api<Link>("POST", "/me/devices"), []);
  return (
    <Dialog title="Continue on another device" onClose={onClose}>
      <p class="muted">
        Scan this to take all your seats with you. It works once, within ten minutes. Keep it to yourself: whoever opens
        it plays as you.
      </p>
      {made.value ? (
        <ShareLink link={made.value.link} label="Link for your other device" />
      ) : (
        <Waiting loading={made} />
      )}
    </Dialog>
  );
}
