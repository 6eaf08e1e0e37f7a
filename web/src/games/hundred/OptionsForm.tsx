import type { Options } from "../../generated/hundred";
import { Choices, Field, type OptionsProps } from "../../shell";
import { ENDINGS } from "./words";

const USUAL_ROUNDS = 20;

export function OptionsForm({ options, onChange, seats }: OptionsProps) {
  const { ending = "auto", round_limit = USUAL_ROUNDS } = options as Partial<Options>;
  const tooFew = ending === "last-two" && seats < 3 ? " It needs three players or more." : "";
  return (
    <div class="stack">
      <Choices<Options["ending"]>
        label="Ending"
        hint={`${ENDINGS[ending]}.${tooFew}`}
        value={ending}
        choices={[
          ["auto", "Usual"],
          ["last-one", "Last one"],
          ["last-two", "Last two"],
          ["first-out", "First out"],
        ]}
        onChange={(value) => onChange({ ...options, ending: value })}
      />
      <Field label="Rounds" hint="From 1 to 100. If the game lasts that long, points are counted.">
        <input
          type="number"
          min={1}
          max={100}
          required
          defaultValue={round_limit}
          onChange={({ currentTarget }) => {
            const rounds = currentTarget.value === "" ? USUAL_ROUNDS : currentTarget.valueAsNumber;
            onChange({ ...options, round_limit: rounds });
          }}
        />
      </Field>
    </div>
  );
}
