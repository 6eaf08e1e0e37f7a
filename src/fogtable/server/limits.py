"""Every size limit, set well above real use. docs/hosting.md lists them."""

BODY_BYTES = 256 * 1024
FRAME_BYTES = 16 * 1024
RECORD_BYTES = 16 * 1024 * 1024
RECORD_MOVES = 500_000
MOVES_A_SEAT = 125_000
NESTING = 16
EXTRAS_BYTES = 4 * 1024
NAME_LENGTH = 24
CHALLENGES_A_PERSON = 10
SOCKETS_AN_ADDRESS = 1_000
UNFINISHED_A_PERSON = 300
QUEUED_JOBS = 200
"""With this many jobs waiting for a worker, matches in play go on but nothing new is taken."""
TALK_LENGTH = 500
TALK_LINES = 2_000
QUEUED_FRAMES = 2_000
"""How far a socket's reader may fall behind before it is dropped."""
THINKING_SECONDS = 120
"""After this long on one job a worker counts as hung."""
IDLE_SECONDS = 300
"""After this long unwatched and untouched, a match leaves memory."""
