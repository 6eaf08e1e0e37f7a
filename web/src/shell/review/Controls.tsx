import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Player, ReviewProps, Step } from "../contract";
import { Button } from "../parts/Button";
import { SeatBadge } from "../parts/SeatBadge";
import { nameOf, spelled } from "../words";

const AUTOPLAY_MS = 900;

type Stepping = Pick<ReviewProps, "step" | "steps" | "goTo">;

export function Controls({
  step,
  steps,
  goTo,
  players,
  isSettled,
}: Stepping & { players: Player[]; isSettled: boolean }) {
  const last = steps.length - 1;
  const [wantsPlay, setWantsPlay] = useState(false);
  const playing = wantsPlay && step < last;
  const move = steps[step];

  function jump(target: number) {
    setWantsPlay(false);
    goTo(target);
  }

  function togglePlay() {
    if (step === last) goTo(0);
    setWantsPlay(!playing);
  }

  useEffect(() => {
    const timer = playing && isSettled ? setTimeout(() => goTo(step + 1), AUTOPLAY_MS) : undefined;
    return () => clearTimeout(timer);
  }, [playing, isSettled, step, steps]);

  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent) {
      const target = { ArrowLeft: step - 1, ArrowRight: step + 1, Home: 0, End: last }[event.key];
      const isTaken = event.target instanceof Element && event.target.closest(".stage, input, select");
      if (target === undefined || isTaken || event.altKey || event.defaultPrevented) return;
      event.preventDefault();
      jump(target);
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });

  return (
    <section class="review-controls" aria-label="Steps">
      <p class="review-move" aria-live="polite">
        <span class="muted">
          {step} / {last}
        </span>{" "}
        {stepWords(move, players)}
      </p>
      <input
        type="range"
        aria-label="Step"
        min={0}
        max={last}
        value={step}
        onInput={(event) => jump(event.currentTarget.valueAsNumber)}
      />
      <div class="review-buttons">
        <Button glyph="first" label="First step" onClick={() => jump(0)} />
        <Button glyph="back" label="Previous step" onClick={() => jump(step - 1)} />
        <Button glyph={playing ? "pause" : "play"} label={playing ? "Pause" : "Play through"} onClick={togglePlay} />
        <Button kind="primary" glyph="forward" label="Next step" onClick={() => jump(step + 1)} />
        <Button glyph="last" label="Last step" onClick={() => jump(last)} />
      </div>
    </section>
  );
}

function stepWords(step: Step | null | undefined, players: Player[]): string {
  if (!step) return "The opening position";
  if (step.phase) return phaseWords(step.phase);
  // Another seat's move is not spelled out, since it may hold a secret. The board shows what was seen of it.
  return step.move === null ? `${nameOf(players, step.seat)} moves` : `${nameOf(players, step.seat)}: ${step.move}`;
}

/** `2 orders` as "Round 2: orders", or its number would run into the step's. */
function phaseWords(phase: string): string {
  return spelled(phase.replace(/^(\d+) (?=\D)/, "round $1: "));
}

export function StepList({ step, steps, goTo }: Stepping) {
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    // Not scrollIntoView, which on a phone would scroll the board out of sight.
    const row = list.current?.querySelector<HTMLElement>('[aria-current="true"]');
    list.current?.scrollTo(0, (row?.offsetTop ?? 0) - list.current.clientHeight / 2);
  }, [step]);

  return (
    <ol class="plain-list step-list" ref={list} aria-label="Moves">
      {steps.map(
        (move, index) =>
          move && (
            <li key={index}>
              <button
                type="button"
                aria-current={index === step}
                tabIndex={index === (step || 1) ? 0 : -1}
                onClick={() => goTo(index)}
              >
                <span class="muted">{index}</span>
                {!move.phase && <SeatBadge seat={move.seat} size="1.25em" />}
                {move.phase ? phaseWords(move.phase) : (move.move ?? <em class="muted">moves</em>)}
              </button>
            </li>
          ),
      )}
    </ol>
  );
}
