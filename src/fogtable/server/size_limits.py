"""Every limit on a size or a number, set well above real use. docs/hosting.md lists them."""

MB = 1024 * 1024

BODY_BYTES = 256 * 1024
FRAME_BYTES = 16 * 1024
MOVES_A_SEAT = 125_000
NESTING = 16
EXTRAS_BYTES = 4 * 1024
NAME_LENGTH = 24
TOURNAMENT_NAME_LENGTH = 60
TALK_LENGTH = 500
ANSWER_LENGTH = 2_000
TALK_LINES = 2_000

CHALLENGES_A_PERSON = 10
PUSHED_DEVICES_A_PERSON = 20
UNFINISHED_A_PERSON = 300
TOURNAMENTS_A_PERSON = 5
TOURNAMENTS_A_NETWORK = 20
ENTRANTS = 256
CHOSEN_ROUNDS = 30
SOCKETS_AN_ADDRESS = 1_000
UPLOAD_PACE = (25 * MB, MB)
"""For an address: bytes a second, after a head start of so many."""
REFUSED_UPLOAD_PACE = (5 * MB, 64 * MB)
"""Many programs read no answer until they have sent everything, so a first refusal must not keep them waiting."""
NEW_SOCKETS_A_SECOND = 100
"""For an address. Each costs the server as much as several moves."""
SOCKETS_WAITING_AN_ADDRESS = 1_000
BOT_MATCHES_A_NETWORK = 20
BOT_MATCHES = 200
"""Unfinished matches with a bot in every seat."""
AWAITING_BOTS_A_NETWORK = 100
"""Matches of any kind in which it is a bot's turn."""
HEAVY_JOBS_A_CALLER = 16
"""One runs, and the rest wait."""
HEAVY_JOBS_A_NETWORK = 200
UNDONE_AT_ONCE = 50
"""Matches whose ratings are undone in one transaction."""

BACKLOG_BYTES = 1 * MB
"""How far a socket's reader may fall behind, beyond the frame that it is reading."""
HELD_BYTES_A_NETWORK = 128 * MB
HELD_BYTES = 320 * MB
KEPT_REVIEW_BYTES = 64 * MB
LONG_MATCH_MOVES = 20_000
LONG_MOVES_IN_MEMORY = 750_000
"""Among the matches of at least LONG_MATCH_MOVES."""
LARGE_NOTES_BYTES = 32 * 1024
LARGE_NOTES_IN_MEMORY = 64 * MB
"""Among the matches whose seats have at least LARGE_NOTES_BYTES between them."""

THINKING_SECONDS = 120
"""After this long on one job a worker counts as hung."""
IDLE_SECONDS = 300
"""After this long unwatched and untouched, a match leaves memory."""
FINISHED_IDLE_SECONDS = 30
