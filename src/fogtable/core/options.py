"""A game's options, between the loose tables that people write and the game's own Struct."""

from collections.abc import Mapping
from typing import Any, get_args

import msgspec
from msgspec import Struct
from msgspec.structs import FieldInfo

from fogtable.core.errors import BadOption, quoted
from fogtable.core.game import AnyGame


def read_options(game: AnyGame, given: Mapping[str, Any]) -> Struct:
    fields = {field.encode_name: field for field in msgspec.structs.fields(game.types.options)}
    values = {}
    for key, value in given.items():
        field = fields.get("_".join(key.lower().replace("-", " ").split()))
        if field is None:
            known = f"Its options are {', '.join(fields)}." if fields else "It has none."
            raise BadOption(f"{game.title} has no option {quoted(key)}. {known}")
        if field.name in values:
            raise BadOption(f"The option {field.encode_name} is given twice.")
        values[field.name] = _read_value(field, value)
    return game.types.options(**values)


def write_options(options: Struct) -> dict[str, Any]:
    """Options as a table that TOML can hold: it has no null, so what is None is left out."""
    table: dict[str, Any] = _without_nulls(msgspec.to_builtins(options, str_keys=True))
    return table


def check_seats(game: AnyGame, seats: int) -> None:
    if seats not in game.seats:
        fewest, most = game.seats[0], game.seats[-1]
        allowed = str(fewest) if fewest == most else f"{fewest} to {most}"
        raise BadOption(f"{game.title} is for {allowed} seats, not {quoted(seats)}.")


def _read_value(field: FieldInfo, value: object) -> object:
    try:
        return msgspec.convert(value, field.type)
    except msgspec.ValidationError as error:
        try:
            return msgspec.convert(_as_meant(value), field.type)
        except msgspec.ValidationError:
            raise BadOption(_complaint(field, value, error)) from None


def _as_meant(value: object) -> object:
    """Forgive letter case, stray spaces and quotes round a number or a truth value."""
    if isinstance(value, str):
        word = value.strip().lower()
        if word.isascii() and word.isdigit() and len(word) < 20:
            return int(word)
        return {"true": True, "false": False}.get(word, word)
    if isinstance(value, list):
        return [_as_meant(item) for item in value]
    if isinstance(value, dict):
        # Longer text, such as a drawn map, keeps its spaces and case.
        return {str(key).strip().lower(): item if _is_drawing(item) else _as_meant(item) for key, item in value.items()}
    return value


def _is_drawing(value: object) -> bool:
    return isinstance(value, str) and "\n" in value


def _complaint(field: FieldInfo, value: object, error: msgspec.ValidationError) -> str:
    if isinstance(value, dict) or (isinstance(value, list) and any(isinstance(item, dict) for item in value)):
        return f"The option {field.encode_name} is wrong: {str(error).replace('`$', f'`{field.encode_name}')}."
    described = [meta.description for meta in get_args(field.type) if isinstance(meta, msgspec.Meta)]
    expected = next(filter(None, described), f"{error}.")
    return f"The option {field.encode_name} cannot be {quoted(value)}. {expected}"


def _without_nulls(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _without_nulls(item) for key, item in value.items() if item is not None}
    if isinstance(value, list | tuple):
        return [_without_nulls(item) for item in value]
    return value
