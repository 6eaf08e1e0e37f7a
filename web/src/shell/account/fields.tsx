import { Field } from "../parts/fields";

interface PasswordProps {
  label?: string;
  /** True for one that is being chosen, which a password manager can then offer to make up. */
  isNew?: boolean;
  value: string;
  onChange(value: string): void;
}

export function PasswordField({ label = "Password", isNew, value, onChange }: PasswordProps) {
  return (
    <Field label={label} hint={isNew ? "At least 8 characters." : undefined}>
      <input
        type="password"
        autocomplete={isNew ? "new-password" : "current-password"}
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </Field>
  );
}
