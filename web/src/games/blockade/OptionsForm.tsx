import type { Options } from "../../generated/blockade";
import { Choices, type OptionsProps } from "../../shell";

const SIZES = [5, 6, 7, 8];
const STANDARD_SIZE = 8;

/** Offers the usual set-ups. Records and the API take any ranks that can be played. */
export function OptionsForm({ options, onChange }: OptionsProps) {
  const { size = STANDARD_SIZE, steps = "forward", ranks } = options as Partial<Options>;
  // On a smaller board the two third ranks would overlap or block each other.
  const roomForTwo = size >= 7;
  const lines = ranks?.length ?? (size === STANDARD_SIZE ? 2 : 1);
  const { ranks: _, ...withoutRanks } = options;

  return (
    <div class="stack">
      <Choices
        label="Board size"
        value={size}
        choices={SIZES.map((side) => [side, `${side} × ${side}`] as const)}
        onChange={(side) => onChange({ ...withoutRanks, size: side })}
      />
      {roomForTwo && (
        <Choices
          label="Pieces"
          hint={lines === 1 ? "One rank each is a bare race." : "Ranks 1 and 3: a siege before the race."}
          value={lines}
          choices={[
            [2, "Two ranks"],
            [1, "One rank"],
          ]}
          onChange={(chosen) => onChange({ ...options, ranks: chosen === 2 ? [1, 3] : [1] })}
        />
      )}
      <Choices
        label="Steps"
        value={steps}
        choices={[
          ["forward", "Straight or diagonal"],
          ["diagonal", "Diagonal only"],
        ]}
        onChange={(chosen) => onChange({ ...options, steps: chosen })}
      />
    </div>
  );
}
