"""TOML as people's editors really save it."""

import codecs
import tomllib
from typing import Any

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
            return tomllib.loads(text)
        except tomllib.TOMLDecodeError:
            return tomllib.loads(text.translate(_PLAIN))
    except RecursionError:
        raise ValueError("it is nested too deeply") from None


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
