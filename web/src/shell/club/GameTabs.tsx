import type { GameInfo } from "../../generated/server";
import { stored } from "../device/stored";
import { shelf } from "../net/club";
import { Choices } from "../parts/fields";

const lastGame = stored("club-game", "");

function clubGames(): GameInfo[] {
  return shelf.value.filter((game) => game.most_seats > 1);
}

/** The game that the lobby and the leaderboards are showing. */
export function chosenGame(): GameInfo | undefined {
  return clubGames().find(({ name }) => name === lastGame.value) ?? clubGames()[0];
}

export function chooseGame(name: string): void {
  lastGame.value = name;
}

export function GameTabs() {
  const choices = clubGames().map(({ name, title }) => [name, title] as const);
  return (
    <div class="game-tabs">
      <Choices label="Game" value={chosenGame()?.name ?? ""} choices={choices} onChange={chooseGame} />
    </div>
  );
}
