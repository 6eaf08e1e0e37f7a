import { Icon } from "../../shell";
import { AlliancePicker } from "./AlliancePicker";
import { Change, Dossier, Notices } from "./Dossier";
import * as icons from "./icons";
import { OrderSheet } from "./OrderSheet";
import { Roll, StopCall } from "./Roll";
import { total } from "./split";
import { alliancesAreSettled, isPlaying, type Props, seatsWhere } from "./table";
import { count, namesOf, tiesText } from "./words";

/** One seat's private screen. */
export function Desk(board: Props) {
  const { view } = board;
  const Sheet = view.phase === "alliances" ? AlliancePicker : OrderSheet;
  const live = board.mode === "live";
  const phase = `${view.round} ${view.phase}`;
  return (
    <div class="hundred-desk">
      <div class="hundred-column">
        <Purse {...board} />
        <News key={`news ${phase}`} {...board} />
        {isPlaying(view) && <StopCall {...board} />}
        {!isPlaying(view) && <Farewell {...board} />}
        {live ? isPlaying(view) && <Sheet key={phase} {...board} /> : <Dossier table={board} />}
      </div>
      <div class="hundred-column">
        <Roll {...board} />
        {live && <Dossier table={board} />}
      </div>
    </div>
  );
}

function Purse({ view }: Props) {
  const last = view.dossier.at(-1);
  return (
    <div class="hundred-purse">
      <div>
        <p class="hundred-round">
          Round {view.round} <span class="muted">of {view.options.round_limit}</span>
        </p>
        <p class="eyebrow">
          {view.round === view.options.round_limit && "Final round · "}
          {view.phase}
        </p>
      </div>
      <p class="hundred-points" key={view.round}>
        {last && last.round === view.round - 1 && <Change by={last.points_after - total(last.order.split)} />}
        <Icon path={icons.part.bank} size="0.8em" label="Your points" />
        <b>{count(view.points)}</b>
      </p>
    </div>
  );
}

/** What the phase that has just closed brought. */
function News(board: Props) {
  const { view } = board;
  if (isPlaying(view) && alliancesAreSettled(view)) {
    const unreturned = view.ties.named.filter((seat) => !view.ties.allies.includes(seat));
    return (
      <div class="hundred-banner">
        <Icon class={view.ties.allies.length ? "hundred-good" : "muted"} path={icons.alliance} size={24} />
        <p>
          {tiesText(board, view.ties)}
          {unreturned.length > 0 && ` ${namesOf(board, unreturned, 4)} did not name you back.`}
        </p>
      </div>
    );
  }
  const page = view.dossier.at(-1);
  if (!page) return null;
  const gone = seatsWhere(view, (standing) => standing.out_in === page.round).filter((seat) => seat !== view.seat);
  return (
    <section class="hundred-news" data-robbed={page.missing > 0} aria-labelledby="hundred-news">
      <h2 id="hundred-news" class="eyebrow">
        What round {page.round} brought
      </h2>
      <Notices table={board} page={page} />
      {gone.length > 0 && (
        <p>
          <Icon path={icons.out} /> {namesOf(board, gone, 4)} {gone.length === 1 ? "is" : "are"} out.
        </p>
      )}
    </section>
  );
}

function Farewell({ view }: Props) {
  return (
    <section class="hundred-farewell panel">
      <Icon path={icons.out} size={56} />
      <h2>{view.standings[view.seat - 1]?.resigned ? "You have resigned" : "You are out"}</h2>
      <p class="muted">Stay to the end: every move is laid open then, and you will see who did what to you.</p>
    </section>
  );
}
