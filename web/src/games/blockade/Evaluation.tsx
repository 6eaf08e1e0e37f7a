import type { GameEvent, View } from "../../generated/blockade";
import { Button, LineChart, type ReviewProps } from "../../shell";
import { type Analysis, advantage, losingStep, tellOpinion, winnerOf } from "./opinions";
import { sideName } from "./words";

/** The review's graph, the engine's word on the position shown, and the move that lost. */
export function Evaluation({ analysis, steps, step, goTo }: ReviewProps<View, GameEvent>) {
  if (!analysis) return <p class="muted">The engine is going through the match…</p>;
  const analysed = analysis as readonly Analysis[];
  const last = steps.at(-1);
  const conceded = /^(resign|forfeit)$/.test(last?.move ?? "");
  const winner = winnerOf(last?.seat ?? 1, conceded, analysed.at(-1));
  // The last position is not analysed: its result is known.
  const result: Analysis = { lead: null, winner, plies: 0, best: null };
  const opinions = [...analysed, result];
  const losing = losingStep(conceded ? opinions.slice(0, -1) : opinions, steps, 3 - winner);

  function show(target: number) {
    // On a phone the board has scrolled out of sight by the time this button is reached.
    document.querySelector(".blockade-frame")?.scrollIntoView({ block: "nearest" });
    goTo(target);
  }

  return (
    <div class="stack blockade-evaluation">
      <LineChart
        title="Brass’s advantage"
        xLabel="Step"
        series={[{ name: "It", values: opinions.map(advantage) }]}
        range={[-100, 100]}
        current={step}
        marks={losing === null ? [] : [{ x: losing, label: "Losing move" }]}
        onPick={goTo}
      />
      <p class="small blockade-opinion">{tellOpinion(opinions[step] ?? result)}</p>
      {losing === null ? (
        <p class="small muted">The engine finds no move with which {sideName(3 - winner)} threw the match away.</p>
      ) : (
        <>
          <p class="small">
            {sideName(3 - winner)}’s losing move was <b>{steps[losing]?.move}</b>, at step {losing}. The engine prefers{" "}
            <b>{opinions[losing - 1]?.best}</b>.
          </p>
          <Button size="small" onClick={() => show(losing)}>
            Show the losing move
          </Button>
        </>
      )}
    </div>
  );
}
