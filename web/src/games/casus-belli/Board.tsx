import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { Button } from "../../shell";
import { listenForKeys } from "./command/keypad";
import { pressKey, ZOOM_STEP } from "./command/keys";
import { Session } from "./command/Session";
import { beginTurn } from "./command/turn";
import { Guide } from "./guide/Guide";
import type { Camera } from "./map/Camera";
import { MapCanvas } from "./map/MapCanvas";
import { Minimap } from "./map/Minimap";
import { Ledger } from "./panels/Ledger";
import { Report } from "./panels/Report";
import { Result } from "./panels/Result";
import { isToBeSent, SendOn } from "./panels/SendOn";
import { Sheets } from "./panels/Sheets";
import { Status } from "./panels/Status";
import { TurnButtons } from "./panels/TurnButtons";
import type { Props } from "./types";
import "./board.css";
import "./panels/overlays.css";
import "./small.css";
import "./panels/sheets.css";

/** A jump in review mounts the board anew, and should not lose the place on the map. */
let reviewed: { matchId: string; camera: Camera } | undefined;

function sessionFor(props: Props): Session {
  if (props.mode === "live") return new Session(props);
  const session = new Session(props, reviewed?.matchId === props.matchId ? reviewed.camera : undefined);
  reviewed = { matchId: props.matchId, camera: session.camera };
  return session;
}

export function Board(props: Props) {
  const session = useMemo(() => sessionFor(props), []);
  useLayoutEffect(() => session.receive(props), [props]);
  useEffect(() => listenForKeys((key, event) => pressKey(session, key, event)), []);
  useEffect(() => () => session.playback.skip(), []);
  return <Table session={session} />;
}

function Table({ session }: { session: Session }) {
  const { camera, playback } = session;
  const props = session.props.value;
  const [isPlaying, isToSend] = [playback.isPlaying.value, isToBeSent(props)];
  useTurnStart(session);

  // The shell hands the device over once nothing is fresh, so a game by file keeps its last events until it is sent.
  useLayoutEffect(() => {
    if (props.fresh.length > 0 && !isPlaying && !isToSend) props.markShown();
  }, [props.fresh, isPlaying]);

  return (
    <div
      class="cb-board"
      data-round={props.view.round}
      data-ready={session.canAct.value && session.underWay.value === 0}
    >
      <Ledger session={session} />
      <Guide session={session} />
      <div class="cb-field">
        <MapCanvas session={session} />
        <div class="cb-corner">
          <Minimap session={session} />
          <Button size="small" glyph="minus" label="Zoom out" onClick={() => camera.zoomBy(1 / ZOOM_STEP)} />
          <Button size="small" glyph="plus" label="Zoom in" onClick={() => camera.zoomBy(ZOOM_STEP)} />
        </div>
        <Report session={session} />
        <Result session={session} />
        <div class="cb-dock">
          <Status session={session} />
          <TurnButtons session={session} />
        </div>
        {props.seat === 0 && !props.revealed && <p class="cb-veiled">The map is secret until the match is over.</p>}
      </div>
      <Sheets session={session} />
      {isToSend && !isPlaying && <SendOn board={props} />}
    </div>
  );
}

/** Once a round, as soon as the others' moves have been played back. */
function useTurnStart(session: Session): void {
  const begun = useMemo(() => new Set<number>(), []);
  const [canAct, { round }] = [session.canAct.value, session.view.value];
  useLayoutEffect(() => {
    if (!canAct || begun.has(round)) return;
    begun.add(round);
    beginTurn(session);
  }, [canAct, round]);
}
