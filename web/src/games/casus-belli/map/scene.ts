/** The units and cities to draw. During playback they lag behind the view. */
import { type Order, placed, type Square } from "../rules";
import type { SeenCity, SeenUnit, StandingOrder, View } from "../types";

export interface Token extends SeenUnit {
  /** Only for the seat to move. */
  state?: "fresh" | "moved" | "spent";
  passengers?: number;
  nukes?: number;
  order?: StandingOrder["type"] | "paused";
}

export interface Town extends SeenCity {
  population?: number;
  order?: Order;
  wantsOrders?: boolean;
}

export interface Scene {
  tokens: Map<Square, Token>;
  towns: Map<Square, Town>;
}

export function sceneOf(view: View, orders: Record<string, StandingOrder> = {}, idleCities: Square[] = []): Scene {
  const tokens = new Map<Square, Token>(placed(view.enemies));
  for (const [square, { owner, type, attack, defence, moves, status, cargo, nukes }] of placed(view.units)) {
    const state = moves === 0 || status === "done" ? "spent" : status;
    const order = orders[square]?.paused ? "paused" : orders[square]?.type;
    const token: Token = { owner, type, attack, defence, passengers: cargo.length, nukes, order };
    tokens.set(square, owner === view.turn ? { ...token, state } : token);
  }
  const towns = new Map<Square, Town>(placed(view.foreign_cities));
  for (const [square, { owner, level, population, order }] of placed(view.cities)) {
    towns.set(square, { owner, level, population, order, wantsOrders: idleCities.includes(square) });
  }
  return { tokens, towns };
}
