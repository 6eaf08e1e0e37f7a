import hourglass from "icon:hourglass";
import { useEffect, useState } from "preact/hooks";
import type { Clock } from "../../generated/server";
import { announce } from "../device/announce";
import { playSound } from "../device/sound";
import type { MatchFeed } from "../net/MatchFeed";
import { Icon } from "../parts/Icon";

const HURRY_SECONDS = 10;
const TICK_MS = 250;

function secondsLeft(clock: Clock, seat: number, now: number): number {
  const spent = clock.running.includes(seat) ? Math.max(0, now - clock.since) : 0;
  return Math.max(0, Math.ceil((clock.remaining[seat - 1] ?? 0) - spent));
}

function clockFace(seconds: number): string {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  if (hours > 0) return hours >= 48 ? `${Math.floor(hours / 24)} days` : `${hours} h ${minutes} min`;
  return `${minutes}:${String(seconds % 60).padStart(2, "0")}`;
}

/** The time left to this seat if it is awaited, or else to whoever is. */
export function Countdown({ feed, clock }: { feed: MatchFeed; clock: Clock }) {
  const isMine = clock.running.includes(feed.seat);
  const seat = isMine ? feed.seat : clock.running[0];
  const read = () => (seat === undefined ? null : secondsLeft(clock, seat, feed.now()));
  const [, setShown] = useState(read);
  const left = read();
  const inHurry = isMine && left !== null && left <= HURRY_SECONDS;

  useEffect(() => {
    const timer = setInterval(() => setShown(read()), TICK_MS);
    return () => clearInterval(timer);
  }, [clock, seat]);

  useEffect(() => {
    if (!inHurry) return;
    announce(`${left} seconds left.`);
    playSound("select");
  }, [inHurry]);

  if (left === null) return null;
  return (
    <span class={inHurry ? "countdown countdown-hurry" : "countdown"} role="timer" aria-label="Time left">
      <Icon path={hourglass} size="1em" />
      {clockFace(left)}
    </span>
  );
}
