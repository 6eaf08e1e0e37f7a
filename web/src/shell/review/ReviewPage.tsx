import { useMemo, useState } from "preact/hooks";
import type { Analysis, MatchDocument } from "../../generated/server";
import { type BoardProps, SPECTATOR } from "../contract";
import { Bar } from "../match/Bar";
import { loadMatch } from "../match/MatchPage";
import { headline } from "../match/outcome";
import { Coloured, Stage } from "../match/Stage";
import { api } from "../net/api";
import { useLoad } from "../net/hooks";
import { downloadRecord } from "../net/matches";
import { Pending } from "../pages/problems";
import { Button, LinkButton } from "../parts/Button";
import { Field } from "../parts/fields";
import { showError } from "../parts/Toasts";
import { Waiting } from "../parts/Waiting";
import { useTitle } from "../router";
import { seated } from "../words";
import { Controls, StepList } from "./Controls";
import { loadTimeline, type Moment, type Timeline } from "./timeline";

const refuse = () => Promise.reject(new Error("This is a review: the match is over."));
const NOTHING = { legal: [], talk: [], notes: {}, turn: null, paused: false, hint: null };
const NO_ACTIONS = { play: refuse, say: refuse, saveNotes: refuse, runOrders: refuse, openTalk() {} };

async function loadReview(id: string) {
  const [loaded, match] = await Promise.all([loadMatch(id), api<MatchDocument>("GET", `/matches/${id}?since=-1`)]);
  const [seat = null, ...more] = loaded.summary.seats;
  return { ...loaded, match, first: await loadTimeline(id, more.length === 0 ? seat : null) };
}

export function ReviewPage({ id }: { id: string }) {
  const loading = useLoad(() => loadReview(id), [id]);
  return loading.value ? <Reviewer {...loading.value} /> : <Pending loading={loading} words="Replaying the match…" />;
}

function Reviewer({ game, module, match, first }: Awaited<ReturnType<typeof loadReview>>) {
  const [timeline, setTimeline] = useState(first);
  const [wanted, setWanted] = useState(first.audience);
  const switching = useLoad(async () => (wanted === first.audience ? first : loadTimeline(match.id, wanted)), [wanted]);
  if (switching.value && switching.value !== timeline) setTimeline(switching.value);

  const { step, jumps, fresh, markShown, goTo } = useCursor(timeline);
  const { view, toAct, told } = timeline.moments[step] as Moment;
  const players = useMemo(() => seated(match.players, match.local), [match]);
  const steps = useMemo(() => timeline.moments.map((moment) => moment.move), [timeline]);
  const events = useMemo(() => timeline.events.slice(0, told), [timeline, told]);
  const wantsAnalysis = game.has_analysis && module.ReviewExtra !== undefined;
  const analysis = useLoad(
    async () => (wantsAnalysis ? api<Analysis>("GET", `/matches/${match.id}/analysis`) : null),
    [],
  );
  useTitle(`Review · ${game.title}`);

  const board: BoardProps = {
    ...NOTHING,
    ...NO_ACTIONS,
    matchId: match.id,
    mode: "review",
    revealed: timeline.audience === null,
    seat: timeline.audience ?? SPECTATOR,
    local: match.local,
    extras: match.extras,
    ranks: step === steps.length - 1 ? match.ranks : null,
    story: timeline.story.slice(0, told),
    view,
    toAct,
    players,
    events,
    fresh,
    markShown,
  };

  return (
    <Coloured module={module} position={board}>
      <div class="table">
        <Bar title={game.title} status={`Review · ${headline({ players, ranks: match.ranks }, SPECTATOR)}`}>
          <Button
            kind="quiet"
            glyph="download"
            label="Download the record"
            onClick={() => downloadRecord(match.id).catch(showError)}
          />
          <LinkButton kind="quiet" glyph="close" label="Back to the result" href={`/match/${match.id}`} />
        </Bar>
        <main class="table-main review">
          <Stage key={`${timeline.audience} ${jumps}`} module={module} board={board} />
          <Controls step={step} steps={steps} players={players} isSettled={fresh.length === 0} goTo={goTo} />
          <section class="side review-side" aria-label="About this match">
            <Field label="See it as">
              <select value={wanted ?? ""} onChange={(event) => setWanted(Number(event.currentTarget.value) || null)}>
                <option value="">{game.has_secrets ? "Everything shown" : "A spectator"}</option>
                {players.map(({ seat, name }) => (
                  <option key={seat} value={seat}>
                    {name}
                  </option>
                ))}
              </select>
            </Field>
            {Boolean(switching.error) && <Waiting loading={switching} />}
            {Boolean(analysis.error) && <Waiting loading={analysis} />}
            {module.ReviewExtra && (
              <module.ReviewExtra
                {...board}
                step={step}
                steps={steps}
                goTo={goTo}
                result={match.ranks ?? []}
                analysis={analysis.value?.positions ?? null}
              />
            )}
            <StepList step={step} steps={steps} goTo={goTo} />
          </section>
        </main>
      </div>
    </Coloured>
  );
}

/** Where the review stands. A step forward is played out; any other move is a jump, which draws the board anew. */
function useCursor(timeline: Timeline) {
  const [cursor, setCursor] = useState({ step: 0, jumps: 0, unshown: 0, of: timeline });
  const last = timeline.moments.length - 1;
  const step = Math.min(cursor.step, last);
  const told = timeline.moments[step]?.told ?? 0;
  const unshown = cursor.of === timeline ? cursor.unshown : 0;
  const fresh = useMemo(() => timeline.events.slice(told - unshown, told), [timeline, told, unshown]);

  function goTo(target: number) {
    const next = Math.max(0, Math.min(last, target));
    if (next === step) return;
    const playsOut = next === step + 1;
    setCursor({
      step: next,
      // Stepping on before the board has finished cuts its playing short.
      jumps: cursor.jumps + (playsOut && unshown === 0 ? 0 : 1),
      unshown: playsOut ? (timeline.moments[next]?.told ?? 0) - told : 0,
      of: timeline,
    });
  }

  function markShown(count = unshown) {
    const left = Math.max(0, unshown - count);
    setCursor((now) => (now.step === cursor.step && left < now.unshown ? { ...now, unshown: left } : now));
  }

  return { step, jumps: cursor.jumps, fresh, markShown, goTo };
}
