"""What every socket does: read frames, write an outbox, and end with a reason."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine
from contextlib import asynccontextmanager, suppress
from typing import Any, TypeVar

from msgspec.json import encode
from starlette.websockets import WebSocket, WebSocketDisconnect

from fogtable.core.errors import FogtableError
from fogtable.server.bodies import Frame, decode
from fogtable.server.errors import StorageFailed, status_of
from fogtable.server.messages import Pong, Refused
from fogtable.server.outbox import Outbox
from fogtable.server.reporting import REFUSALS
from fogtable.server.routes.callers import address_of, club_of
from fogtable.server.wire import write_now_of

T = TypeVar("T")

CLOSING_SECONDS = 5
RECHECK_SECONDS = 30
SHOWING_SECONDS = 0.25
"""The least time between two readings for one page, however busy the club is."""
PONG = encode(Pong())


@asynccontextmanager
async def conversation(socket: WebSocket) -> AsyncIterator[Outbox]:
    """A refusal raised inside is sent as the last frame."""
    await socket.accept()
    # Starlette raises RuntimeError on a socket that the other side has already closed.
    with suppress(WebSocketDisconnect, RuntimeError):
        try:
            with club_of(socket).rates.socket_from(address_of(socket)):
                yield Outbox(write_now_of(socket.scope))
        except FogtableError as error:
            with suppress(TimeoutError):
                async with asyncio.timeout(CLOSING_SECONDS):
                    await socket.send_text(refused(error).decode())
                    await socket.close(4000 + status_of(error))


def refused(error: FogtableError, key: str | None = None) -> bytes:
    REFUSALS.labels(error.code).inc()
    return encode(Refused(error.code, str(error), key))


async def receive(socket: WebSocket, kind: type[T]) -> T:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return decode(message.get("text") or message.get("bytes") or "", kind)


async def talk_until_closed(socket: WebSocket, outbox: Outbox, *work: Coroutine[Any, Any, None]) -> None:
    """Write the outbox beside the other work, until any of them ends."""
    tasks = [asyncio.create_task(job) for job in (outbox.work_off_backlog(socket.send_text), *work)]
    endings: list[asyncio.Future[Any]] = [*tasks, outbox.closed]
    try:
        await asyncio.wait(endings, return_when=asyncio.FIRST_COMPLETED)
        errors = [error for task in tasks if task.done() and (error := task.exception())]
        raise errors[0] if errors else outbox.closed.result()
    finally:
        for task in tasks:
            task.cancel()


async def show_while_open(socket: WebSocket, outbox: Outbox, topic: str, look: Callable[[], Awaitable[object]]) -> None:
    """Send a whole document, and again whenever a signal on the topic finds it changed."""

    async def show(woken: asyncio.Event) -> None:
        shown = None
        while True:
            woken.clear()
            frame = encode(await look())
            if frame != shown:
                outbox.send(shown := frame)
            await asyncio.sleep(SHOWING_SECONDS)
            with suppress(TimeoutError):
                await asyncio.wait_for(woken.wait(), RECHECK_SECONDS)

    with club_of(socket).signals.listen(topic) as woken:
        await talk_until_closed(socket, outbox, show(woken), _answer_pings(socket, outbox))


async def keep_checking(check: Callable[[], Awaitable[object]]) -> None:
    """A socket outlives the session that opened it, which a new password or a closed account ends."""
    while True:
        await asyncio.sleep(RECHECK_SECONDS)
        with suppress(StorageFailed):
            await check()


async def _answer_pings(socket: WebSocket, outbox: Outbox) -> None:
    while True:
        if (await receive(socket, Frame)).type == "ping":
            outbox.send(PONG)
