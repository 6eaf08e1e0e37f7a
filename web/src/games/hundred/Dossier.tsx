import type { Page } from "../../generated/hundred";
import { Icon } from "../../shell";
import * as icons from "./icons";
import { SplitBar } from "./SplitBar";
import { expectedInterest, total } from "./split";
import type { Report, Table } from "./table";
import { count, namesOf, orderText, pointsText, reportText, robbedText, signed } from "./words";

/** A seat's private notices and spy reports, the latest round first. */
export function Dossier({ table }: { table: Table }) {
  const pages = table.view.dossier.toReversed();
  return (
    <section class="hundred-dossier panel" aria-labelledby="hundred-dossier">
      <h2 id="hundred-dossier">Your dossier</h2>
      {pages.length === 0 && (
        <p class="small muted">
          What you learn each round is kept here, for your eyes only: thefts, help and what your spies saw.
        </p>
      )}
      {pages.map((page) => (
        <details key={page.round} open={page.reports.some((report) => report.type === "spied") || undefined}>
          <summary>
            <span>Round {page.round}</span>
            <Marks table={table} page={page} />
            <Change by={page.points_after - total(page.order.split)} />
            <b>{count(page.points_after)}</b>
          </summary>
          <p class="small muted">
            Your order: {orderText(table, page.order)}.
            {page.ties.allies.length > 0 && ` Allied with ${namesOf(table, page.ties.allies)}.`}
            {page.ties.suitors.length > 0 && ` Named in vain by ${namesOf(table, page.ties.suitors)}.`}
          </p>
          <SplitBar split={page.order.split} />
          <Notices table={table} page={page} />
        </details>
      ))}
    </section>
  );
}

export function Notices({ table, page }: { table: Table; page: Page }) {
  const interest = expectedInterest(page.order);
  return (
    <ul class="hundred-notices plain-list">
      {page.missing > 0 && (
        <li data-tone="bad">
          <Icon path={icons.action.steal} />
          <span>{robbedText(page)}</span>
        </li>
      )}
      {page.reports.map((report) => (
        <li key={report.seat} data-tone={toneOf(table, report)}>
          <Icon path={iconOf(report)} />
          <span>
            {reportText(table, report)}
            {report.type === "spied" && <SplitBar split={report.split} />}
          </span>
        </li>
      ))}
      {page.missing === 0 && (interest > 0 || page.reports.length === 0) && (
        <li>
          <Icon path={icons.part.bank} />
          <span>{interest ? `The bank paid you ${pointsText(interest)}.` : "A quiet round, as far as you know."}</span>
        </li>
      )}
    </ul>
  );
}

export function Change({ by }: { by: number }) {
  if (by === 0) return null;
  return <span class={`hundred-change ${by > 0 ? "hundred-good" : "hundred-bad"}`}>{signed(by)}</span>;
}

function Marks({ table, page }: { table: Table; page: Page }) {
  return (
    <span class="hundred-marks">
      {page.missing > 0 && (
        <span data-tone="bad">
          <Icon path={icons.action.steal} label="robbed" />
        </span>
      )}
      {page.reports.slice(0, 4).map((report) => (
        <span key={report.seat} data-tone={toneOf(table, report)}>
          <Icon path={iconOf(report)} />
        </span>
      ))}
    </span>
  );
}

function iconOf(report: Report): string {
  if (report.type === "foiled") return icons.part.defence;
  return icons.action[({ stole: "steal", spied: "spy", defended: "defend", gave: "give" } as const)[report.type]];
}

function toneOf(table: Table, report: Report): "good" | "bad" | "plain" {
  if (report.type !== "foiled") return "good";
  return report.seat === table.view.seat ? "bad" : "plain";
}
