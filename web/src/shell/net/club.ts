/** What every page needs to know, fetched once before the first is drawn. */
import { signal } from "@preact/signals";
import type { GameInfo, Me, ServerInfo } from "../../generated/server";
import { ApiError, api } from "./api";

export const me = signal<Me>({ id: "", name: "", account: false, program: false });
export const games = signal<GameInfo[]>([]);
export const server = signal<ServerInfo | null>(null);

export async function enterClub(): Promise<true> {
  [me.value, games.value, server.value] = await Promise.all([
    api<Me>("POST", "/me"),
    api<GameInfo[]>("GET", "/games"),
    api<ServerInfo>("GET", "/server"),
  ]);
  return true;
}

export function findGame(name: string): GameInfo | undefined {
  return games.value.find((game) => game.name === name);
}

export function gameNamed(name: string): GameInfo {
  const game = findGame(name);
  if (!game) throw new ApiError(`This server does not have the game “${name}”.`, "unknown-game", 404);
  return game;
}

export async function rename(name: string): Promise<void> {
  if (name !== me.value.name) me.value = await api<Me>("PATCH", "/me", { name });
}
