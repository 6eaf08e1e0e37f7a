import { useState } from "preact/hooks";
import { Button, SPECTATOR, seatColour } from "../../shell";
import { FallbackNote, HintButton } from "./Advice";
import { Castle } from "./Castle";
import { Field } from "./Field";
import { Hand, SmokeToggle } from "./Hand";
import { hint } from "./hints";
import { RoundScreen } from "./RoundScreen";
import { opponent } from "./scene";
import { useKeys } from "./useKeys";
import { useOrders } from "./useOrders";
import { type Props, type Show, useShow } from "./useShow";

export function Board(props: Props) {
  const { view, seat, mode, toAct, ranks } = props;
  const show = useShow(props);
  const orders = useOrders(props, show);
  const [hovered, setHovered] = useState<string | null>(null);
  const playing = seat !== SPECTATOR && mode === "live" && !ranks;
  useKeys(playing ? orders : { ...orders, hand: [] }, show);

  const { scene, phase } = show;
  const near = seat || 1;
  const placing = phase === "placing" || phase === "catching-up";
  const castle = (owner: number) => (
    <Castle
      {...{ scene, placing, seat: owner, options: view.options, cast: props }}
      side={owner === near ? "near" : "far"}
      awaited={phase === "placing" && toAct.includes(owner)}
    />
  );
  return (
    <div class="ss-board" data-phase={phase} data-ready={orders.ready} style={{ "--seat": seatColour(near) }}>
      <div class="ss-table">
        <FallbackNote {...props} />
        {castle(opponent(near))}
        <Field scene={scene} cast={props} near={near} orders={playing ? orders : null} hovered={hovered} />
        {castle(near)}
      </div>
      <div class="ss-tray" data-seated={seat !== SPECTATOR}>
        {phase === "round-screen" && show.battle ? (
          <RoundScreen battle={show.battle} cast={props} near={near} onClose={show.advance} />
        ) : (
          <>
            <p class="ss-hint">
              <span class="eyebrow">{roundWords(scene.round, view.options.round_limit)}</span>
              {hint(props, show, orders)}
            </p>
            {playing && placing && <HintButton board={props} ready={orders.ready} />}
            {playing && placing && <SmokeToggle orders={orders} />}
            {seat !== SPECTATOR && placing && <Hand orders={orders} live={playing} onHover={setHovered} />}
            <BattleButton show={show} canReplay={view.last_battle !== null} />
          </>
        )}
      </div>
    </div>
  );
}

/** The limit is named only once it is near enough to matter. */
function roundWords(round: number, limit: number): string {
  return limit - round < 5 ? `Round ${round} of ${limit}` : `Round ${round}`;
}

function BattleButton({ show, canReplay }: { show: Show; canReplay: boolean }) {
  if (show.phase === "battle") {
    return (
      <Button class="ss-skip" glyph="last" onClick={show.advance}>
        Skip
      </Button>
    );
  }
  if (show.phase === "aftermath") {
    return (
      <Button class="ss-skip" glyph="play" onClick={show.replay}>
        Watch again
      </Button>
    );
  }
  return canReplay && show.phase === "placing" ? (
    <Button class="ss-replay" kind="quiet" size="small" glyph="play" onClick={show.replay}>
      <span class="ss-replay-words">Last battle</span>
    </Button>
  ) : null;
}
