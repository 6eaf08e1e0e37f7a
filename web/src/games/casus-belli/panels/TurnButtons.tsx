import flag from "icon:flying-flag";
import { Button } from "../../../shell";
import type { Session } from "../command/Session";
import { askToEndTurn, idleSummary } from "../command/turn";

/** Each button keeps its place and its meaning, so that a run of taps on one can never land on another. */
export function TurnButtons({ session }: { session: Session }) {
  const { pointer, canAct, idleUnits } = session;
  const { mode, seat, ranks } = session.props.value;
  if (mode === "review" || seat === 0 || ranks) return null;
  const idle = idleSummary(session);

  function end(event: MouseEvent) {
    // If the button kept the focus, the space bar would end the next turn rather than find its first unit.
    document.querySelector<HTMLElement>(".cb-map")?.focus();
    // The computer can answer within a double click, whose second half would end another turn.
    if (event.detail < 2) askToEndTurn(session);
  }

  return (
    <div class="cb-turn">
      <Button disabled={idleUnits.value.length === 0} glyph="forward" title="Key: N" onClick={() => pointer.next()}>
        Next unit
      </Button>
      <Button icon={flag} label="Orders and flags" onClick={() => session.open({ kind: "orders" })} />
      <Button class="cb-end" kind={idle ? "plain" : "primary"} disabled={!canAct.value} title="Key: E" onClick={end}>
        End turn {idle && <small>{idle} idle</small>}
      </Button>
    </div>
  );
}
