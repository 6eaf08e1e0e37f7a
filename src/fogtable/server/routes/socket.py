"""A match's socket."""

import asyncio
from functools import partial

from msgspec.json import encode
from starlette.websockets import WebSocket

from fogtable.core.errors import FogtableError
from fogtable.server import playing
from fogtable.server.bodies import Frame, Hello, NewMove
from fogtable.server.clocks import Lag
from fogtable.server.errors import Malformed
from fogtable.server.live import LiveMatch
from fogtable.server.outbox import Outbox
from fogtable.server.presence import at_seat
from fogtable.server.routes.callers import admit, club_of
from fogtable.server.routes.plumbing import Routes
from fogtable.server.routes.socketry import PONG, conversation, keep_checking, receive, refused, talk_until_closed
from fogtable.server.seating import Pass

HELLO_SECONDS = 30

routes = Routes()


@routes.router.websocket("/matches/{match_id}/socket")
async def match_socket(socket: WebSocket, match_id: str) -> None:
    club = club_of(socket)
    async with conversation(socket) as outbox:
        hello = await _hello(socket)
        live = await club.hall.get(match_id)
        seat_pass = await admit(socket, live, hello.token, hello.seat)
        with (
            club.feeds.watch(live, seat_pass, hello.since or 0, outbox),
            club.presence.here(at_seat(live.id, seat_pass.seat)),
        ):
            work = [_take_moves(socket, outbox, live, seat_pass)]
            if seat_pass.person_id:
                work.append(keep_checking(partial(admit, socket, live, hello.token, hello.seat)))
            await talk_until_closed(socket, outbox, *work)


async def _hello(socket: WebSocket) -> Hello:
    try:
        async with asyncio.timeout(HELLO_SECONDS):
            return await receive(socket, Hello)
    except TimeoutError:
        raise Malformed("The first frame, which says who is asking, did not come.") from None


async def _take_moves(socket: WebSocket, outbox: Outbox, live: LiveMatch, seat_pass: Pass) -> None:
    lag = Lag()
    while True:
        try:
            frame = await receive(socket, Frame)
        except FogtableError as error:
            outbox.send(refused(error))
            continue
        if frame.type == "move":
            outbox.hold()
            outbox.send(await _answer(live, seat_pass, frame, lag.seconds))
            outbox.release()
        elif frame.type == "ping":
            lag.pong_sent(live.club_time.now())
            outbox.send(PONG)
        else:
            lag.echo_received(live.club_time.now())


async def _answer(live: LiveMatch, seat_pass: Pass, frame: Frame, lag: float) -> bytes:
    try:
        if frame.move is None:
            raise Malformed("The frame has no move.")
        move = NewMove(frame.move, frame.key, frame.update, frame.turn)
        return encode(await playing.play(live, seat_pass, move, lag))
    except FogtableError as error:
        return refused(error, frame.key)
