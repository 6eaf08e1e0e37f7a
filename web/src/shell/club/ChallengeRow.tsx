import type { Challenge } from "../../generated/server";
import { findGame, me, titleOf } from "../net/club";
import { useAction } from "../net/hooks";
import { Button, LinkButton } from "../parts/Button";
import { controlsOf, writeTyped } from "../setup/schema";
import { spelled } from "../words";
import { acceptChallenge, dropChallenge } from "./inbox";
import { PersonName, RatingText } from "./names";
import { termsName } from "./paces";

export function ChallengeRow({ challenge }: { challenge: Challenge }) {
  const { sender, to, mine, account, program, game, rating } = challenge;
  const rules = changedRules(challenge);
  return (
    <div class="offer">
      <div class="offer-text">
        {mine ? (
          <strong>You challenge {to ?? "anyone"}</strong>
        ) : (
          <span class="offer-who">
            <PersonName person={{ name: sender, account, program }} />
            <RatingText rating={rating} />
          </span>
        )}
        <span class="muted small">
          {titleOf(game)} · {termsName(challenge)}
        </span>
        {rules && <span class="muted small offer-rules">{rules}</span>}
      </div>
      <Answers challenge={challenge} />
    </div>
  );
}

function Answers({ challenge }: { challenge: Challenge }) {
  const { busy, run } = useAction();
  const drop = () => run(() => dropChallenge(challenge));
  if (challenge.mine) {
    return (
      <Button disabled={busy} onClick={drop}>
        Withdraw
      </Button>
    );
  }
  if (challenge.rated && !me.value.account) return <LinkButton href="/sign-in">Sign in to play</LinkButton>;
  return (
    <div class="row">
      {challenge.to && (
        <Button disabled={busy} onClick={drop}>
          Decline
        </Button>
      )}
      <Button kind="primary" disabled={busy} onClick={() => run(() => acceptChallenge(challenge))}>
        Accept
      </Button>
    </div>
  );
}

/** Whoever accepts should know how the rules differ from the usual. */
function changedRules({ game, options }: Challenge): string {
  const controls = controlsOf(findGame(game)?.options ?? {});
  const changes = Object.entries(options).map(([key, value]) => {
    const label = controls.find((control) => control.key === key)?.label ?? spelled(key);
    if (typeof value === "boolean") return `${label}: ${value ? "yes" : "no"}`;
    const isNested = typeof value === "object" && writeTyped(value).length > 20;
    return `${label}: ${isNested ? "custom" : writeTyped(value) || "none"}`;
  });
  return changes.join(" · ");
}
