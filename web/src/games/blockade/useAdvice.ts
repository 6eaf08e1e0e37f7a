import { useState } from "preact/hooks";
import type { GameEvent, View } from "../../generated/blockade";
import { announce, type BoardProps, useAction } from "../../shell";
import { type Analysis, tellOpinion } from "./opinions";

/** The engine's hint for the position on the board. `ask` is null where the server gives none. */
export function useAdvice({ view, hint }: BoardProps<View, GameEvent>) {
  const [given, setGiven] = useState<{ ply: number; opinion: Analysis } | null>(null);
  const { busy, run } = useAction();
  const { ply } = view.position;
  // The player may move before the answer comes, and then it is no longer true.
  const opinion = given?.ply === ply ? given.opinion : null;

  async function ask() {
    const answer = (await hint?.()) as Analysis;
    setGiven({ ply, opinion: answer });
    announce(tellOpinion(answer));
  }

  return {
    ask: hint && (() => (busy ? undefined : run(ask))),
    busy,
    words: opinion && tellOpinion(opinion),
    /** Where the engine's move starts and ends. */
    squares: opinion?.best?.split("-") ?? [],
  };
}
