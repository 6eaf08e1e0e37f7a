"""TOML as people's editors really save it."""

import codecs
import re
import tomllib
from typing import Any

DEEPEST = 16
MOST_KEYS = 20_000

_TOO_DEEP = f"it is nested more than {DEEPEST} deep"
_KEY_PART = r"""[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+"""
_LONG_KEY = re.compile(rf"(?:\.{_KEY_PART}){{{DEEPEST}}}[=\]]")
_TABLE_HEADER = re.compile(r"^[ \t]*+\[", re.MULTILINE)
_ENCODING_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# Word processors and phones put in curly quotes, and spaces that only look like spaces.
_PLAIN = str.maketrans(
    {"\u201c": '"', "\u201d": '"', "\u201e": '"', "\u2018": "'", "\u2019": "'"}
    | dict.fromkeys("\u00a0\u2009\u202f\u3000", " ")
    | dict.fromkeys("\u200b\ufeff\x1a", "")
)


def read_toml(data: bytes | str) -> dict[str, Any]:
    """Raises ValueError with a message that names the cause, and the line if there is one."""
    text = decode_text(data)
    try:
        try:
            table = _parse(text)
        except tomllib.TOMLDecodeError:
            table = _parse(text.translate(_PLAIN))
    except RecursionError:
        raise ValueError(_TOO_DEEP) from None
    _check_values(table, DEEPEST)
    return table


def _parse(text: str) -> dict[str, Any]:
    # tomllib's memory grows with the square of a dotted key's length, and by kilobytes for each table.
    if _LONG_KEY.search(text):
        raise ValueError(_TOO_DEEP)
    if text.count("=") + len(_TABLE_HEADER.findall(text)) > MOST_KEYS:
        raise ValueError(f"it has more than {MOST_KEYS:,} keys")
    return tomllib.loads(text)


def _check_values(value: object, levels: int) -> None:
    if isinstance(value, int) and value.bit_length() > 512:
        raise ValueError("it has a number that is too long")
    if isinstance(value, dict | list):
        if levels == 0:
            raise ValueError(_TOO_DEEP)
        for item in value.values() if isinstance(value, dict) else value:
            _check_values(item, levels - 1)


def decode_text(data: bytes | str) -> str:
    text = data if isinstance(data, str) else _decode(data)
    return text.lstrip("\ufeff").replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def _decode(data: bytes) -> str:
    encoding = _wide_encoding(data)
    if encoding:
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            raise ValueError("its text is damaged or cut short") from None
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _ENCODING_MARKS:
        if data.startswith(mark):
            return encoding
    # With no mark, UTF-16 still shows: a record begins with an ASCII letter, whose other byte is zero.
    if data[1:2] == b"\0":
        return "utf-16-le"
    return "utf-16-be" if data[:1] == b"\0" else None
