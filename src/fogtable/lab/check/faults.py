"""A broken promise, and the words that explain it."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import msgspec

from fogtable.core.errors import quoted
from fogtable.core.events import SPECTATOR
from fogtable.core.record import Entry, Record
from fogtable.lab.python_file import describe_error

_ABSENT = "(absent)"


class Fault(Exception):
    """`rule` is a stable name such as `view-leak`. `then` is the move that shows it, if it is not yet in the record."""

    def __init__(self, rule: str, message: str, field: str | None = None, then: Entry | None = None) -> None:
        super().__init__(message)
        self.rule = rule
        self.field = field
        self.then = then
        self.record: Record | None = None


@contextmanager
def crashes_as_faults(then: Entry | None = None) -> Iterator[None]:
    try:
        yield
    except Fault:
        raise
    except Exception as error:
        raise Fault("crash", f"The game raised {describe_error(error)}", then=then) from error


def audience_name(audience: int) -> str:
    return "a spectator" if audience == SPECTATOR else f"seat {audience}"


def encoded(value: object, what: str) -> bytes:
    try:
        return msgspec.json.encode(value)
    except (TypeError, ValueError, OverflowError) as error:
        raise Fault("json", f"{what} cannot be sent as JSON: {error}.") from None


def difference(name: str, one: bytes, other: bytes) -> tuple[str, str]:
    """The first field in which two JSON texts differ, and that field with its two values, in words."""
    field, first, second = _first_difference(name, json.loads(one), json.loads(other))
    return field, f"{field} is {quoted(first, 120)} in one and {quoted(second, 120)} in the other"


def _first_difference(field: str, one: Any, other: Any) -> tuple[str, Any, Any]:
    if isinstance(one, dict) and isinstance(other, dict):
        for key in {**one, **other}:
            if one.get(key, _ABSENT) != other.get(key, _ABSENT):
                return _first_difference(f"{field}.{key}", one.get(key, _ABSENT), other.get(key, _ABSENT))
        return f"the order within {field}", list(one), list(other)
    if isinstance(one, list) and isinstance(other, list):
        for index in range(max(len(one), len(other))):
            first, second = (items[index] if index < len(items) else _ABSENT for items in (one, other))
            if json.dumps(first) != json.dumps(second):
                return _first_difference(f"{field}[{index}]", first, second)
    return field, one, other
