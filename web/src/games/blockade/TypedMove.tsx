import { useState } from "preact/hooks";
import { Button } from "../../shell";
import type { Hand } from "./useHand";

/** A box to type a move in. The board previews it as it is typed. */
export function TypedMove({ hand, example }: { hand: Hand; example: string | undefined }) {
  const [text, setText] = useState("");

  function type(typed: string) {
    setText(typed);
    const [origin = null, target = null] = typed.toLowerCase().match(/[a-h][1-8]/g) ?? [];
    hand.hold(origin);
    hand.aimAt(target);
  }

  async function submit(event: Event) {
    event.preventDefault();
    if (!text.trim() || hand.sending) return;
    // The next move may already be half typed by the time this one is accepted.
    if (await hand.send(text)) setText((now) => (now === text ? "" : now));
  }

  return (
    <form class="blockade-typed" onSubmit={submit}>
      <input
        aria-label="Type a move"
        placeholder={example ? `Type a move: ${example}` : "Type a move"}
        value={text}
        maxLength={20}
        autocomplete="off"
        autocapitalize="none"
        spellcheck={false}
        enterKeyHint="send"
        onInput={(event) => type(event.currentTarget.value)}
      />
      <Button type="submit" disabled={!hand.ready || !text.trim()}>
        Play
      </Button>
    </form>
  );
}
