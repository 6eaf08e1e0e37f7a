/** The exact chance of winning a fight. */
import { ATTACK_BONUS, DEFENCE_BONUS } from "./tables";

export interface Strength {
  attack: number;
  defence: number;
}

const HIT = 1 / 3;
const known = new Map<string, number>();

/** That an attacker destroys `defender`, or with none takes the empty city. `level` is 0 in the field. */
export function odds(attacker: Strength, defender: Strength | undefined, level: number): number {
  const key = [attacker.attack, attacker.defence, defender?.attack, defender?.defence, level].join();
  const chance = known.get(key) ?? exchange(attacker, defender, level);
  known.set(key, chance);
  return chance;
}

/** That one unanswered volley destroys `defender`. */
export function oddsOfVolley(dice: number, defender: Strength, level: number): number {
  const kills = (hits: number) => afterHits(defender, level, hits, () => 0);
  return hitChances(dice).reduce((sum, chance, hits) => sum + chance * kills(hits), 0);
}

function exchange({ attack, defence }: Strength, defender: Strength | undefined, level: number): number {
  const theirDice = (defender?.attack ?? 0) + (ATTACK_BONUS[level] ?? 0);
  let chance = 0;
  for (const [suffered, firedOn] of hitChances(theirDice).slice(0, defence).entries()) {
    const fightOn = (left: Strength | undefined, walls: number) =>
      odds({ attack, defence: defence - suffered }, left, walls);
    for (const [dealt, firing] of hitChances(attack).entries()) {
      if (!suffered && !dealt) continue;
      if (defender) chance += firedOn * firing * afterHits(defender, level, dealt, fightOn);
      else chance += firedOn * firing * (dealt ? 1 : fightOn(undefined, level));
    }
  }
  // An exchange in which nobody hits simply happens again.
  return chance / (1 - (1 - HIT) ** (theirDice + attack));
}

type Sequel = (defender: Strength, level: number) => number;

/** Above level 1, a coin decides whether the garrison or the city takes each hit. */
function afterHits(defender: Strength, level: number, hits: number, ifItStands: Sequel): number {
  if (defender.defence + (DEFENCE_BONUS[level] ?? 0) <= 0) return 1;
  if (!hits) return ifItStands(defender, level);
  const onTheUnit = afterHits({ attack: defender.attack, defence: defender.defence - 1 }, level, hits - 1, ifItStands);
  return level <= 1 ? onTheUnit : (onTheUnit + afterHits(defender, level - 1, hits - 1, ifItStands)) / 2;
}

/** The chance of each number of hits, from none. */
function hitChances(dice: number): number[] {
  const chances = [(1 - HIT) ** dice];
  for (let hits = 1; hits <= dice; hits++) {
    chances.push((((chances[hits - 1] ?? 0) * (dice - hits + 1)) / hits) * (HIT / (1 - HIT)));
  }
  return chances;
}
