"""A record: everything needed to replay a match, as a TOML file."""

import os
import re
import unicodedata
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import tomli_w
from msgspec import Struct

from fogtable.core.errors import BadRecord, quoted
from fogtable.core.typed_toml import decode_text, read_toml

T = TypeVar("T")

FORMAT = 1
# Cut off at the end of a line, a record can still be good TOML, and would open without its options or notes.
_LAST_LINE = "# end"
_FIRST_LINE = "# A Fogtable record. It is whole only if it closes with the comment: end"
_REQUIRED = ("format", "game", "seats", "moves")
_OPTIONAL = ("rules", "seed", "players", "options", "extras")


class Entry(NamedTuple):
    """One move of a record."""

    seat: int
    move: str

    def __str__(self) -> str:
        return f"{self.seat}: {self.move}"


class Record(Struct, frozen=True, kw_only=True):
    game: str
    seats: int
    moves: tuple[Entry, ...] = ()
    rules: int = 1
    seed: str = "0"
    players: tuple[str, ...] = ()
    options: dict[str, Any] = {}
    extras: dict[str, Any] = {}
    """Notes, colours, bot levels: kept, and ignored by replay."""

    @classmethod
    def parse(cls, data: bytes | str) -> "Record":
        try:
            text = decode_text(data)
            _check_whole(text)
            table = read_toml(text)
        except ValueError as error:
            raise BadRecord(f"This is not a TOML record: {error}.") from None
        return _from_table(_lower_keys(table))

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> "Record":
        try:
            return cls.parse(Path(path).read_bytes())
        except OSError as error:
            raise BadRecord(f"The file cannot be read: {error.strerror}.") from None

    def text(self) -> str:
        table: dict[str, Any] = {
            "format": FORMAT,
            "game": self.game,
            "rules": self.rules,
            "seats": self.seats,
            "seed": self.seed,
        }
        if self.players:
            table["players"] = self.players
        table["moves"] = [str(entry) for entry in self.moves]
        tables = {name: value for name, value in (("options", self.options), ("extras", self.extras)) if value}
        return f"{_FIRST_LINE}\n{tomli_w.dumps(table | tables, multiline_strings=True, indent=2)}{_LAST_LINE}\n"

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write beside the file and swap it in, so that a crash leaves the old save or the new one."""
        target = Path(path)
        draft = target.with_name(f".{target.name}.{os.getpid()}.tmp")
        try:
            with draft.open("wb") as file:
                file.write(self.text().encode())
                file.flush()
                os.fsync(file.fileno())
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)


def _check_whole(text: str) -> None:
    lines = {" ".join(line.lower().split()) for line in text.splitlines() if "#" in line}
    if _FIRST_LINE.lower() in lines and _LAST_LINE not in lines:
        raise BadRecord(f"The file is cut short: its last line, {_LAST_LINE!r}, is missing.")


def _lower_keys(table: Mapping[str, Any]) -> dict[str, Any]:
    lowered = {}
    for key, value in table.items():
        name = key.strip().lower()
        if name in lowered:
            raise BadRecord(f"The key {quoted(name)} is given twice.")
        lowered[name] = value
    return lowered


def _from_table(table: Mapping[str, Any]) -> Record:
    _check_keys(table)
    seats = _number(table, "seats")
    return Record(
        game=_typed(table["game"], str, "game", "a name in quotes").strip(),
        seats=seats,
        moves=_entries(_typed(table["moves"], list, "moves", 'a list such as ["1: knight left"]')),
        rules=_number(table, "rules") if "rules" in table else 1,
        seed=_seed(table.get("seed", "0")),
        players=_players(table.get("players", []), seats),
        options=_typed(table.get("options", {}), dict, "options", "a table under [options]"),
        extras=_typed(table.get("extras", {}), dict, "extras", "a table under [extras]"),
    )


def _check_keys(table: Mapping[str, Any]) -> None:
    # The format comes first: a newer one may have keys that this one has not.
    if "format" in table and (version := _number(table, "format")) != FORMAT:
        advice = " Upgrade Fogtable to open it." if version > FORMAT else ""
        raise BadRecord(f"The record is in format {quoted(version)}, and this Fogtable reads format {FORMAT}.{advice}")
    for key in table:
        if key not in _REQUIRED + _OPTIONAL:
            keys = ", ".join(_REQUIRED + _OPTIONAL)
            raise BadRecord(f"A record has no key {quoted(key)}. Its keys are {keys}; options go under [options].")
    for key in _REQUIRED:
        if key not in table:
            misplaced = any(isinstance(value, dict) and key in value for value in table.values())
            advice = " It must stand above the first [table]." if misplaced else ""
            raise BadRecord(f"The key {key} is missing.{advice}")


def _typed(value: object, kind: type[T], key: str, expected: str) -> T:
    if not isinstance(value, kind) or isinstance(value, bool):
        raise BadRecord(f"The key {key} must be {expected}, not {quoted(value)}.")
    return value


def _number(table: Mapping[str, Any], key: str) -> int:
    value = table[key]
    if isinstance(value, str) and re.fullmatch(r"\s*[0-9]{1,9}\s*", value):
        return int(value)
    return _typed(value, int, key, "a whole number")


def _seed(value: object) -> str:
    return value if isinstance(value, str) else str(_typed(value, int, "seed", "text or a whole number"))


def _players(value: object, seats: int) -> tuple[str, ...]:
    names = _typed(value, list, "players", "a list of names")
    if names and len(names) != seats:
        raise BadRecord(f"The key players has {len(names)} names for {seats} seats.")
    return tuple(_typed(name, str, "players", "a list of names") for name in names)


def _entries(lines: list[Any]) -> tuple[Entry, ...]:
    entries = []
    for number, line in enumerate(lines, 1):
        plain = unicodedata.normalize("NFKC", line) if isinstance(line, str) else ""
        parts = re.fullmatch(r"\s*([0-9]{1,6})\s*:(.*)", plain, re.DOTALL)
        if parts is None:
            raise BadRecord(f'Move {number} ({quoted(line)}) is not of the form "SEAT: MOVE".', number)
        entries.append(Entry(int(parts[1]), parts[2].strip()))
    return tuple(entries)
