/** Who sits where in a new match. */
import type { Sitter } from "../net/matches";

export type Company = "computer" | "friend" | "device" | "room";
export type Place = "first" | "last" | "random";

interface Count {
  value: number;
  least: number;
  most: number;
}

/** A game for a crowd is dull against one computer. */
const CROWD = { seats: 8, bots: 3 };

/** The numbers of people and computers nearest to those wanted that the game can seat. */
export function headcount(
  { fewest_seats: fewest, most_seats: most }: { fewest_seats: number; most_seats: number },
  company: Company,
  wanted: { people?: number; bots?: number },
): { people: Count; bots: Count } {
  const alone = company === "computer";
  const people = alone ? within(1, 1, 1) : within(wanted.people ?? fewest, 2, most);
  const usual = alone ? (most >= CROWD.seats ? CROWD.bots : 1) : 0;
  return { people, bots: within(wanted.bots ?? usual, Math.max(0, fewest - people.value), most - people.value) };
}

export function sitters(company: Company, people: number, bots: number, level: string, place: Place): Sitter[] {
  const others = [
    ...Array<Sitter>(people - 1).fill(company === "friend" ? "friend" : "me"),
    ...Array<Sitter>(bots).fill(`bot:${level}`),
  ];
  const index = { first: 0, last: others.length, random: Math.floor(Math.random() * (others.length + 1)) }[place];
  return others.toSpliced(index, 0, "me");
}

function within(value: number, least: number, most: number): Count {
  return { value: Math.min(most, Math.max(least, value)), least, most };
}
