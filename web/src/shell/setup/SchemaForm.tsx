import { useState } from "preact/hooks";
import type { OptionsProps } from "../contract";
import { Choices, Field, Switch } from "../parts/fields";
import { spelled } from "../words";
import { type Control, controlsOf, readTyped, type Schema, writeTyped } from "./schema";

export function SchemaForm({ schema, options, onChange }: OptionsProps & { schema: Schema }) {
  function change(key: string, value: unknown) {
    const { [key]: _, ...others } = options;
    onChange(value === undefined ? others : { ...others, [key]: value });
  }
  return controlsOf(schema).map((control) => (
    <Option
      key={control.key}
      control={control}
      value={options[control.key]}
      onChange={(to) => change(control.key, to)}
    />
  ));
}

interface OptionProps {
  control: Control;
  value: unknown;
  onChange(value: unknown): void;
}

function Option({ control, value, onChange }: OptionProps) {
  const { kind, label, hint, usual, schema } = control;
  if (kind === "switch")
    return <Switch label={label} hint={hint} value={Boolean(value ?? usual)} onChange={onChange} />;
  if (kind !== "choice") return <TypedOption control={control} value={value} onChange={onChange} />;
  const choices = (schema.enum ?? []).map((choice) => [choice, spelled(String(choice))] as const);
  const unset = usual === null ? [[null, "Default"] as const] : [];
  return (
    <Choices<unknown>
      label={label}
      hint={hint}
      value={value ?? usual}
      choices={[...unset, ...choices]}
      onChange={(choice) => onChange(choice ?? undefined)}
    />
  );
}

function TypedOption({ control: { kind, label, hint, usual, schema }, value, onChange }: OptionProps) {
  const [text, setText] = useState(writeTyped(value ?? usual));

  function type(typed: string) {
    setText(typed);
    onChange(kind === "text" ? typed || undefined : readTyped(typed));
  }

  return (
    <Field label={label} hint={hint}>
      <input
        value={text}
        placeholder={writeTyped(usual)}
        inputMode={schema.type === "integer" && (schema.minimum ?? -1) >= 0 ? "numeric" : "text"}
        autocapitalize="off"
        spellcheck={false}
        onInput={(event) => type(event.currentTarget.value)}
      />
    </Field>
  );
}
