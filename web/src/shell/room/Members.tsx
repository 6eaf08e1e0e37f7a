import { useEffect } from "preact/hooks";
import type { GameInfo, RoomDocument } from "../../generated/server";
import { announce } from "../device/announce";
import { api } from "../net/api";
import { Button } from "../parts/Button";
import { SeatName } from "../parts/SeatBadge";
import { showError } from "../parts/Toasts";

export function Members({ room, game, canRemove }: { room: RoomDocument; game: GameInfo; canRemove: boolean }) {
  const { members } = room;
  useEffect(() => announce(`${members.length} in the room.`), [members.length]);
  return (
    <section class="panel stack">
      <h2>
        Players{" "}
        <span class="muted small">
          {members.length} of {game.most_seats}
        </span>
      </h2>
      {members.length === 0 && <p class="muted">Nobody has joined yet.</p>}
      <ul class="plain-list members" aria-label="Players">
        {members.map(({ id, name, bot, seat }, index) => (
          <li key={id} class="member">
            {room.playing && seat === null ? (
              <bdi>{name}</bdi>
            ) : (
              <SeatName seat={(room.playing && seat) || index + 1} name={name} />
            )}
            <span class="muted small">{id === room.you ? "you" : bot}</span>
            {canRemove && (room.host || id === room.you) && (
              <Button
                kind="quiet"
                size="small"
                glyph="close"
                label={id === room.you ? "Leave the room" : `Remove ${name}`}
                onClick={() => api("DELETE", `/rooms/${room.id}/members/${id}`).catch(showError)}
              />
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}
