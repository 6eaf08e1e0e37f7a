import { Button } from "./Button";

interface StepperProps {
  label: string;
  value: number;
  least: number;
  most: number;
  onChange(value: number): void;
}

export function Stepper({ label, value, least, most, onChange }: StepperProps) {
  const name = label.toLowerCase();
  return (
    <div class="stepper">
      <span class="field-label">{label}</span>
      <Button glyph="minus" label={`Fewer ${name}`} disabled={value <= least} onClick={() => onChange(value - 1)} />
      <output aria-label={label}>{value}</output>
      <Button glyph="plus" label={`More ${name}`} disabled={value >= most} onClick={() => onChange(value + 1)} />
    </div>
  );
}
