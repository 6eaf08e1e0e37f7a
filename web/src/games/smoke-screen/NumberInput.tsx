import { useState } from "preact/hooks";

interface NumberInputProps {
  value: number;
  min: number;
  max: number;
  /** For one that has no label round it. */
  label?: string;
  onChange(value: number): void;
}

/** Keeps what is typed while it has the focus, so that a number can be cleared on the way to another. */
export function NumberInput({ value, min, max, label, onChange }: NumberInputProps) {
  const [draft, setDraft] = useState<string | null>(null);
  return (
    <input
      type="number"
      inputMode="numeric"
      required
      {...{ min, max }}
      aria-label={label}
      value={draft ?? value}
      onInput={({ currentTarget: input }) => {
        setDraft(input.value);
        if (input.value !== "") onChange(input.valueAsNumber);
      }}
      onBlur={() => setDraft(null)}
    />
  );
}
