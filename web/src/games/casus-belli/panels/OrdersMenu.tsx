import flag from "icon:flying-flag";
import hourglass from "icon:hourglass";
import { Button, Dialog, toast } from "../../../shell";
import { ART } from "../art";
import { type Action, actionsAt } from "../command/actions";
import type { Session, Sheet } from "../command/Session";
import { askToEndTurn } from "../command/turn";
import { spell } from "../rules";

const FLAGS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

/** The keypad's menu, of only what applies. */
export function OrdersMenu({ session }: { session: Session }) {
  const { pointer, orders } = session;
  const { mode } = session.props.value;
  const square = pointer.selected.value ?? pointer.cursor.value;
  const opens = (label: string, icon: string, sheet: Sheet): Action => ({
    label,
    icon,
    run: () => session.open(sheet),
  });
  const actions = actionsAt(session, square);
  if (session.canAct.value) actions.push({ label: "End turn", icon: hourglass, run: () => askToEndTurn(session) });
  actions.push(opens("Research", ART.lab, { kind: "research" }), opens("Cities", ART.city, { kind: "empire" }));
  if (FLAGS.some((number) => orders.flag(number))) actions.push(opens("Go to a flag", flag, { kind: "go-to-flag" }));
  if (mode === "live") actions.push(opens("Set a flag", flag, { kind: "set-flag" }));

  function choose(action: Action) {
    session.open(null);
    action.run();
  }

  return (
    <Dialog title={`Orders at ${spell(square)}`} class="cb-sheet" onClose={() => session.open(null)}>
      <div class="cb-list">
        {actions.map((action) => (
          <Button key={action.label} icon={action.icon} onClick={() => choose(action)}>
            {action.label}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}

export function SetFlag({ session }: { session: Session }) {
  const square = session.pointer.cursor.value;
  function plant(number: number) {
    void session.command(async () => {
      await session.orders.setFlag(number, square);
      toast(`Flag ${number} is at ${spell(square)}.`);
    });
  }
  return <Flags session={session} title={`Set a flag at ${spell(square)}`} offered={FLAGS} onChoose={plant} />;
}

export function GoToFlag({ session }: { session: Session }) {
  const { orders, pointer } = session;
  const go = (number: number) => pointer.lookAt(orders.flag(number) ?? pointer.cursor.value);
  return (
    <Flags
      session={session}
      title="Go to a flag"
      offered={FLAGS.filter((number) => orders.flag(number))}
      onChoose={go}
    />
  );
}

function Flags({
  session,
  title,
  offered,
  onChoose,
}: {
  session: Session;
  title: string;
  offered: number[];
  onChoose(number: number): void;
}) {
  function choose(number: number) {
    session.open(null);
    onChoose(number);
  }
  return (
    <Dialog title={title} class="cb-sheet" onClose={() => session.open(null)}>
      <div class="cb-flags">
        {FLAGS.map((number) => {
          const square = session.orders.flag(number);
          return (
            <Button key={number} disabled={!offered.includes(number)} onClick={() => choose(number)}>
              Flag {number} <small class="muted">{square ? spell(square) : "not set"}</small>
            </Button>
          );
        })}
      </div>
    </Dialog>
  );
}
