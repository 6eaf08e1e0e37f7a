import type { ButtonHTMLAttributes, ComponentChildren } from "preact";
import { Glyph, type GlyphName, Icon } from "./Icon";

interface ButtonLook {
  /** "primary" is brass: one to a screen. */
  kind?: "primary" | "plain" | "quiet" | "danger";
  size?: "small" | "normal" | "large";
  /** A game-icons path. */
  icon?: string;
  glyph?: GlyphName;
  /** The name of a button that shows only an icon. */
  label?: string;
  class?: string;
  children?: ComponentChildren;
}

type ButtonProps = ButtonLook & Omit<ButtonHTMLAttributes<HTMLButtonElement>, keyof ButtonLook>;

function buttonClass({ kind = "plain", size = "normal", class: extra = "", children }: ButtonLook): string {
  return `button button-${kind} button-${size} ${children === undefined ? "button-square" : ""} ${extra}`;
}

function ButtonFace({ icon, glyph, children }: ButtonLook) {
  return (
    <>
      {icon && <Icon path={icon} />}
      {glyph && <Glyph name={glyph} />}
      {children}
    </>
  );
}

export function Button(props: ButtonProps) {
  const { kind, size, icon, glyph, label, class: extra, children, ...attributes } = props;
  return (
    <button type="button" class={buttonClass(props)} aria-label={label} title={label} {...attributes}>
      <ButtonFace {...props} />
    </button>
  );
}

export function LinkButton(props: ButtonLook & { href: string; target?: "_blank" }) {
  return (
    <a class={buttonClass(props)} href={props.href} target={props.target} aria-label={props.label} title={props.label}>
      <ButtonFace {...props} />
    </a>
  );
}
