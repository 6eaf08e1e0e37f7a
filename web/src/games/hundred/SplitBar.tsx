import type { Split } from "../../generated/hundred";
import { Icon } from "../../shell";
import * as icons from "./icons";
import { PARTS, total } from "./split";
import { count } from "./words";

/** A split as one bar, with its three figures under it. */
export function SplitBar({ split }: { split: Split }) {
  return (
    <span class="hundred-split">
      <span class="hundred-split-bar">
        {PARTS.map((part) => (
          <span key={part} data-part={part} style={{ width: `${(100 * split[part]) / total(split)}%` }} />
        ))}
      </span>
      <span class="hundred-split-figures">
        {PARTS.map((part) => (
          <span key={part} data-part={part}>
            <Icon path={icons.part[part]} /> {count(split[part])} {part}
          </span>
        ))}
      </span>
    </span>
  );
}
