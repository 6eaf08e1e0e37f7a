import type { GameModule } from "../../shell";
import { Board } from "./Board";
import { colourOf } from "./colours";
import { History } from "./end/History";
import { Home } from "./home/Home";
import { MenuExtra } from "./MenuExtra";
import type { GameEvent, Known, Notes, View } from "./types";
import { nameOf } from "./words";

function ending(known: Known): string | null {
  const { result, round, world_cities } = known.view;
  if (!result || known.events.at(-1)?.type === "resigned") return null;
  const winner = result.ranks.indexOf(1);
  const [name, held] = [nameOf(known, winner + 1), `${result.scores[winner]} of the world’s ${world_cities} cities`];
  if (result.why === "conquest") return `${name} held ${held} at the end of round ${round}.`;
  return result.why === "round limit"
    ? `Round ${round} was the last, and ${held} was the most.`
    : `No rival was left in round ${round}.`;
}

export default {
  Board,
  paced: true,
  layout: "full",
  showsPlayers: true,
  // Enough for the report of one round of a large war.
  history: 1000,
  ending,
  seatColour: colourOf,
  EndExtra: History,
  MenuExtra,
  Home,
} satisfies GameModule<View, GameEvent, Notes>;
