import { useEffect } from "preact/hooks";
import { announce, Button } from "../../../shell";
import { actionsAt } from "../command/actions";
import type { Session } from "../command/Session";
import { describePlan, PROMPTS, verbOf } from "../command/wording";
import { spell } from "../rules";
import { counted, nameOf } from "../words";
import { describeSquare } from "./describe";

/** The designer's panel: whose move it is, what is under the cursor, and what can be done with it. */
export function Status({ session }: { session: Session }) {
  const { pointer, orders } = session;
  const known = session.props.value;
  const [cursor, selected, plan, aim] = [
    pointer.cursor.value,
    pointer.selected.value,
    pointer.plan.value,
    pointer.aim.value,
  ];
  const isOnSomething =
    cursor in known.view.units || cursor in known.view.enemies || cursor in known.view.foreign_cities;
  const subject = isOnSomething || selected === null ? cursor : selected;
  const { title, details } = describeSquare(known, subject, orders.standing.value[subject]);
  const intent = plan ? describePlan(known.view, plan) : aim && PROMPTS[aim.kind];
  const spoken = `${spell(cursor)}. ${intent ?? `${title}. ${details.join(", ")}`}`;

  useEffect(() => {
    if (pointer.device.value === "keys") announce(spoken);
  }, [spoken]);

  return (
    <section class="cb-status cb-card" aria-label="Under the cursor">
      <p class="cb-status-turn">
        <span>{turnLine(session)}</span>
        <span data-testid="cursor">{spell(cursor)}</span>
      </p>
      <p>
        <b>{title}</b> <span class="muted small">{details.join(" · ")}</span>
      </p>
      {intent && <p class="cb-intent">{intent}</p>}
      {pointer.stepping.value && session.idleUnits.value.length > 0 && (
        <p class="muted small">4 and 6 step through the unmoved units. 2 or 8 scrolls again.</p>
      )}
      <Buttons session={session} />
    </section>
  );
}

function turnLine({ props, idleUnits, canAct, playback }: Session): string {
  const { round, turn } = props.value.view;
  if (turn === null) return `Round ${round} · The end`;
  if (canAct.value) return `Round ${round} · Your move · ${counted(idleUnits.value.length, "unit")} unmoved`;
  return `Round ${round} · ${playback.isPlaying.value ? "Playing back" : `${nameOf(props.value, turn)} to move`}`;
}

function Buttons({ session }: { session: Session }) {
  const { pointer } = session;
  const [plan, cursor] = [pointer.plan.value, pointer.cursor.value];
  const { units, cities } = session.view.value;
  const cancel = (
    <Button size="small" onClick={() => pointer.clear()}>
      Cancel
    </Button>
  );
  if (plan && pointer.device.value === "touch") {
    return (
      <div class="cb-buttons" key="confirm">
        <Button size="small" class="cb-confirm" glyph="check" onClick={() => pointer.confirm()}>
          {verbOf(plan)}
        </Button>
        {!pointer.aim.value && cursor in units && (
          <Button size="small" onClick={() => pointer.select(cursor)}>
            Select it
          </Button>
        )}
        {!pointer.aim.value && cursor in cities && (
          <Button size="small" onClick={() => session.open({ kind: "city", square: cursor })}>
            Open city
          </Button>
        )}
        {cancel}
      </div>
    );
  }
  if (pointer.aim.value) return <div class="cb-buttons">{cancel}</div>;
  return (
    <div class="cb-buttons">
      {actionsAt(session, pointer.selected.value ?? cursor).map(({ label, icon, key, run }) => (
        <Button key={label} size="small" icon={icon} title={key && `Key: ${key.toUpperCase()}`} onClick={run}>
          {label}
        </Button>
      ))}
      {pointer.selected.value !== null && (
        <Button size="small" kind="quiet" glyph="close" label="Deselect" onClick={() => pointer.clear()} />
      )}
    </div>
  );
}
