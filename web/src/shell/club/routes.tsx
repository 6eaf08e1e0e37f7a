/** Every page but the front page and a match. */
import { AccountPage } from "../account/AccountPage";
import { SignInPage, SignUpPage } from "../account/EntrancePages";
import { CampaignPage } from "../campaigns/CampaignPage";
import { CallToTable } from "../match/CallToTable";
import { ModerationPage } from "../moderation/ModerationPage";
import { AboutPage } from "../pages/AboutPage";
import { ContinuePage } from "../pages/ContinuePage";
import { GamePage } from "../pages/GamePage";
import { JoinPage } from "../pages/JoinPage";
import { MatchesPage } from "../pages/MatchesPage";
import { RulesPage } from "../pages/RulesPage";
import { ReviewPage } from "../review/ReviewPage";
import { RoomPage } from "../room/RoomPage";
import type { Routes } from "../routes";
import { TournamentPage } from "../tournaments/TournamentPage";
import { TournamentsPage } from "../tournaments/TournamentsPage";
import { LeaderboardPage } from "./LeaderboardPage";
import { LobbyPage } from "./LobbyPage";
import { ProfilePage } from "./ProfilePage";

export default {
  about: () => <AboutPage />,
  matches: () => <MatchesPage />,
  lobby: () => <LobbyPage />,
  leaderboards: () => <LeaderboardPage />,
  account: () => <AccountPage />,
  moderation: () => <ModerationPage />,
  "sign-in": () => <SignInPage />,
  "sign-up": () => <SignUpPage />,
  "player/*": ({ id }) => <ProfilePage name={id} />,
  continue: ({ secret }) => <ContinuePage code={secret} />,
  "game/*": ({ id }) => <GamePage name={id} />,
  "game/*/rules": ({ id }) => <RulesPage name={id} />,
  "join/*": ({ id, secret }) => <JoinPage id={id} invitation={secret} />,
  "match/*/review": ({ id }) => (
    <>
      <ReviewPage id={id} />
      <CallToTable id={id} />
    </>
  ),
  "campaign/*": ({ id }) => <CampaignPage id={id} />,
  tournaments: () => <TournamentsPage />,
  "tournament/*": ({ id, secret, watching }) => <TournamentPage id={id} code={secret} watching={watching} />,
  "room/*": ({ id, secret, watching }) => <RoomPage id={id} code={secret} watching={watching} />,
} satisfies Routes;
