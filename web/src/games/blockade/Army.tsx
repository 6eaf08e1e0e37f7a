import skull from "icon:death-skull";
import type { Stepped } from "../../generated/blockade";
import { Icon } from "../../shell";
import { cellOf, type Facing } from "./geometry";
import { fallenIn } from "./pieces";
import { SIDE_COLOURS, Tower } from "./Tower";
import type { Hand } from "./useHand";
import type { Playback } from "./usePlayback";
import { notate } from "./words";
import "./pieces.css";

const SHARDS = [0, 1, 2, 3, 4, 5];

/** The pieces, and the remains of those that the last move removed. */
export function Army({ facing, playback, hand }: { facing: Facing; playback: Playback; hand: Hand }) {
  const { pieces, steps, moving } = playback;
  const { origin, dragged, dropped } = hand;
  const last = steps.at(-1);
  const doomed = new Set(hand.previewed.flatMap(({ killed, lost }) => [...killed, ...lost]));
  const sliding = moving && !(dropped && notate(dropped) === notate(moving)) ? moving : null;
  const resting = hand.sending ? dropped : null;

  return (
    <div class="blockade-army" aria-hidden="true">
      {[...(last ? fallenIn(last) : [])].map(([square, seat]) => (
        <Rubble key={`${steps.length} ${square}`} seat={seat} style={placed(square, facing)} />
      ))}
      {[...pieces].map(([square, seat]) => (
        <div
          key={square}
          class="blockade-piece"
          data-square={square}
          data-held={square === origin ? (dragged ? "dragged" : "lifted") : undefined}
          data-doomed={doomed.has(square) || undefined}
          data-sliding={square === sliding?.target || undefined}
          style={{
            ...placed(square === resting?.origin ? resting.target : square, facing),
            ...arriving(square, sliding, facing),
            translate: square === origin && dragged ? `${dragged.dx}px ${dragged.dy}px` : undefined,
          }}
        >
          <Tower seat={seat} cracked={doomed.has(square)} />
          {doomed.has(square) && <Icon path={skull} />}
        </div>
      ))}
      {[...(moving ? fallenIn(moving) : [])].map(([square, seat]) => (
        <div
          key={`falling ${steps.length} ${square}`}
          class="blockade-piece blockade-falling"
          data-sliding={square === sliding?.target || undefined}
          style={{ ...placed(square, facing), ...arriving(square, sliding, facing) }}
        >
          {SHARDS.map((shard) => (
            <Tower key={shard} seat={seat} />
          ))}
        </div>
      ))}
    </div>
  );
}

function Rubble({ seat, style }: { seat: number; style: Record<string, number> }) {
  return (
    <svg class="blockade-rubble" viewBox="0 0 100 100" style={style} aria-hidden="true">
      <path
        fill={SIDE_COLOURS[seat - 1]}
        d="M20 86 25 74 38 76 40 87ZM42 87 41 70 54 64 62 74 59 87ZM63 87 66 76 77 78 81 86ZM30 70 34 63 40 66 37 72Z"
      />
    </svg>
  );
}

function placed(square: string, facing: Facing) {
  const { column, row } = cellOf(square, facing);
  return { "--column": column, "--row": row };
}

/** How many squares away the piece that has just moved starts its slide. */
function arriving(square: string, step: Stepped | null, facing: Facing) {
  if (square !== step?.target) return {};
  const [from, to] = [cellOf(step.origin, facing), cellOf(step.target, facing)];
  return { "--from-column": from.column - to.column, "--from-row": from.row - to.row };
}
