import swords from "icon:crossed-swords";
import { useState } from "preact/hooks";
import type { GameInfo, MatchSummary } from "../../generated/server";
import { mediaSignal } from "../device/appearance";
import { LearnButton } from "../guide/buttons";
import { isFinished } from "../match/outcome";
import { me, shelf } from "../net/club";
import { Button, LinkButton } from "../parts/Button";
import { address } from "../router";
import { type Company, SetupDialog } from "../setup/SetupDialog";
import { seatRange } from "../words";
import { GameArt } from "./GameArt";
import { MatchList, useMyMatches } from "./MatchList";
import { Pending } from "./problems";
import { Site } from "./Site";
import { WarTable } from "./WarTable";

const isNarrow = mediaSignal("(max-width: 1180px)");
/** With more seats than this, one link for everybody is the easier way to gather friends. */
const PARTY_SEATS = 4;

/** The address at which the page was opened. Each later one is another object. */
const entrance = address.peek();
const isFirstSight = () => me.value.just_arrived && address.value === entrance;

export function FrontPage() {
  const matches = useMyMatches();
  const [hasNone] = useState(isFirstSight);
  // Unfinished matches come above the games, and would push a button from under a finger if they came later.
  if (!matches.value && !matches.error && !hasNone) return <Pending />;
  const going = matches.value?.filter((match) => !isFinished(match) && !match.halted) ?? [];
  return (
    <Site title="">
      <section class={going.length > 0 ? "hero hero-brief" : "hero"}>
        <div class="stack">
          <h1>Strategy games with secrets</h1>
          <p class="muted">Bluff a friend, fill a room, or take on a computer that cannot peek. No account needed.</p>
          <div class="row">
            <LinkButton icon={swords} href="/lobby">
              Find an opponent
            </LinkButton>
          </div>
        </div>
        <WarTable />
      </section>
      {going.length > 0 && <Unfinished matches={going} />}
      <section class="shelf" aria-label="Games">
        {shelf.value.map((game) => (
          <GameCard key={game.name} game={game} />
        ))}
      </section>
    </Site>
  );
}

function Unfinished({ matches }: { matches: MatchSummary[] }) {
  const shown = matches.slice(0, isNarrow.value ? 2 : 3);
  return (
    <section class="unfinished" aria-label="Still on the table">
      <h2 class="eyebrow">Still on the table</h2>
      {matches.length > shown.length && <a href="/matches">All {matches.length}</a>}
      <MatchList matches={shown} />
    </section>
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
        <p class="eyebrow">{seatRange(game)}</p>
      </a>
      <p class="muted game-card-summary">{game.summary}</p>
      <div class="game-card-play">
        <LearnButton game={game.name} />
        <Button kind="primary" onClick={() => setCompany("computer")}>
          {game.most_seats > 1 ? "Play the computer" : "Play"}
        </Button>
      </div>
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
