import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button, LineChart, LinkButton, loadTimeline, reasonOf, reducedMotion, useLoad } from "../../../shell";
import { colourOf } from "../colours";
import { extentOf, type Pen } from "../map/layout";
import { drawOverview } from "../map/overview";
import { sceneOf } from "../map/scene";
import { TOP_TECHNOLOGY } from "../rules";
import { GAME, type Known, type View } from "../types";
import "./history.css";

const WIDTH = 960;
const WHOLE_MS = 9000;
const SLOWEST_ROUND_MS = 400;

/** The end screen's time-lapse and charts, from the match with every secret shown. */
export function History(known: Known) {
  const { value: rounds, error } = useLoad(() => loadRounds(known.matchId), [known.matchId]);
  return (
    <>
      {error !== undefined && <p role="alert">{reasonOf(error)}</p>}
      {!error && !rounds && <p class="muted">Drawing the history of the war…</p>}
      {rounds && <Chronicle known={known} rounds={rounds} />}
      <LinkButton href={`/game/${GAME}`}>Main menu</LinkButton>
    </>
  );
}

/** The opening, and then the world as each round ended. */
async function loadRounds(matchId: string): Promise<View[]> {
  const views = (await loadTimeline(matchId)).moments.map((moment) => moment.view as View);
  return views.filter((view, index) => view.round !== views[index - 1]?.round || index === views.length - 1);
}

function Chronicle({ known, rounds }: { known: Known; rounds: View[] }) {
  const last = rounds.length - 1;
  const [round, setRound] = useState(reducedMotion.value ? last : 0);
  const [isPlaying, setPlaying] = useState(!reducedMotion.value);

  useEffect(() => {
    if (!isPlaying) return;
    const timer = setTimeout(
      () => (round < last ? setRound(round + 1) : setPlaying(false)),
      Math.min(SLOWEST_ROUND_MS, WHOLE_MS / last),
    );
    return () => clearTimeout(timer);
  }, [isPlaying, round]);

  function goTo(picked: number) {
    setPlaying(false);
    setRound(picked);
  }

  function toggle() {
    if (round === last) setRound(0);
    setPlaying(!isPlaying);
  }

  const chart = (figure: "cities" | "technology") => ({
    series: known.players.map(({ seat, name }) => ({
      seat,
      name,
      values: rounds.map((view) => view.revealed?.standings[seat - 1]?.[figure] ?? null),
    })),
    xLabel: "Round",
    height: 150,
    current: round,
    onPick: goTo,
  });

  return (
    <>
      <WorldMap known={known} view={rounds[round] as View} />
      <div class="cb-scrubber">
        <Button
          size="small"
          glyph={isPlaying ? "pause" : "play"}
          label={isPlaying ? "Pause" : "Play the time-lapse"}
          onClick={toggle}
        />
        <input
          type="range"
          aria-label="Round"
          min={0}
          max={last}
          value={round}
          onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
        />
        <span>{round ? `Round ${round}` : "The start"}</span>
      </div>
      <div class="cb-charts">
        <LineChart title="Cities" {...chart("cities")} />
        <LineChart title="Technology" range={[0, TOP_TECHNOLOGY]} {...chart("technology")} />
      </div>
    </>
  );
}

function WorldMap({ known, view }: { known: Known; view: View }) {
  const element = useRef<HTMLCanvasElement>(null);
  const extent = extentOf(view.settings);
  useLayoutEffect(() => {
    drawOverview(element.current?.getContext("2d") as Pen, view, sceneOf(view), (seat) => colourOf(known, seat));
  }, [view]);
  return (
    <canvas
      ref={element}
      class="cb-time-lapse"
      width={WIDTH}
      height={Math.round((WIDTH * extent.y) / extent.x)}
      role="img"
      aria-label="Time-lapse of the map"
    />
  );
}
