import { Button, Dialog } from "../../../shell";
import type { Session } from "../command/Session";
import { endTurn } from "../command/turn";
import { Setting } from "../home/Settings";
import { asksWhenIdle } from "../preferences";
import { mostResearch, spell } from "../rules";
import { counted } from "../words";
import { CityList } from "./EmpireSheet";

const MOST_NAMED = 6;

/** Names what is still idle. One press ends the turn all the same. */
export function EndTurnSheet({ session }: { session: Session }) {
  const view = session.view.value;
  const [units, cities] = [session.idleUnits.value, session.idleCities.value];
  const named = units.slice(0, MOST_NAMED).map((square) => `${view.units[square]?.type} at ${spell(square)}`);
  const unspent = session.orders.spendsAll.value ? 0 : mostResearch(view);

  function goToUnits() {
    session.open(null);
    session.pointer.next();
  }

  return (
    <Dialog title="End the turn?" class="cb-sheet" onClose={() => session.open(null)}>
      <div class="dialog-actions">
        <Button kind="primary" onClick={() => endTurn(session)}>
          End turn anyway
        </Button>
        {units.length > 0 && <Button onClick={goToUnits}>Go to the next unit</Button>}
      </div>
      {units.length > 0 && (
        <p>
          <b>{counted(units.length, "unit")} unmoved:</b> {named.join("; ")}
          {units.length > MOST_NAMED && ` and ${units.length - MOST_NAMED} more`}.
        </p>
      )}
      {cities.length > 0 && <b>{counted(cities.length, "city has", "cities have")} no order:</b>}
      {cities.length > 0 && <CityList session={session} squares={cities} />}
      {unspent > 0 && (
        <Button onClick={() => session.open({ kind: "research" })}>${unspent} could go to research</Button>
      )}
      <Setting label="Ask when something is idle" setting={asksWhenIdle} />
    </Dialog>
  );
}
