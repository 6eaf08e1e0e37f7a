import heart from "icon:hearts";
import smokeBomb from "icon:smoke-bomb";
import { useState } from "preact/hooks";
import type { Options } from "../../generated/smoke-screen";
import { Dialog, Icon, SeatName, seatColour } from "../../shell";
import { portrait } from "./art";
import { CardFace } from "./Piece";
import { of, type Scene, smokesLeft, unitsApartFrom } from "./scene";
import { type Cast, capitalised, nameOf, whose } from "./words";

interface CastleProps {
  seat: number;
  side: "near" | "far";
  scene: Scene;
  options: Options;
  cast: Cast;
  awaited: boolean;
  placing: boolean;
}

/** A seat's wall, with its name, its health and what it has not yet shown. */
export function Castle(props: CastleProps) {
  const { seat, side, scene, options, cast, awaited, placing } = props;
  const health = of(scene.health, seat);
  const full = typeof options.health === "number" ? options.health : of(options.health, seat);
  const breach = scene.breach?.seat === seat ? scene.breach : null;
  const owner = capitalised(whose(cast, seat));
  return (
    <section
      class="ss-castle"
      aria-label={`${owner} castle, seat ${seat}`}
      data-side={side}
      data-awaited={awaited || undefined}
      data-hit={breach ? "" : undefined}
      style={{ "--seat": seatColour(seat), "--full": full, "--left": health }}
    >
      <SeatName seat={seat} name={nameOf(cast, seat)} />
      <span class="ss-vitals" role="img" aria-label={`${owner} health: ${health} of ${full}`}>
        <Icon path={heart} />
        <b>{health}</b>
        <span class="ss-gauge" data-notched={full <= 20 || undefined} />
        {breach && <span class="ss-cry">−{breach.damage}</span>}
      </span>
      {placing && <Reserves {...props} />}
    </section>
  );
}

function Reserves({ seat, scene, options, cast }: CastleProps) {
  const [open, setOpen] = useState(false);
  const shown = scene.pieces.filter((piece) => piece.smoke !== "on");
  const unseen = unitsApartFrom(scene, seat, shown);
  const smokes = smokesLeft(scene, options, seat);
  const title = capitalised(`${whose(cast, seat)} unseen units`);
  const names = unseen.map((unit) => unit.name).join(", ") || "none";
  return (
    <>
      <button
        type="button"
        class="ss-reserves"
        title={title}
        aria-label={`${title}: ${names}. Smoke left: ${smokes}`}
        onClick={() => setOpen(true)}
      >
        <span class="ss-unseen">
          {unseen.map((unit, index) => (
            <Icon key={index} path={portrait(unit.name)} />
          ))}
        </span>
        <span class="ss-smokes">
          <Icon path={smokeBomb} />
          {smokes}
        </span>
      </button>
      {open && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          <p class="muted">
            {unseen.length ? "Each of these is still in hand, or under smoke." : "Every unit is in plain sight."} Smoke
            screens left: {smokes}.
          </p>
          <ul class="ss-roster plain-list">
            {unseen.map((unit, index) => (
              <li key={index} class="ss-card">
                <CardFace unit={unit} />
              </li>
            ))}
          </ul>
        </Dialog>
      )}
    </>
  );
}
