import type { GameModule } from "../../shell";
import { Board } from "./Board";
import { colourOf } from "./colours";
import type { GameEvent, Notes, View } from "./types";

export default {
  Board,
  paced: true,
  layout: "full",
  showsPlayers: true,
  // Enough for the report of one round of a large war.
  history: 1000,
  seatColour: colourOf,
} satisfies GameModule<View, GameEvent, Notes>;
