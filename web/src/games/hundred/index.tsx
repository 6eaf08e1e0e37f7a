import { useEffect, useRef } from "preact/hooks";
import type { GameEvent, View } from "../../generated/hundred";
import { type GameModule, type Remark, SPECTATOR } from "../../shell";
import { AcceptOffer } from "./AlliancePicker";
import { cue } from "./cues";
import { Desk } from "./Desk";
import { canName } from "./naming";
import { OpenTable } from "./OpenTable";
import { OptionsForm } from "./OptionsForm";
import { Reckoning } from "./Reckoning";
import { SharedScreen } from "./SharedScreen";
import type { Props, Table } from "./table";
import { endingText } from "./words";
import "./desk.css";
import "./sheet.css";
import "./screen.css";
import "./reckoning.css";

function Board(board: Props) {
  const { view } = board;
  const scroller = useRef<HTMLElement>(null);
  useEffect(() => cue(board), [board.fresh]);
  // A new phase's news is at the top, and the last tap was at the bottom.
  useEffect(() => scroller.current?.scrollTo(0, 0), [view.round, view.phase]);

  const Live = board.seat === SPECTATOR ? SharedScreen : Desk;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and a spectator's has nothing else to focus
    <section class="hundred" ref={scroller} aria-label="Hundred" tabIndex={0}>
      {view.secrets ? <OpenTable {...board} secrets={view.secrets} /> : <Live {...board} />}
    </section>
  );
}

function status({ view, seat, toAct }: Table): string | null {
  if (!toAct.includes(seat)) return null;
  return view.phase === "alliances" ? "Name your allies" : "Give your orders";
}

/** The picker shows offers and answers in place, and a toast for each would cover the round's news. */
function showsRemark({ tag, turn }: Remark, board: Props): boolean {
  return canName(board) && turn === board.turn && ["offer", "accept", "decline"].includes(tag ?? "");
}

export default {
  Board,
  layout: "full",
  showsPlayers: true,
  // The view has the whole dossier.
  history: 1,
  status,
  showsRemark,
  ending: endingText,
  OptionsForm,
  EndExtra: Reckoning,
  ReviewExtra: Reckoning,
  RemarkAction: AcceptOffer,
} satisfies GameModule<View, GameEvent>;
