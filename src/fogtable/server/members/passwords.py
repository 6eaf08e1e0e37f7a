"""Names and passwords for accounts."""

import re
import unicodedata
from functools import cache

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError

from fogtable.server import limits
from fogtable.server.errors import Malformed

SHORTEST_PASSWORD = 8

_hasher = PasswordHasher()


def read_account_name(text: str) -> str:
    """Only plain letters, so that no name can pass for another."""
    name = text.strip()
    if not re.fullmatch(rf"[A-Za-z0-9][A-Za-z0-9_-]{{1,{limits.NAME_LENGTH - 1}}}", name):
        raise Malformed(
            f"A name has 2 to {limits.NAME_LENGTH} letters (a to z), digits, hyphens or underscores, and no spaces."
        )
    return name


def hash_password(password: str) -> str:
    if len(password) < SHORTEST_PASSWORD:
        raise Malformed(f"A password needs at least {SHORTEST_PASSWORD} characters.")
    return _hasher.hash(_normal(password))


def is_right(password: str, password_hash: str | None) -> bool:
    """An unknown name takes as long to refuse as a wrong password."""
    try:
        return _hasher.verify(password_hash or _decoy(), _normal(password)) and password_hash is not None
    except VerificationError:
        return False


def _normal(password: str) -> str:
    """Phones and laptops spell an accented letter differently."""
    return unicodedata.normalize("NFKC", password)


@cache
def _decoy() -> str:
    return _hasher.hash("")
