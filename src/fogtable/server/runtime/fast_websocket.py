"""Short cuts between a match and uvicorn's socket, for the frames that nearly every move is made of.

By way of ASGI and the websockets library, frames are a third of the cost of a move. Here a short text frame that
arrives alone is read directly, and the frames that one move causes are written at once and together. Everything else
goes the usual way. The layout of a frame is in section 5.2 of RFC 6455.
"""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.protocol import OPEN
from websockets.utils import apply_mask

with suppress(ImportError):
    from websockets.speedups import apply_mask

EXTENSION = "fogtable.direct"

LAST_PART = MASKED = 0x80
WHOLE_TEXT = LAST_PART | 0x1
SHORT = 125
"""The longest payload whose length fits in a frame's second byte."""
HEADER = 6
"""A client's short frame begins with its kind, its length and four bytes of mask."""


class Arrivals:
    """As much of an asyncio.Queue as uvicorn uses, for its one reader, at a third of the time and less memory."""

    __slots__ = ("_arrival", "_messages")

    def __init__(self) -> None:
        self._messages: list[Any] = []
        self._arrival: asyncio.Future[None] | None = None

    def empty(self) -> bool:
        return not self._messages

    def put_nowait(self, message: Any) -> None:
        self._messages.append(message)
        if self._arrival is not None and not self._arrival.done():
            self._arrival.set_result(None)

    async def get(self) -> Any:
        if not self._messages:
            self._arrival = asyncio.Future()
            await self._arrival
        return self._messages.pop(0)


class DirectProtocol(WebSocketsSansIOProtocol):
    _in_step = True
    """Whether the library's parser is known to stand between two messages. Once in doubt, it reads everything."""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.queue: Any = Arrivals()
        super().connection_made(transport)

    async def run_asgi(self) -> None:
        extensions: Any = self.scope["extensions"]
        extensions[EXTENSION] = {"protocol": self}
        try:
            await super().run_asgi()
        finally:
            # With no cycle left, a closed socket's memory need not wait for a full collection.
            del extensions[EXTENSION]

    def start_keepalive(self) -> None:
        """Uvicorn calls this once the handshake is over, and would keep its headers for the socket's life."""
        self.request.headers.clear()
        self.response.headers.clear()
        super().start_keepalive()

    def connection_lost(self, error: Exception | None) -> None:
        super().connection_lost(error)
        # The library's parser is a generator that refers back to it.
        self.conn.parser.close()

    def data_received(self, data: bytes) -> None:
        if self._in_step and self.handshake_initiated:
            self._in_step = is_one_short_frame(data)
            if self._in_step and data[0] == WHOLE_TEXT and self.conn.state is OPEN and self.queue.empty():
                payload = apply_mask(data[HEADER:], data[2:HEADER])
                if payload.isascii():
                    self.queue.put_nowait({"type": "websocket.receive", "text": payload.decode()})
                    return
        super().data_received(data)

    def write_now(self, frames: Sequence[bytes]) -> bool:
        """False, with nothing written, if the reader is behind or the socket is closing."""
        if self.conn.state is not OPEN or not self.writable.is_set() or self.transport.is_closing():
            return False
        self.transport.write(b"".join(map(text_frame, frames)))
        return True

    async def write_and_drain(self, frame: bytes) -> None:
        """Returns when the reader has taken nearly all of it, or has gone."""
        await self.writable.wait()
        self.write_now([frame])
        await self.writable.wait()

    def drop_if_behind(self) -> None:
        """A transport that is merely closed keeps what is unsent for as long as the reader cares to wait."""
        if self.transport.get_write_buffer_size():
            self.transport.abort()

    def keepalive_timeout(self) -> None:
        super().keepalive_timeout()
        self.drop_if_behind()

    def handle_ping(self) -> None:
        if self.writable.is_set():
            super().handle_ping()
        else:
            # Pongs would pile up for a reader who sends pings and reads nothing.
            self.conn.data_to_send()


def is_one_short_frame(data: bytes) -> bool:
    length = len(data) - HEADER
    return 0 <= length <= SHORT and data[0] >= LAST_PART and data[1] == MASKED | length


def text_frame(payload: bytes) -> bytes:
    length = len(payload)
    if length <= SHORT:
        return b"\x81%c%b" % (length, payload)
    if length < 2**16:
        return b"\x81\x7e%b%b" % (length.to_bytes(2), payload)
    return b"\x81\x7f%b%b" % (length.to_bytes(8), payload)


def protocol_of(scope: Any) -> DirectProtocol:
    protocol: DirectProtocol = scope["extensions"][EXTENSION]["protocol"]
    return protocol
