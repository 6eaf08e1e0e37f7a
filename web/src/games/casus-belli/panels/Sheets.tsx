import type { Session } from "../command/Session";
import { CitySheet } from "./CitySheet";
import { EmpireSheet } from "./EmpireSheet";
import { EndTurnSheet } from "./EndTurnSheet";
import { GoToFlag, OrdersMenu, SetFlag } from "./OrdersMenu";
import { ResearchSheet } from "./ResearchSheet";

const SHEETS = {
  orders: OrdersMenu,
  empire: EmpireSheet,
  research: ResearchSheet,
  "end-turn": EndTurnSheet,
  "set-flag": SetFlag,
  "go-to-flag": GoToFlag,
};

/** Whichever sheet is open. */
export function Sheets({ session }: { session: Session }) {
  const sheet = session.sheet.value;
  if (!sheet) return null;
  if (sheet.kind === "city") return <CitySheet session={session} square={sheet.square} />;
  const Open = SHEETS[sheet.kind];
  return <Open session={session} />;
}
