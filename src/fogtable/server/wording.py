"""What people type for others to read: names and talk. It is kept as text, less anything invisible."""

import secrets
import unicodedata

from fogtable.server import limits
from fogtable.server.errors import Malformed, TooLarge

_MOODS = ("Amber", "Bold", "Brass", "Dusky", "Grey", "Hidden", "Iron", "Keen", "Misty", "Quiet", "Sly", "Wary")
_BEASTS = ("Badger", "Crane", "Falcon", "Fox", "Hare", "Heron", "Lynx", "Otter", "Owl", "Raven", "Stag", "Wren")
# Joiners hold emoji together and are letters in some scripts; other format characters can disguise a name.
_JOINERS = "\u200c\u200d"


def guest_name() -> str:
    return f"{secrets.choice(_MOODS)} {secrets.choice(_BEASTS)}"


def plain(text: str) -> str:
    """One line, with no control or direction characters."""
    kept = (c for c in text if c.isspace() or c in _JOINERS or unicodedata.category(c) not in ("Cc", "Cf", "Cs"))
    return " ".join("".join(kept).split())


def read_name(text: str) -> str:
    name = plain(text)
    if not name.strip(_JOINERS):
        raise Malformed("The name is empty.")
    if len(name) > limits.NAME_LENGTH:
        raise Malformed(f"A name has at most {limits.NAME_LENGTH} characters; this one has {len(name)}.")
    return name


def read_talk(text: str) -> str:
    if len(text) > limits.TALK_LENGTH:
        raise TooLarge(f"A message has at most {limits.TALK_LENGTH} characters; this one has {len(text)}.")
    if not (line := plain(text)):
        raise Malformed("The message is empty.")
    return line
