import type { ComponentChildren } from "preact";
import { Icon } from "../../shell";
import * as icons from "./icons";
import type { Props } from "./table";
import { namesOf } from "./words";

interface SealBarProps {
  board: Props;
  sealed: boolean;
  summary: string;
  children: ComponentChildren;
}

/** The foot of a sheet. It stays in sight, with the choice in words and who has yet to make theirs. */
export function SealBar({ board, sealed, summary, children }: SealBarProps) {
  const others = board.toAct.filter((seat) => seat !== board.seat);
  const waiting = others.length ? `Yet to choose: ${namesOf(board, others, 3)}` : "Everyone else has chosen";
  return (
    <div class="hundred-seal-bar">
      {sealed && <Icon class="hundred-stamp" path={icons.seal} size={38} label="Sealed" />}
      <p>
        <b>{summary}</b>
        <small>{waiting}</small>
      </p>
      {children}
    </div>
  );
}
