import { useEffect, useState } from "preact/hooks";
import type { RoomDocument } from "../../generated/server";
import { OfflineNotice } from "../match/Notices";
import { api } from "../net/api";
import { gameNamed, me, server } from "../net/club";
import { useLoad } from "../net/hooks";
import { Failure, Pending } from "../pages/problems";
import { Site } from "../pages/Site";
import { LinkButton } from "../parts/Button";
import { Form } from "../parts/Form";
import { NameField } from "../parts/fields";
import { ShareLink } from "../parts/ShareLink";
import { Waiting } from "../parts/Waiting";
import { redirect } from "../router";
import { duration } from "../words";
import { Members } from "./Members";
import { RoomSetup } from "./RoomSetup";
import { newRoomLink, seatIn, useRoom } from "./useRoom";

interface RoomProps {
  id: string;
  code: string;
  watching: boolean;
}

export function RoomPage({ id, code, watching }: RoomProps) {
  const { room, online, refusal } = useRoom(id);
  const belongsAtTable = room?.playing && (watching || room.host || seatIn(room) !== null);

  useEffect(() => {
    if (belongsAtTable) redirect(`/match/${room.match}${watching ? "?watch" : ""}`);
  }, [belongsAtTable]);

  if (refusal) return <Failure error={refusal} retry={() => location.reload()} />;
  if (!room || belongsAtTable) return <Pending words="Finding the room…" />;

  const game = gameNamed(room.game);
  const isInside = room.host || room.you !== null;
  const leadsWithCode = watching || room.host;
  return (
    <Site title={`${game.title} room`}>
      <OfflineNotice online={online} />
      <div class="row room-head">
        <h1>{game.title}</h1>
        <p class="muted">
          {room.deadline ? `${duration(room.deadline)} for each turn.` : "No time limit."}{" "}
          <a href={`/game/${game.name}/rules`} target="_blank" rel="noopener">
            Read the rules
          </a>
        </p>
      </div>
      <div class={`two-columns room ${leadsWithCode ? "" : "room-guest"}`}>
        {(isInside || (watching && code)) && <Invitation id={id} code={code} isHost={room.host && !watching} />}
        <div class="stack">
          {!watching && room.you === null && <Entrance room={room} code={code} />}
          {!watching && room.you !== null && !room.host && <Patience room={room} />}
          <Members room={room} game={game} canRemove={!watching} />
          {!watching && room.host && <RoomSetup room={room} game={game} />}
        </div>
      </div>
    </Site>
  );
}

function Invitation({ id, code, isHost }: { id: string; code: string; isHost: boolean }) {
  const link = useLoad(async () => (code ? `${server.value?.address}/room/${id}#${code}` : newRoomLink(id)), [code]);
  return (
    <section class="panel stack room-invitation">
      <h2>Scan to join</h2>
      {link.value ? <ShareLink link={link.value} label="Room link" /> : <Waiting loading={link} />}
      {isHost && link.value && (
        <a class="small" href={`/room/${id}?watch${new URL(link.value).hash}`} target="_blank" rel="noopener">
          Open a shared screen, which shows only what is public
        </a>
      )}
    </section>
  );
}

function Entrance({ room, code }: { room: RoomDocument; code: string }) {
  const [name, setName] = useState(me.value.name);
  if (!room.host && !code) {
    return (
      <div class="panel stack">
        <p>To join, scan the host’s QR code or ask for the whole link.</p>
        <LinkButton href={`/room/${room.id}?watch`}>Just watch</LinkButton>
      </div>
    );
  }
  return (
    <section class={`panel ${room.host ? "room-host-entrance" : ""}`} aria-label="Join">
      <Form
        submit={room.host ? "Play too" : "Join"}
        onSubmit={() => api("POST", `/rooms/${room.id}/members`, { name, code: code || null })}
      >
        <NameField name={name} onChange={setName} />
      </Form>
    </section>
  );
}

function Patience({ room }: { room: RoomDocument }) {
  return (
    <div class="panel stack" role="status">
      <h2>You are in</h2>
      <p class="muted">
        {room.playing
          ? "A match is under way. The host can hand you a seat in it, or you can play the next one."
          : "The match opens here when the host starts it."}
      </p>
      {room.playing && <LinkButton href={`/match/${room.match}`}>Watch meanwhile</LinkButton>}
    </div>
  );
}
