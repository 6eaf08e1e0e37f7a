import type { GameEvent, View } from "../../generated/smoke-screen";
import type { GameModule } from "../../shell";
import { Board } from "./Board";
import { OptionsForm } from "./OptionsForm";
import { ending, status } from "./words";
import "./board.css";
import "./castle.css";
import "./field.css";
import "./pieces.css";
import "./smoke.css";
import "./hand.css";
import "./options.css";

export default {
  Board,
  OptionsForm,
  ending,
  status,
  paced: true,
  layout: "full",
  showsPlayers: true,
} satisfies GameModule<View, GameEvent>;
