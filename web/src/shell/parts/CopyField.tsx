import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { Button } from "./Button";
import { toast } from "./Toasts";

interface CopyProps {
  text: string;
  /** The kind of thing that it is, such as "Link". */
  what: string;
  label?: string;
  /** More buttons. */
  children?: ComponentChildren;
}

export function CopyField({ text, what, label = what, children }: CopyProps) {
  const field = useRef<HTMLInputElement>(null);

  async function copy() {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      // Plain http has no clipboard, but the old command still works there.
      if (!document.execCommand("copy")) return toast(`The ${what.toLowerCase()} is selected: copy it from there.`);
    }
    toast(`${what} copied.`);
  }

  return (
    <div class="share-text">
      <input ref={field} readOnly value={text} aria-label={label} onClick={() => field.current?.select()} />
      <Button glyph="copy" onClick={copy}>
        Copy
      </Button>
      {children}
    </div>
  );
}
