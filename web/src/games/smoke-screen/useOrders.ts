/** The move that the player is putting together: a unit, perhaps smoke, and last a lane. */
import { useState } from "preact/hooks";
import type { Unit } from "../../generated/smoke-screen";
import { playSound, showError, toast } from "../../shell";
import { type Lane, type Piece, smokesLeft, unitsApartFrom } from "./scene";
import type { Props, Show } from "./useShow";

export interface Orders {
  hand: Unit[];
  /** An index into the hand. */
  picked: number | null;
  pick(index: number | null): void;
  smokes: number;
  smoke: boolean;
  /** With no smoke left, the pieces that shifting smoke could be taken from, and the one chosen. */
  donors: Piece[];
  donor: Piece | null;
  /** Turns smoke on and off, stepping through the donors on the way. */
  toggleSmoke(): void;
  /** Whether a move would be sent now. */
  ready: boolean;
  send(lane: Lane, index?: number | null): void;
}

export function useOrders({ view, seat, legal, play, paused }: Props, { scene, phase }: Show): Orders {
  // By name, so that a pick made early survives the hand changing under it.
  const [card, setCard] = useState<string | null>(null);
  // 0 is no smoke; above that it counts through the donors.
  const [cover, setCover] = useState(0);
  const [sending, setSending] = useState(false);
  const placing = phase === "placing" || phase === "catching-up";
  const hand = seat && placing ? unitsApartFrom(scene, seat, scene.pieces) : [];
  const cards = cardKeys(hand);
  const picked = card !== null && cards.includes(card) ? cards.indexOf(card) : null;
  const smokes = seat && placing ? smokesLeft(scene, view.options, seat) : 0;
  const mayShift = view.options.shifting_smoke && smokes === 0;
  const donors = scene.pieces.filter((piece) => mayShift && piece.seat === seat && piece.smoke === "on");
  const donor = donors[cover - 1] ?? null;
  const smoke = cover > 0 && (smokes > 0 || donor !== null);
  const ready = phase === "placing" && legal.length > 0 && !sending && !paused;

  function pick(index: number | null) {
    setCard(index === null ? null : (cards[index] ?? null));
    if (index !== null) playSound("select");
  }

  function toggleSmoke() {
    const choices = smokes > 0 ? 1 : donors.length;
    if (!choices) return toast("You have no smoke left this round.");
    setCover((cover + 1) % (choices + 1));
    playSound("select");
  }

  function send(lane: Lane, index = picked) {
    if (!ready) return placing && !sending && legal.length === 0 ? toast("It is not your move.") : undefined;
    const unit = index === null ? undefined : hand[index];
    if (!unit) return toast("Pick a unit from your hand first.");
    const source = donor ? ` from ${donor.lane} ${donor.place + 1}` : "";
    setSending(true);
    setCard(null);
    play(`${unit.name} ${lane}${smoke ? ` smoke${source}` : ""}`)
      .then(() => setCover(0), showError)
      .finally(() => setSending(false));
  }

  return { hand, picked, pick, smokes, smoke, donors, donor, toggleSmoke, ready, send };
}

/** An army may hold several units of one name. */
export function cardKeys(hand: readonly Unit[]): string[] {
  return hand.map((unit, index) => `${unit.name}/${hand.slice(0, index).filter((u) => u.name === unit.name).length}`);
}
