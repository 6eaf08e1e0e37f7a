"""A short cut from an outbox to uvicorn's socket.

By way of ASGI, each frame wakes a task and makes a system call, which is a third of the cost of a move. Here the
frames that one move causes are written at once and together. Whatever cannot be, goes by ASGI as usual.
"""

from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

WriteNow: TypeAlias = Callable[[Sequence[bytes]], bool]

EXTENSION = "fogtable.write_now"


class DirectProtocol(WebSocketsSansIOProtocol):
    async def run_asgi(self) -> None:
        extensions: Any = self.scope["extensions"]
        extensions[EXTENSION] = {"write": self.write_now}
        await super().run_asgi()

    def send_receive_event_to_app(self) -> None:
        """uvicorn stops reading after each frame, and starts again at once. Here it stops only if one is waiting."""
        if self.read_paused or not self.queue.empty():
            super().send_receive_event_to_app()
            return
        self.read_paused = True
        super().send_receive_event_to_app()
        self.read_paused = False

    def write_now(self, frames: Sequence[bytes]) -> bool:
        """False, with nothing written, if the reader is behind or the socket is closing."""
        if not self.writable.is_set() or self.close_sent or self.transport.is_closing():
            return False
        for frame in frames:
            self.conn.send_text(frame)
        self.transport.write(b"".join(self.conn.data_to_send()))
        return True


def write_now_of(scope: Any) -> WriteNow:
    write: WriteNow = scope.get("extensions", {}).get(EXTENSION, {}).get("write", lambda _: False)
    return write
