import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import type { BoardProps, GameModule, Position } from "../contract";
import { SeatColours, SeatName } from "../parts/SeatBadge";
import { seatColour } from "../parts/seats";

interface StageProps {
  module: GameModule;
  board: BoardProps;
  /** Stands in place of the list of players, in any game. */
  seats?: ComponentChildren;
}

/** The room that a game's board is given, live and in review. */
export function Stage({ module, board, seats }: StageProps) {
  useEffect(() => {
    if (!module.paced && board.fresh.length > 0) board.markShown();
  }, [board.fresh]);

  return (
    <div class="stage-frame">
      {seats || (!module.showsPlayers && <Players board={board} />)}
      <div class={`stage stage-${module.layout ?? "page"}`}>
        <module.Board {...board} />
      </div>
    </div>
  );
}

function Players({ board: { players, toAct, seat, mode } }: { board: BoardProps }) {
  return (
    // A long list scrolls, and the keyboard must be able to do that.
    <ul class="plain-list players" aria-label="Players" tabIndex={players.length > 2 ? 0 : undefined}>
      {players.map((player) => (
        <li key={player.seat} class={toAct.includes(player.seat) ? "player player-awaited" : "player"}>
          <SeatName seat={player.seat} name={player.name} />
          {player.seat === seat && mode === "live" && <span class="muted small">you</span>}
          {player.bot && <span class="muted small">{player.bot}</span>}
          {!player.claimed && <span class="muted small">invited</span>}
          <span class="player-turn" role="img" aria-label="to move" aria-hidden={!toAct.includes(player.seat)} />
        </li>
      ))}
    </ul>
  );
}

/** Gives every badge and chart inside it the game's own seat colours, if it has any. */
export function Coloured(props: { module: GameModule; position: Position; children: ComponentChildren }) {
  const own = props.module.seatColour;
  return (
    <SeatColours.Provider value={own ? (seat) => own(props.position, seat) : seatColour}>
      {props.children}
    </SeatColours.Provider>
  );
}
