import hourglass from "icon:hourglass";
import { useEffect } from "preact/hooks";
import type { Clock } from "../../generated/server";
import { announce } from "../device/announce";
import { playSound } from "../device/sound";
import { useSeconds } from "../device/useSeconds";
import type { MatchFeed } from "../net/MatchFeed";
import { Icon } from "../parts/Icon";
import { clockFace } from "../words";

const HURRY_SECONDS = { least: 10, most: 60 };

interface ClockProps {
  feed: MatchFeed;
  clock: Clock;
}

/** A long clock gives an earlier warning. */
function hurryAt({ control }: Clock): number {
  const share = control.kind === "deadline" ? 0 : control.seconds / 8;
  return Math.min(HURRY_SECONDS.most, Math.max(HURRY_SECONDS.least, share));
}

/** A seat's seconds, as they run down. The page's own seat is warned when they get low. */
function useClock({ feed, clock }: ClockProps, seat: number) {
  const isRunning = clock.running.includes(seat);
  const left = useSeconds(() => {
    const spent = isRunning ? Math.max(0, feed.now() - clock.since) : 0;
    return Math.max(0, Math.ceil((clock.remaining[seat - 1] ?? 0) - spent));
  });
  const isLow = left <= hurryAt(clock);
  const mustHurry = isLow && isRunning && seat === feed.seat;

  useEffect(() => {
    if (!mustHurry) return;
    announce(`${left} seconds left.`);
    playSound("hurry");
  }, [mustHurry]);

  return { face: clockFace(left), isRunning, isLow, mustHurry };
}

/** A deadline: the time left to this seat if it is awaited, or else to whoever is. */
export function Countdown(props: ClockProps) {
  const { running } = props.clock;
  const seat = running.includes(props.feed.seat) ? props.feed.seat : (running[0] ?? 0);
  const { face, isRunning, mustHurry } = useClock(props, seat);
  if (!isRunning) return null;
  return (
    <span class={mustHurry ? "countdown countdown-hurry" : "countdown"} role="timer" aria-label="Time left">
      <Icon path={hourglass} size="1em" />
      {face}
    </span>
  );
}

export function SeatClock({ seat, name, ...props }: ClockProps & { seat: number; name: string }) {
  const { face, isRunning, isLow } = useClock(props, seat);
  return (
    <span class="seat-clock" data-running={isRunning} data-low={isLow} role="timer" aria-label={`${name}’s clock`}>
      {face}
    </span>
  );
}
