import { useState } from "preact/hooks";
import { Button, Icon, LineChart, SeatName } from "../../shell";
import * as icons from "./icons";
import { type Account, accounts, fortunes, type Kind } from "./ledger";
import type { Table } from "./table";
import { count, nameOf } from "./words";

const SHOWN_AT_FIRST = 4;
const KINDS: Record<Kind, { title: string; icon: string; none: string }> = {
  robbed: { title: "Who robbed whom", icon: icons.action.steal, none: "Not a point was stolen." },
  helped: { title: "Who helped whom", icon: icons.action.defend, none: "Nobody helped anybody." },
  betrayed: { title: "Who betrayed whom", icon: icons.betrayal, none: "Nobody turned on an ally of the round before." },
};

/** The story of the game: everyone's points by round, and who robbed, helped and betrayed whom. */
export function Reckoning(table: Table) {
  if (!table.view.secrets?.chronicle.length) return null;
  const kinds: Kind[] = table.players.length > 2 ? ["robbed", "helped", "betrayed"] : ["robbed"];
  return (
    <div class="hundred-reckoning">
      <Fortunes table={table} />
      {kinds.map((kind) => (
        <Ledger key={kind} table={table} kind={kind} />
      ))}
    </div>
  );
}

export function Fortunes({ table, current, onPick }: { table: Table; current?: number; onPick?(round: number): void }) {
  const chronicle = table.view.secrets?.chronicle ?? [];
  const series = table.players.map(({ seat }) => ({
    seat,
    name: nameOf(table, seat),
    values: fortunes(chronicle, seat),
  }));
  return <LineChart title="Points" xLabel="Round" series={series} height={200} current={current} onPick={onPick} />;
}

function Ledger({ table, kind }: { table: Table; kind: Kind }) {
  const [whole, setWhole] = useState(false);
  const { title, icon, none } = KINDS[kind];
  const all = accounts(table.view.secrets?.chronicle ?? [], kind);
  // However long the list, a player sees what was done to them.
  const shown = all.filter((account, index) => whole || index < SHOWN_AT_FIRST || account.target === table.seat);
  return (
    <section class="hundred-ledger" aria-label={title}>
      <h3>
        <Icon path={icon} /> {title}
      </h3>
      {all.length === 0 && <p class="small muted">{none}</p>}
      <ul class="plain-list">
        {shown.map((account) => (
          <li key={`${account.seat} ${account.target}`}>
            <span>
              <SeatName seat={account.seat} name={nameOf(table, account.seat)} /> <span class="muted">{kind}</span>{" "}
              <SeatName seat={account.target} name={nameOf(table, account.target)} />
            </span>
            <small>{details(account, kind)}</small>
          </li>
        ))}
      </ul>
      {shown.length < all.length && (
        <Button size="small" kind="quiet" onClick={() => setWhole(true)}>
          Show all {all.length}
        </Button>
      )}
    </section>
  );
}

function details({ moved, lent, rounds }: Account, kind: Kind): string {
  const when = rounds.length === 1 ? `in round ${rounds[0]}` : `over ${rounds.length} rounds`;
  if (kind !== "helped") return `${moved ? `took ${count(moved)}` : "got nothing"} ${when}`;
  const help = [moved && `gave ${count(moved)}`, lent && `guarded with ${count(lent)}`].filter(Boolean);
  return `${help.join(", ")} ${when}`;
}
