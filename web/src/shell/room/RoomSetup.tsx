import { useState } from "preact/hooks";
import type { GameInfo, RoomDocument } from "../../generated/server";
import { api } from "../net/api";
import { useAction } from "../net/hooks";
import { Button } from "../parts/Button";
import { Form } from "../parts/Form";
import { showError } from "../parts/Toasts";
import { DeadlineField, GameOptions, LevelField } from "../setup/fields";

/** The host's side of an open room: computers, the deadline, options, and the start. */
export function RoomSetup({ room, game }: { room: RoomDocument; game: GameInfo }) {
  const [level, setLevel] = useState("normal");
  const [options, setOptions] = useState(room.options);
  const { busy, run } = useAction();
  const present = room.members.length;
  const lacking = game.fewest_seats - present;
  const path = `/rooms/${room.id}`;

  async function addBots(count: number) {
    for (let added = 0; added < count; added++) await api("POST", `${path}/bots`, { bot: level });
  }

  async function start() {
    await api("PUT", `${path}/settings`, { options, deadline: room.deadline });
    await api("POST", `${path}/start`);
  }

  function changeDeadline(deadline: number | null) {
    api("PUT", `${path}/settings`, { options: room.options, deadline }).catch(showError);
  }

  return (
    <section class="panel room-setup" aria-label="Host’s settings">
      <Form submit="Start the match" onSubmit={start}>
        {present < game.most_seats && (
          <>
            <LevelField game={game} level={level} onChange={setLevel} />
            <div class="dialog-actions">
              <Button glyph="plus" aria-busy={busy} onClick={() => run(() => addBots(1))}>
                Add a computer
              </Button>
              {game.most_seats - present > 1 && (
                <Button disabled={busy} onClick={() => run(() => addBots(game.most_seats - present))}>
                  Fill all {game.most_seats} seats
                </Button>
              )}
            </div>
          </>
        )}
        <DeadlineField seconds={room.deadline} onChange={changeDeadline} />
        {Object.keys(game.options.properties ?? {}).length > 0 && (
          <details>
            <summary>Options</summary>
            <div class="stack">
              <GameOptions
                game={game}
                seats={Math.max(present, game.fewest_seats)}
                options={options}
                onChange={setOptions}
              />
            </div>
          </details>
        )}
        {lacking > 0 && <p class="muted small">It takes at least {game.fewest_seats} players to start.</p>}
      </Form>
    </section>
  );
}
