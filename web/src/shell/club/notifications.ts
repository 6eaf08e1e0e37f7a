/** The browser's own notifications, for news that comes while the page is out of sight. */
import { computed, signal } from "@preact/signals";
import { stored } from "../device/stored";
import { toast } from "../parts/Toasts";
import { address, navigate } from "../router";

/** Browsers withhold them on plain http. */
export const canNotify = globalThis.isSecureContext && "Notification" in globalThis;

const wanted = stored("notify", false);
const permission = signal(canNotify ? Notification.permission : "denied");
export const notifying = computed(() => wanted.value && permission.value === "granted");

/** Call it from a tap: that is the only time that we ask. */
export async function setNotifying(on: boolean): Promise<void> {
  if (on) permission.value = await Notification.requestPermission();
  if (on && permission.value === "denied") toast("This browser blocks notifications. Allow them in its site settings.");
  wanted.value = on;
}

export function notify(title: string, body: string, path: string): void {
  if (!notifying.peek() || document.hasFocus()) return;
  try {
    // The tag makes one notification of those that several tabs raise.
    const shown = new Notification(title, { body, tag: path, icon: "/favicon.svg" });
    shown.onclick = () => {
      focus();
      shown.close();
      if (address.peek().pathname !== path) navigate(path);
    };
  } catch {
    // Some phones grant the permission, and then allow only a service worker to use it.
  }
}
