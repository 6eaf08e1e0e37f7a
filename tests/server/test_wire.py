import asyncio
from unittest.mock import Mock

import uvicorn
from uvicorn.server import ServerState
from websockets.frames import Frame, Opcode

from fogtable.server.wire import DirectProtocol


def test_reading_stops_only_while_frames_are_waiting():
    async def flood():
        protocol = DirectProtocol(uvicorn.Config(Mock(), log_config=None), ServerState(), {})
        protocol.transport = transport = Mock()
        protocol.handle_text(Frame(Opcode.TEXT, b"one"))
        assert transport.mock_calls == []
        protocol.handle_text(Frame(Opcode.TEXT, b"two"))
        protocol.handle_text(Frame(Opcode.TEXT, b"three"))
        assert [(await protocol.receive())["text"] for _ in range(2)] == ["one", "two"]
        assert [name for name, *_ in transport.mock_calls] == ["pause_reading"]
        await protocol.receive()
        assert [name for name, *_ in transport.mock_calls] == ["pause_reading", "resume_reading"]

    asyncio.run(flood())
