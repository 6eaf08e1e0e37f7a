"""A match's socket."""

import asyncio

from starlette.websockets import WebSocket

from fogtable.core.errors import FogtableError
from fogtable.server import playing
from fogtable.server.bodies import Frame, Hello, NewMove
from fogtable.server.errors import Malformed
from fogtable.server.feeds import Outbox, encode
from fogtable.server.live import LiveMatch
from fogtable.server.messages import Refused
from fogtable.server.routes.callers import admit, club_of
from fogtable.server.routes.plumbing import Routes
from fogtable.server.routes.socketry import PONG, conversation, receive, talk_until_closed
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
        with club.feeds.watch(live, seat_pass, hello.since or 0, outbox):
            await talk_until_closed(socket, outbox, _take_moves(socket, outbox, live, seat_pass))


async def _hello(socket: WebSocket) -> Hello:
    try:
        async with asyncio.timeout(HELLO_SECONDS):
            return await receive(socket, Hello)
    except TimeoutError:
        raise Malformed("The first frame, which says who is asking, did not come.") from None


async def _take_moves(socket: WebSocket, outbox: Outbox, live: LiveMatch, seat_pass: Pass) -> None:
    while True:
        key = None
        try:
            frame = await receive(socket, Frame)
            key = frame.key
            if frame.type == "ping":
                outbox.send(PONG)
            elif frame.move is None:
                raise Malformed("The frame has no move.")
            else:
                outbox.send(encode(await playing.play(live, seat_pass, NewMove(frame.move, key, frame.update))))
        except FogtableError as error:
            outbox.send(encode(Refused(error.code, str(error), key)))
