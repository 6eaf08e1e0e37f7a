import { useEffect, useMemo } from "preact/hooks";
import { announce, Button } from "../../../shell";
import type { Session } from "../command/Session";
import { reportOf, sinceLastTurn } from "../playback/report";

/** What happened while the player waited. It folds away as soon as they take up a unit. */
export function Report({ session }: { session: Session }) {
  const { playback, pointer, showsReport } = session;
  const { round } = session.view.value;
  const isDue = session.canAct.value;
  const { events, news } = useMemo(() => {
    const known = session.props.peek();
    const events = isDue ? sinceLastTurn(known) : [];
    return { events, news: reportOf(known, events) };
  }, [round, isDue]);

  useEffect(() => {
    if (news.length > 0) announce(news.map(({ text }) => text).join(" "));
  }, [news]);

  function replay() {
    const { events: told } = session.props.value;
    pointer.clear();
    const handOver = events.find((event) => event.type === "turn-began");
    if (handOver) playback.play(told.slice(told.indexOf(handOver)));
  }

  function show(on: boolean) {
    showsReport.value = on;
  }

  if (playback.isPlaying.value) {
    return (
      <Button class="cb-report-tab" size="small" glyph="last" onClick={() => playback.skip()}>
        Skip playback
      </Button>
    );
  }
  if (news.length === 0) return null;
  if (!showsReport.value)
    return (
      <Button class="cb-report-tab" size="small" onClick={() => show(true)}>
        Report
      </Button>
    );
  return (
    <section class="cb-report cb-card" aria-label="Report">
      <header>
        <h2 class="eyebrow">Since your last turn</h2>
        {events.some((event) => event.type === "stepped" || event.type === "fought") && (
          <Button size="small" kind="quiet" glyph="play" label="Play it back" onClick={replay} />
        )}
        <Button size="small" kind="quiet" glyph="close" label="Close the report" onClick={() => show(false)} />
      </header>
      <ul class="plain-list">
        {news.map(({ text, at, tone }, index) => (
          <li key={index} class={tone && `cb-${tone}`}>
            {at ? (
              <button type="button" onClick={() => pointer.lookAt(at)}>
                {text}
              </button>
            ) : (
              text
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}
