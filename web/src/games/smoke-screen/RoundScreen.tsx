import heart from "icon:hearts";
import { useEffect, useRef } from "preact/hooks";
import type { Battle } from "../../generated/smoke-screen";
import { Button, Icon, SeatName } from "../../shell";
import { of, opponent } from "./scene";
import { type Cast, does, healthAfter, nameOf, prisonerLines } from "./words";

interface RoundScreenProps {
  battle: Battle;
  cast: Cast;
  near: number;
  onClose(): void;
}

/** Takes the hand's place between rounds, so that the field above still shows how the battle went. */
export function RoundScreen({ battle, cast, near, onClose }: RoundScreenProps) {
  const panel = useRef<HTMLElement>(null);
  useEffect(() => {
    const typing = document.activeElement?.closest("input, textarea, dialog");
    if (!typing) panel.current?.querySelector("button")?.focus({ preventScroll: true });
  }, []);
  const after = healthAfter(battle);
  const lost = (seat: number) => of(battle.health_before, seat) - of(after, seat);
  const better = lost(1) < lost(2) ? 1 : 2;
  return (
    <section class="ss-round" ref={panel} aria-label={`Result of round ${battle.round}`}>
      <h2>
        {lost(1) === lost(2) ? `Round ${battle.round} is even` : `${does(cast, better, "win")} round ${battle.round}`}
      </h2>
      <ul class="plain-list">
        {[opponent(near), near].map((seat) => (
          <li key={seat}>
            <SeatName seat={seat} name={nameOf(cast, seat)} />
            <span class="muted">{lost(seat) ? `−${lost(seat)}` : "unhurt"}</span>
            <b>
              <Icon path={heart} label="Health" /> {of(after, seat)}
            </b>
          </li>
        ))}
      </ul>
      {prisonerLines(battle, cast).map((line) => (
        <p key={line}>{line}</p>
      ))}
      <Button kind="primary" onClick={onClose}>
        Next round
      </Button>
    </section>
  );
}
