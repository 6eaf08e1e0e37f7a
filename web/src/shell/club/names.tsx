/** How the club shows a person: a name that leads to a profile, a bot's mark, and a rating. */
import type { Rating } from "../../generated/server";

interface Named {
  name: string;
  account?: boolean;
  program?: boolean;
}

export function profilePath(name: string): string {
  return `/player/${encodeURIComponent(name)}`;
}

/** `aside` opens the profile in another tab, for someone whose clock may be running in this one. */
export function PersonName({ person, aside }: { person: Named; aside?: boolean }) {
  const name = <bdi>{person.name}</bdi>;
  return (
    <span class="person">
      {person.account ? (
        <a href={profilePath(person.name)} target={aside ? "_blank" : undefined}>
          {name}
        </a>
      ) : (
        name
      )}
      {person.program && <BotMark />}
    </span>
  );
}

export function BotMark() {
  return (
    <span class="bot-mark" title="A program plays on this account">
      BOT
    </span>
  );
}

export function ratingText({ value, provisional }: Rating): string {
  return `${value}${provisional ? "?" : ""}`;
}

export function RatingText({ rating }: { rating?: Rating | null }) {
  if (!rating) return null;
  return (
    <span class="rating" title={rating.provisional ? "A provisional rating" : "Rating"}>
      {ratingText(rating)}
    </span>
  );
}

export function RatingChange({ change }: { change?: number | null }) {
  if (change === null || change === undefined) return null;
  return (
    <span class={change < 0 ? "rating-change rating-fall" : "rating-change"}>
      {change < 0 ? "−" : "+"}
      {Math.abs(change)}
    </span>
  );
}
