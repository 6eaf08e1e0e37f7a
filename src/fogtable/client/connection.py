"""A bot account's connection to a club."""

import json
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

import httpx
from websockets.asyncio.client import ClientConnection, connect

from fogtable.core.errors import FogtableError
from fogtable.core.patches import apply_changes


class Refusal(FogtableError):
    """The server said no."""

    def __init__(self, problem: dict[str, Any]) -> None:
        super().__init__(problem["message"])
        self.reason: str = problem["code"]


class Connection:
    def __init__(self, url: str, token: str) -> None:
        if not url.startswith(("http://", "https://")):
            raise FogtableError(f"The club's address must begin with http:// or https://, not {url!r}.")
        if not (token.isascii() and token.isprintable()):
            raise FogtableError("The token has characters that no token has. Copy it again.")
        self.url = url.rstrip("/")
        self._token = token.strip()
        self._headers = {"authorization": f"Bearer {self._token}"}
        self.http = httpx.AsyncClient(base_url=f"{self.url}/api/v1", headers=self._headers, timeout=30)

    async def call(self, method: str, path: str, **body: Any) -> Any:
        response = await self.http.request(method, path, json=body or None)
        if "json" not in response.headers.get("content-type", ""):
            raise httpx.TransportError(f"it answered with status {response.status_code}, and not as a Fogtable")
        if response.status_code != 200:
            raise Refusal(response.json())
        return response.json()

    async def inboxes(self) -> AsyncIterator[dict[str, Any]]:
        """The account's inbox, and again whenever it changes."""
        async with self._socket("/me/socket") as socket:
            while True:
                yield _frame(await socket.recv())

    @asynccontextmanager
    async def match(self, match_id: str) -> AsyncIterator["RemoteMatch"]:
        async with self._socket(f"/matches/{match_id}/socket") as socket:
            # The view is all that a bot needs, so one old event is already more than enough.
            await socket.send(json.dumps({"token": self._token, "since": -1}))
            yield RemoteMatch(socket, _frame(await socket.recv()))

    def _socket(self, path: str) -> connect:
        address = f"ws{self.url.removeprefix('http')}/api/v1{path}"
        return connect(address, additional_headers=self._headers, max_size=None, compression=None)


class RemoteMatch:
    """A match's document, kept up to date from its socket."""

    def __init__(self, socket: ClientConnection, document: dict[str, Any]) -> None:
        self.document = document
        self._socket = socket

    async def play(self, move: str) -> None:
        """Returns when the move is stored and the document shows it."""
        await self._socket.send(json.dumps({"move": move, "update": self.document["update"]}))
        while await self.receive() != "accepted":
            pass

    async def catch_up(self) -> None:
        """Read all that the server has sent so far, and let it measure our lag."""
        await self._socket.send('{"type": "ping"}')
        while await self.receive() != "pong":
            pass
        await self._socket.send('{"type": "echo"}')

    async def receive(self) -> str:
        frame = _frame(await self._socket.recv())
        if frame["type"] == "update":
            apply_changes(self.document, frame.get("changes", []))
            self.document["talk"] += frame.get("talk", [])
        return str(frame["type"])


def _frame(text: str | bytes) -> dict[str, Any]:
    frame: dict[str, Any] = json.loads(text)
    if frame["type"] == "refused":
        raise Refusal(frame)
    return frame
