import { useState } from "preact/hooks";
import type { GameInfo } from "../../generated/server";
import { games } from "../net/club";
import { useLoad } from "../net/hooks";
import { myMatches } from "../net/matches";
import { Button } from "../parts/Button";
import { type Company, SetupDialog } from "../setup/SetupDialog";
import { seatRange } from "../words";
import { GameArt } from "./GameArt";
import { MatchList } from "./MatchList";
import { Site } from "./Site";
import { WarTable } from "./WarTable";

const RESUMABLE_SHOWN = 3;
/** With more seats than this, one link for everybody is the easier way to gather friends. */
const PARTY_SEATS = 4;

export function FrontPage() {
  const matches = useLoad(myMatches, []).value ?? [];
  const going = matches.filter((match) => !match.ranks && !match.halted);
  // The quickest games to learn come first, and few seats is the best sign of that which a game gives.
  const shelf = games.value.toSorted(
    (a, b) =>
      Number(b.has_own_board) - Number(a.has_own_board) ||
      a.most_seats - b.most_seats ||
      Number(b.has_secrets) - Number(a.has_secrets),
  );
  return (
    <Site title="">
      <section class="hero">
        <div class="stack">
          <h1>Strategy games with secrets</h1>
          <p class="muted">Bluff a friend, fill a room, or take on a computer that cannot peek. No account needed.</p>
        </div>
        <WarTable />
      </section>
      <section class="shelf" aria-label="Games">
        {shelf.map((game) => (
          <GameCard key={game.name} game={game} />
        ))}
      </section>
      {going.length > 0 && (
        <section class="stack">
          <h2>Still on the table</h2>
          <MatchList matches={going.slice(0, RESUMABLE_SHOWN)} />
          {going.length > RESUMABLE_SHOWN && <a href="/matches">All {going.length} unfinished matches</a>}
        </section>
      )}
    </Site>
  );
}

function GameCard({ game }: { game: GameInfo }) {
  const [company, setCompany] = useState<Company | null>(null);
  const isParty = game.most_seats > PARTY_SEATS;
  return (
    <article class="game-card" aria-label={game.title}>
      <a href={`/game/${game.name}`} class="game-card-link">
        <GameArt game={game.name} />
        <h2>{game.title}</h2>
      </a>
      <p class="eyebrow">{seatRange(game)}</p>
      <p class="muted game-card-summary">{game.summary}</p>
      <Button kind="primary" onClick={() => setCompany("computer")}>
        {game.most_seats > 1 ? "Play the computer" : "Play"}
      </Button>
      <div class="game-card-more">
        {game.most_seats > 1 && (
          <Button onClick={() => setCompany(isParty ? "room" : "friend")}>
            {isParty ? "Host a room" : "Play a friend"}
          </Button>
        )}
        <a class="button button-quiet" href={`/game/${game.name}/rules`}>
          Rules
        </a>
      </div>
      {company && <SetupDialog game={game} company={company} onClose={() => setCompany(null)} />}
    </article>
  );
}
