"""The numbers of seats and the options that the check tries."""

from collections.abc import Iterator, Mapping
from typing import Any

from msgspec import inspect

from fogtable.core.errors import BadOption
from fogtable.core.game import AnyGame
from fogtable.core.options import check_seats, read_options
from fogtable.lab.check.faults import crashes_as_faults
from fogtable.lab.check.walk import Setting, Walk


def settings_to_try(game: AnyGame, seats: int | None, given: Mapping[str, Any]) -> Iterator[Setting]:
    """The fewest, most and a middling number of seats; then each switch or named choice that was not given."""
    options = read_options(game, given)
    if seats is not None:
        check_seats(game, seats)
    counts = [seats] if seats else [game.seats[0], game.seats[-1], game.seats[min(2, len(game.seats) // 2)]]
    plain = [Setting(count, dict(given)) for count in dict.fromkeys(counts)]
    refusals = [_refusal(game, setting) for setting in plain]
    playable = [setting for setting, refusal in zip(plain, refusals, strict=True) if refusal is None]
    if not playable:
        raise next(filter(None, refusals))
    yield from playable
    fixed = {key.lower().replace("-", "_") for key in given}
    described = inspect.type_info(game.types.options)
    for field in described.fields if isinstance(described, inspect.StructType) else ():
        for value in () if field.encode_name in fixed else _named_choices(field.type):
            setting = Setting(playable[-1].seats, {**given, field.encode_name: value})
            if value != getattr(options, field.name) and _refusal(game, setting) is None:
                yield setting


def _named_choices(kind: inspect.Type) -> list[Any]:
    match kind:
        case inspect.Metadata():
            return _named_choices(kind.type)
        case inspect.UnionType():
            return [value for member in kind.types for value in _named_choices(member)]
        case inspect.LiteralType():
            return list(kind.values)
        case inspect.BoolType():
            return [False, True]
    return []


def _refusal(game: AnyGame, setting: Setting) -> BadOption | None:
    with crashes_as_faults():
        try:
            Walk(game, setting, "0")
        except BadOption as refusal:
            return refusal
    return None
