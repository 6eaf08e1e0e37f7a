import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { BoardProps, GameModule, Remark } from "../contract";
import { announce } from "../device/announce";
import { mediaSignal } from "../device/appearance";
import { playSound } from "../device/sound";
import { useAction } from "../net/hooks";
import { Button } from "../parts/Button";
import { Dialog } from "../parts/Dialog";
import { Glyph } from "../parts/Icon";
import { SeatName } from "../parts/SeatBadge";
import { toast } from "../parts/Toasts";
import { nameOf } from "../words";

const REFEREE = 0;
const PREVIEW_LETTERS = 120;
const hasRoomBeside = mediaSignal("(min-width: 960px)");

interface TalkButtonProps {
  module: GameModule;
  board: BoardProps;
  open: boolean;
  onClick(): void;
}

/** Counts what has been said since the panel was last open, and shows each new line in passing. */
export function TalkButton({ module, board, open, onClick }: TalkButtonProps) {
  const { talk, seat } = board;
  const [read, setRead] = useState(talk.length);
  const heard = useRef(talk.length);
  const isOthers = (remark: Remark) => remark.seat !== seat || remark.seat === REFEREE;
  const isInSight = (remark: Remark) => open || module.showsRemark?.(remark, board);
  const unread = talk.slice(read).filter((remark) => isOthers(remark) && !isInSight(remark)).length;

  useEffect(() => {
    const news = talk.slice(heard.current).filter(isOthers);
    heard.current = talk.length;
    // Muting a seat shortens the talk.
    if (open || read > talk.length) setRead(talk.length);
    // A sound would tell everyone round a real table who is being whispered to.
    if (news.some((remark) => remark.to === null)) playSound("talk");
    for (const remark of news) (isInSight(remark) ? announce : toast)(inPassing(board, remark));
  }, [talk.length, open]);

  return (
    <Button
      kind="quiet"
      class="button-square"
      label={unread ? `Talk, ${unread} new` : "Talk"}
      aria-expanded={open}
      onClick={onClick}
    >
      <Glyph name="talk" />
      {unread > 0 && <span class="unread">{unread}</span>}
    </Button>
  );
}

function inPassing({ players }: BoardProps, { seat, to, text }: Remark): string {
  const letters = [...text];
  const words = letters.length > PREVIEW_LETTERS ? `${letters.slice(0, PREVIEW_LETTERS).join("")}…` : text;
  return seat === REFEREE ? text : `${nameOf(players, seat)}${to ? " whispers" : ""}: ${words}`;
}

interface TalkProps {
  module: GameModule;
  board: BoardProps;
  canSpeak: boolean;
  to: number | null;
  onAddress(to: number | null): void;
  onClose(): void;
}

export function Talk(props: TalkProps) {
  const content = (
    <>
      <Lines {...props} />
      {props.canSpeak ? <Composer {...props} /> : <p class="muted small">Only players still in the match can talk.</p>}
    </>
  );
  if (!hasRoomBeside.value) {
    return (
      <Dialog title="Table talk" class="talk-sheet" onClose={props.onClose}>
        {content}
      </Dialog>
    );
  }
  return (
    <section class="side talk" aria-label="Table talk" onKeyDown={(event) => event.stopPropagation()}>
      <div class="side-head">
        <h2>Table talk</h2>
        <Button kind="quiet" glyph="close" label="Close" onClick={props.onClose} />
      </div>
      {content}
    </section>
  );
}

function Lines({ module: { RemarkAction }, board }: TalkProps) {
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => list.current?.scrollTo(0, list.current.scrollHeight), [board.talk.length]);
  const name = (seat: number) => (seat === board.seat ? "you" : nameOf(board.players, seat));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and the keyboard must be able to do that
    <ol class="plain-list talk-lines" ref={list} tabIndex={0} aria-label="What has been said">
      {board.talk.length === 0 && <li class="remark-referee">Nobody has said a word.</li>}
      {board.talk.map((remark, index) => (
        <li key={index} class={remarkClass(remark, board.seat)}>
          {remark.seat !== REFEREE && (
            <div class="remark-from small">
              <SeatName seat={remark.seat} name={nameOf(board.players, remark.seat)} />
              {remark.to !== null && <em class="muted">whispers to {name(remark.to)}</em>}
            </div>
          )}
          <p dir="auto">{remark.text}</p>
          {remark.tag !== null && RemarkAction && <RemarkAction {...board} remark={remark} />}
        </li>
      ))}
    </ol>
  );
}

function remarkClass({ seat, to }: Remark, reader: number): string {
  if (seat === REFEREE) return "remark-referee";
  return `remark ${seat === reader ? "remark-mine" : ""} ${to === null ? "" : "remark-whisper"}`;
}

function Composer({ board, to, onAddress }: TalkProps) {
  const [text, setText] = useState("");
  const field = useRef<HTMLInputElement>(null);
  const { busy, run } = useAction();
  useLayoutEffect(() => {
    // On a phone this would raise the keyboard over what the player came to read.
    if (hasRoomBeside.value) field.current?.focus();
  }, []);

  function send(event: Event) {
    event.preventDefault();
    if (busy || text.trim() === "") return;
    void run(async () => {
      await board.say(text, to);
      setText((typed) => (typed.startsWith(text) ? typed.slice(text.length) : typed));
    });
  }

  return (
    <form class="composer" onSubmit={send}>
      {(board.players.length > 2 || to !== null) && (
        <select
          aria-label="Who hears"
          value={to ?? ""}
          onChange={(event) => onAddress(Number(event.currentTarget.value) || null)}
        >
          <option value="">To everyone</option>
          {board.players
            .filter(({ seat }) => seat !== board.seat)
            .map(({ seat, name }) => (
              <option key={seat} value={seat}>
                Whisper to {name}
              </option>
            ))}
        </select>
      )}
      <input
        ref={field}
        aria-label="Message"
        placeholder={to === null ? "Say something" : "Whisper"}
        enterKeyHint="send"
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <Button type="submit" glyph="send" label="Send" />
    </form>
  );
}
