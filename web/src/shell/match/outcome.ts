/** How a match stands, and how it ended, in words. */
import { type AnyEvent, type BoardProps, type GameModule, type Position, SPECTATOR } from "../contract";
import { listed, nameOf } from "../words";

type Result = Pick<Position, "players" | "ranks">;

interface Circumstances {
  /** False while the board is still playing out events, when the status must not spoil them. */
  isSettled: boolean;
  sharesDevice: boolean;
  stillIn: boolean;
  halted: string | null;
}

export function statusOf(module: GameModule, board: BoardProps, now: Circumstances): string {
  const { seat, players, toAct, ranks, paused } = board;
  if (now.halted) return "Stopped";
  if (ranks) return now.isSettled ? headline(board, now.sharesDevice ? SPECTATOR : seat) : "Playing it out…";
  if (paused) return "Paused";
  const own = module.status?.(board);
  if (own) return own;
  if (toAct.includes(seat)) return now.sharesDevice ? `${nameOf(players, seat)} to move` : "Your move";
  const awaited = listed(toAct.map((other) => nameOf(players, other)));
  if (seat === SPECTATOR) return `Watching · ${awaited} to move`;
  if (!now.stillIn) return "You are out";
  const isThinking = toAct.length === 1 && toAct.every((other) => players[other - 1]?.bot);
  return isThinking ? `${awaited} is thinking…` : `Waiting for ${awaited}`;
}

/** Who won, as told to `reader`. */
export function headline({ players, ranks }: Result, reader: number): string {
  const winners = players.filter(({ seat }) => ranks?.[seat - 1] === 1);
  if (winners.length === 0) return "Nobody wins";
  if (winners.length === players.length && players.length > 1) return "A draw";
  if (winners.some(({ seat }) => seat === reader)) return winners.length === 1 ? "You win" : "You share the win";
  return `${listed(winners.map(({ name }) => name))} ${winners.length === 1 ? "wins" : "share the win"}`;
}

export function reasonForEnding(module: GameModule, position: Position): string | null {
  return module.ending?.(position) ?? resignation(position);
}

function resignation({ events, players, seat, local }: Position): string | null {
  const last: (AnyEvent & { seat?: number; forfeit?: boolean }) | undefined = events.at(-1);
  if (last?.type !== "resigned" || last.seat === undefined) return null;
  const sharesDevice = local && players.filter((player) => !player.bot).length > 1;
  const who = last.seat === seat && !sharesDevice ? "You" : nameOf(players, last.seat);
  return `${who} ${last.forfeit ? "forfeited" : "resigned"}.`;
}
