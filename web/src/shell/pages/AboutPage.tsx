import { games, server } from "../net/club";
import { Site } from "./Site";

export function AboutPage() {
  return (
    <Site title="About" width="text">
      <h1>About Fogtable</h1>
      <div class="prose">
        <p>Fogtable is a club, a referee and a fair computer opponent for strategy games with secrets.</p>
        <ul>
          <li>
            <strong>Secrets stay secret.</strong> Your browser is sent only what the rules let your seat know.
          </li>
          <li>
            <strong>The computer never cheats.</strong> It plays from the same view as a person in its seat.
          </li>
          <li>
            <strong>No move is lost.</strong> Each one is stored before anyone hears of it.
          </li>
        </ul>
        <h2>The games</h2>
        <ul>
          {games.value.map(({ name, title, designer }) => (
            <li key={name}>
              <a href={`/game/${name}/rules`}>{title}</a>
              {designer && `, designed by ${designer}`}
            </li>
          ))}
        </ul>
        <h2>Art and type</h2>
        <p>
          The icons are by Lorc, Delapouite, Skoll, sbed and the{" "}
          <a href="https://game-icons.net/about.html#authors">other artists of game-icons.net</a>, under{" "}
          <a href="https://creativecommons.org/licenses/by/3.0/">CC BY 3.0</a>. They are recoloured and combined here.
        </p>
        <p>
          The typefaces are Cinzel by Natanael Gama and Figtree by Erik Kennedy, under the{" "}
          <a href="/font-licences.txt" target="_blank" rel="noopener">
            SIL Open Font License
          </a>
          . Sounds are made in your browser as you play.
        </p>
        <h2>This server</h2>
        <p>
          It runs Fogtable {server.value?.version}, which is free software under the MIT licence. One cookie remembers
          which seats are yours. Nothing is loaded from any other site. Here are the{" "}
          <a href="/licences.txt" target="_blank" rel="noopener">
            licences of the libraries
          </a>{" "}
          in this page.
        </p>
      </div>
    </Site>
  );
}
