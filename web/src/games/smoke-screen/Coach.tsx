/** Beside the review: each placement judged by what its player could know, apart from how it turned out. */
import type { GameEvent, View } from "../../generated/smoke-screen";
import { LineChart, type ReviewProps } from "../../shell";
import { type Coaching, chancesOf, choiceOf, percent, type Verdict, verdictOn } from "./coaching";
import { Mix } from "./Mix";
import { nameOf } from "./words";

type Review = ReviewProps<View, GameEvent>;
type Analysis = readonly (Coaching | null)[];

const VERDICTS: Record<Verdict, string> = {
  best: "A best move",
  fine: "A sound move",
  inaccuracy: "An inaccuracy",
  mistake: "A mistake",
  blunder: "A blunder",
};
/** A smaller change in the winning chance is not worth a remark. */
const SWING = 0.1;

export function Coach(review: Review) {
  const { step, steps, goTo } = review;
  const analysis = review.analysis as Analysis | null;
  if (!analysis) return <p class="muted">The coach is going through the match…</p>;
  const series = [1, 2].map((seat) => ({
    seat,
    name: nameOf(review, seat),
    values: chancesOf(seat, analysis, steps).map((chance) => (chance === null ? null : Math.round(chance * 100))),
  }));
  return (
    <section class="ss-coach" aria-label="Coach">
      {analysis.some((coaching) => coaching?.chance != null) && (
        <LineChart
          title="Winning chance, as each could tell,"
          xLabel="Move"
          {...{ series, range: [0, 100] as const, height: 130, current: step, onPick: goTo }}
        />
      )}
      <Slips review={review} analysis={analysis} />
      <Placement review={review} analysis={analysis} />
    </section>
  );
}

/** A way to the moves that cost the most. */
function Slips({ review, analysis }: { review: Review; analysis: Analysis }) {
  const slips = analysis.flatMap((coaching, index) => {
    const verdict = coaching && verdictOn(coaching, choiceOf(coaching, review.steps[index + 1]?.move));
    return verdict === "mistake" || verdict === "blunder" ? [{ step: index + 1, verdict }] : [];
  });
  if (slips.length === 0) return null;
  return (
    <p class="ss-slips">
      <span class="muted">Costly moves</span>
      {slips.map(({ step, verdict }) => (
        <button
          type="button"
          key={step}
          data-verdict={verdict}
          aria-label={`Move ${step}, a ${verdict}`}
          aria-current={step === review.step}
          onClick={() => review.goTo(step)}
        >
          {step}
          {verdict === "blunder" ? "??" : "?"}
        </button>
      ))}
    </p>
  );
}

function Placement({ review, analysis }: { review: Review; analysis: Analysis }) {
  const made = review.steps[review.step];
  const coaching = analysis[review.step - 1];
  if (!made) return <p class="muted">Step forward to see each placement judged by what its player could know.</p>;
  if (made.move === null) return <p class="muted">To hear the coach on this move, see it with everything shown.</p>;
  if (!coaching || made.move === "resign" || made.move === "forfeit") return null;
  const name = nameOf(review, coaching.seat);
  const played = choiceOf(coaching, made.move);
  const verdict = verdictOn(coaching, played);
  return (
    <>
      {verdict && coaching.chance !== null && played?.chance != null ? (
        <p data-verdict={verdict}>
          <b>{VERDICTS[verdict]}.</b> From what {name} could see, the best mix wins {percent(coaching.chance)} and this
          move {percent(played.chance)}. {sequel(review, analysis, played.chance)}
        </p>
      ) : (
        <p class="muted">The solver does not cover this round. These are the moves that a search prefers.</p>
      )}
      <Mix coaching={coaching} played={played} />
    </>
  );
}

/** What happened next that was not the mover's doing. */
function sequel({ step, steps }: Review, analysis: Analysis, expected: number): string {
  const seat = steps[step]?.seat;
  const next = analysis.slice(step).find((coaching) => coaching?.seat === seat)?.chance;
  if (next == null || Math.abs(next - expected) < SWING) return "";
  const cause = "that is the other side’s play and the luck of the smoke";
  return `By their next move it had ${next > expected ? "risen" : "fallen"} to ${percent(next)}: ${cause}.`;
}
