import skull from "icon:death-skull";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Stepped } from "../../generated/blockade";
import { Icon } from "../../shell";
import { notate, toll } from "./words";

export function MoveList({ steps }: { steps: readonly Stepped[] }) {
  const frame = useRef<HTMLElement>(null);
  useLayoutEffect(() => frame.current?.scrollTo({ top: frame.current.scrollHeight }), [steps.length]);
  const rounds = Array.from({ length: Math.ceil(steps.length / 2) }, (_, at) => steps.slice(2 * at, 2 * at + 2));

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section class="blockade-moves" aria-label="Moves" tabIndex={0} ref={frame}>
      {steps.length === 0 && <p class="muted small">No moves yet.</p>}
      <ol class="plain-list">
        {rounds.map((round, at) => (
          <li key={at}>
            <span class="muted">{at + 1}.</span>
            {round.map((step) => (
              <Entry key={step.seat} step={step} latest={step === steps.at(-1)} />
            ))}
          </li>
        ))}
      </ol>
    </section>
  );
}

function Entry({ step, latest }: { step: Stepped; latest: boolean }) {
  const { killed, lost } = step;
  const cost = toll(killed, lost);
  return (
    <span class="blockade-move" aria-current={latest || undefined} title={cost}>
      {notate(step)}
      {killed.length > 0 && (
        <span class="blockade-kills" aria-hidden="true">
          <Icon path={skull} />
          {killed.length > 1 && killed.length}
        </span>
      )}
      {lost.length > 0 && (
        <span class="blockade-losses" aria-hidden="true">
          −{lost.length}
        </span>
      )}
      {cost && <span class="visually-hidden">, {cost}</span>}
    </span>
  );
}
