/** What the board shows at one moment, whether units are going down or fighting. */
import type { Battle, Placed, Unit, View } from "../../generated/smoke-screen";

export type Lane = Placed["lane"];
export const LANES: readonly Lane[] = ["left", "centre", "right"];

export interface Piece {
  seat: number;
  lane: Lane;
  /** In its queue as placed, from 0. */
  place: number;
  /** How far from the front it stands now. */
  rank: number;
  /** Null under smoke that this audience cannot see through. */
  unit: Unit | null;
  health: number;
  smoke: "none" | "on" | "lifted";
  pose: "standing" | "striking" | "reeling" | "falling" | "gone" | "fallen" | "charging";
  /** Floats up from it: a wound, or a capture. */
  cry: string | null;
  /** It left the lane as a captor or a prisoner, unhurt. */
  taken: boolean;
  latest: boolean;
}

export interface Scene {
  round: number;
  armies: View["armies"];
  health: readonly number[];
  pieces: Piece[];
  /** The lane that is fighting. */
  spotlight: Lane | null;
  /** What each seat has taken in each lane that has finished. */
  damage: Partial<Record<Lane, readonly number[]>>;
  /** The seat whose wall is being hit, and how hard. */
  breach: { seat: number; damage: number } | null;
}

export type Round = Pick<View, "round" | "armies" | "health" | "placed">;

export function opponent(seat: number): number {
  return 3 - seat;
}

/** A seat's half of a pair. */
export function of<T>(pair: readonly T[], seat: number): T {
  return pair[seat - 1] as T;
}

/** A battle's round as it stood before the smoke lifted. `sees` says whose smoke this audience sees through. */
export function beforeBattle(battle: Battle, sees: (seat: number) => boolean): Round {
  const placed = battle.placed.map((each) => (each.smoke && !sees(each.seat) ? { ...each, unit: null } : each));
  return { round: battle.round, armies: battle.armies, health: battle.health_before, placed };
}

export function placingScene({ round, armies, health, placed }: Round): Scene {
  const pieces = placed.map(({ seat, lane, unit: name, smoke, lifted }, index): Piece => {
    const place = placed.slice(0, index).filter((other) => other.seat === seat && other.lane === lane).length;
    const unit = of(armies, seat).find((each) => each.name === name) ?? null;
    return {
      ...{ seat, lane, place, rank: place, unit, health: unit?.health ?? 0 },
      smoke: smoke ? "on" : lifted ? "lifted" : "none",
      ...{ pose: "standing", cry: null, taken: false, latest: index === placed.length - 1 },
    };
  });
  return { round, armies, health, pieces, spotlight: null, damage: {}, breach: null };
}

/** The seat's army, less each of these pieces that is its own and known. */
export function unitsApartFrom(scene: Scene, seat: number, pieces: readonly Piece[]): Unit[] {
  const units = [...of(scene.armies, seat)];
  for (const piece of pieces.filter((each) => each.seat === seat)) {
    const index = units.findIndex((unit) => unit.name === piece.unit?.name);
    if (index >= 0) units.splice(index, 1);
  }
  return units;
}

export function smokesLeft(scene: Scene, options: View["options"], seat: number): number {
  const own = typeof options.armies === "string" ? null : of(options.armies, seat).smokes;
  const spent = scene.pieces.filter((piece) => piece.seat === seat && piece.smoke === "on").length;
  return (own ?? options.smokes) - spent;
}
