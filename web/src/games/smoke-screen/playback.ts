/** A battle as a film strip. The game's `playback`, which stops the clocks, must allow for these times. */
import type { Battle, Blow, LaneResult } from "../../generated/smoke-screen";
import type { SoundName } from "../../shell";
import { beforeBattle, type Lane, of, opponent, type Piece, placingScene, type Scene } from "./scene";
import { blowWords, type Cast, capitalised, laneOutcome } from "./words";

export interface Frame {
  scene: Scene;
  caption: string;
  milliseconds: number;
  sound?: SoundName;
}

export const ROUND_SCREEN_MILLISECONDS = 5000;

/** The last frame is the aftermath, with the fallen shown where they were placed. */
export function filmOf(battle: Battle, cast: Cast): Frame[] {
  const veiled = placingScene(beforeBattle(battle, () => true));
  const pieces = veiled.pieces.map(
    (piece): Piece => ({ ...piece, latest: false, smoke: piece.smoke === "none" ? "none" : "lifted" }),
  );
  const smoky = battle.placed.some((placed) => placed.smoke);
  let scene = { ...veiled, pieces };
  const frames: Frame[] = [
    { scene, caption: smoky ? "The smoke lifts…" : "To battle!", milliseconds: 1500, sound: "whoosh" },
  ];
  for (const result of battle.lanes) {
    const lane = laneFrames(scene, result, cast);
    frames.push(...lane);
    scene = settled(lane.at(-1)?.scene ?? scene, result);
  }
  return [...frames, { scene, caption: `Round ${battle.round} is over.`, milliseconds: 900 }];
}

function laneFrames(before: Scene, result: LaneResult, cast: Cast): Frame[] {
  const { lane, fight } = result;
  if (fight.queues.every((queue) => queue.length === 0)) return [];
  let scene: Scene = { ...before, spotlight: lane };
  const frames: Frame[] = [{ scene, caption: `${capitalised(lane)} lane`, milliseconds: 350 }];
  for (const blow of fight.blows) {
    const caption = blowWords(fight, blow, cast);
    const atFront = (piece: Piece) => piece.place === of(blow.places, piece.seat);
    const strike = inLane(scene, lane, (piece) => (atFront(piece) ? { pose: "striking" } : {}));
    const wound = inLane(scene, lane, (piece) => (atFront(piece) ? struck(piece, blow) : {}));
    scene = inLane(wound, lane, (piece) => steppedUp(piece, blow));
    frames.push(
      { scene: strike, caption, milliseconds: 170 },
      { scene: wound, caption, milliseconds: 600, sound: blow.captor ? "capture" : "hit" },
      { scene, caption, milliseconds: 230 },
    );
  }
  return [...frames, ...chargeFrames(scene, result, cast)];
}

function chargeFrames(scene: Scene, result: LaneResult, cast: Cast): Frame[] {
  const caption = laneOutcome(result, cast);
  const victim = result.fight.damage.findIndex((damage) => damage > 0) + 1;
  if (!victim) return [{ scene, caption, milliseconds: 600 }];
  const charge = inLane(scene, result.lane, (piece) =>
    piece.seat === opponent(victim) && piece.pose === "standing" ? { pose: "charging" } : {},
  );
  const breach = { seat: victim, damage: of(result.fight.damage, victim) };
  const sound = result.health.includes(0) ? "boom" : "crumble";
  return [
    { scene: charge, caption, milliseconds: 480 },
    { scene: { ...charge, health: result.health, breach }, caption, milliseconds: 950, sound },
  ];
}

function struck(piece: Piece, blow: Blow): Partial<Piece> {
  if (blow.captor) return { pose: "falling", taken: true, cry: blow.captor === piece.seat ? null : "Taken!" };
  const health = of(blow.health, piece.seat);
  return { health, pose: health ? "reeling" : "falling", cry: `−${piece.health - health}` };
}

function steppedUp(piece: Piece, blow: Blow): Partial<Piece> {
  const front = of(blow.places, piece.seat) + (of(blow.health, piece.seat) ? 0 : 1);
  return piece.place < front ? { pose: "gone", cry: null } : { pose: "standing", cry: null, rank: piece.place - front };
}

function settled(scene: Scene, { lane, fight, health }: LaneResult): Scene {
  const rested = inLane(scene, lane, (piece) => ({
    rank: piece.place,
    pose: piece.pose === "gone" ? "fallen" : "standing",
  }));
  return { ...rested, health, spotlight: null, breach: null, damage: { ...scene.damage, [lane]: fight.damage } };
}

function inLane(scene: Scene, lane: Lane, change: (piece: Piece) => Partial<Piece>): Scene {
  const pieces = scene.pieces.map((piece) => (piece.lane === lane ? { ...piece, ...change(piece) } : piece));
  return { ...scene, pieces };
}
