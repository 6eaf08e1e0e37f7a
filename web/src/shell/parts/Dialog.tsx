import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "./Button";

interface DialogProps {
  title: string;
  /** Called on Escape, the close button or a tap outside. Stop rendering the dialog to close it. */
  onClose(): void;
  wide?: boolean;
  class?: string;
  children: ComponentChildren;
}

/** A modal that is open while it is rendered: centred on a desktop, a sheet from the bottom on a phone. */
export function Dialog({ title, onClose, wide, class: extra = "", children }: DialogProps) {
  const element = useRef<HTMLDialogElement>(null);
  const pressedOutside = useRef(false);
  const titleId = useId();

  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    // Closing, unlike removal, gives the focus back to where it was.
    return () => dialog?.close();
  }, []);

  return (
    <dialog
      ref={element}
      class={`dialog ${wide ? "dialog-wide" : ""} ${extra}`}
      aria-labelledby={titleId}
      onCancel={(event) => {
        if (event.target !== element.current) return;
        event.preventDefault();
        onClose();
      }}
      // Keys pressed here are not for the board behind.
      onKeyDown={(event) => event.stopPropagation()}
      onPointerDown={(event) => {
        pressedOutside.current = event.target === element.current;
      }}
      onClick={(event) => pressedOutside.current && event.target === element.current && onClose()}
    >
      <div class="dialog-head">
        <h2 id={titleId}>{title}</h2>
      </div>
      <div class="dialog-body">{children}</div>
      <Button class="dialog-close" kind="quiet" glyph="close" label="Close" onClick={onClose} />
      <div class="visually-hidden" aria-live="polite" data-announcer />
    </dialog>
  );
}

interface Question {
  title: string;
  text: string;
  /** The words on the button that agrees. */
  yes: string;
  danger?: boolean;
}

const asked = signal<(Question & { answer(agreed: boolean): void }) | null>(null);

/** Asks before something that cannot be undone. */
export function confirm(question: Question): Promise<boolean> {
  asked.value?.answer(false);
  return new Promise((resolve) => {
    function answer(agreed: boolean) {
      asked.value = null;
      resolve(agreed);
    }
    asked.value = { ...question, answer };
  });
}

export function Confirmation() {
  if (!asked.value) return null;
  const { title, text, yes, danger, answer } = asked.value;
  return (
    <Dialog title={title} onClose={() => answer(false)}>
      <p>{text}</p>
      <div class="dialog-actions">
        <Button onClick={() => answer(false)}>Cancel</Button>
        <Button kind={danger ? "danger" : "primary"} onClick={() => answer(true)}>
          {yes}
        </Button>
      </div>
    </Dialog>
  );
}
