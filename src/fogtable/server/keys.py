"""Public ids, and the secrets that are stored only as hashes."""

import hashlib
import re
import secrets

ACCOUNT_TOKEN = "fogtable_"
"""What a bot account's token begins with, which tells it from a seat's."""
_ID_LETTERS = "abcdefghijkmnpqrstuvwxyz23456789"


def new_id() -> str:
    return "".join(secrets.choice(_ID_LETTERS) for _ in range(12))


def is_id(text: str) -> bool:
    return re.fullmatch(r"[a-z0-9]{12}", text) is not None


def new_secret() -> str:
    return secrets.token_hex(16)


def hashed(secret: str) -> str:
    """A secret has 128 random bits, so a fast hash is enough."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()
