/** What every page needs to know, fetched once before the first is drawn. */
import { computed, signal } from "@preact/signals";
import type { GameInfo, Me, ServerInfo } from "../../generated/server";
import { spelled } from "../words";
import { ApiError, api } from "./api";

export const me = signal<Me>({
  id: "",
  name: "",
  account: false,
  program: false,
  signed_out: null,
  moderator: false,
  just_arrived: false,
});
/** Why this device has just become a guest, until the player has read it. */
export const signedOut = signal<string | null>(null);
export const games = signal<GameInfo[]>([]);
export const server = signal<ServerInfo | null>(null);

/** The quickest games to learn come first, and few seats is the best sign of that which a game gives. */
export const shelf = computed(() =>
  games.value.toSorted(
    (a, b) =>
      Number(b.has_own_board) - Number(a.has_own_board) ||
      a.most_seats - b.most_seats ||
      Number(b.has_secrets) - Number(a.has_secrets),
  ),
);

export async function enterClub(): Promise<true> {
  [me.value, games.value, server.value] = await Promise.all([
    api<Me>("POST", "/me"),
    api<GameInfo[]>("GET", "/games"),
    api<ServerInfo>("GET", "/server"),
  ]);
  if (me.value.signed_out) signedOut.value = me.value.signed_out;
  return true;
}

/** After a socket was refused. Another tab may have made the new guest already, and been given the reason. */
export async function enterAgain(reason: string): Promise<void> {
  const before = me.value.id;
  await enterClub();
  if (me.value.id !== before && !me.value.account) signedOut.value ??= reason;
}

export function findGame(name: string): GameInfo | undefined {
  return games.value.find((game) => game.name === name);
}

/** Even of a game that this server no longer has. */
export function titleOf(game: string): string {
  return findGame(game)?.title ?? spelled(game);
}

export function gameNamed(name: string): GameInfo {
  const game = findGame(name);
  if (!game) throw new ApiError(`This server does not have the game “${name}”.`, "unknown-game", 404);
  return game;
}

export async function rename(name: string): Promise<void> {
  if (name !== me.value.name) me.value = await api<Me>("PATCH", "/me", { name });
}
