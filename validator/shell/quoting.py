"""Backslash escapes, and the text that `echo` and `printf` print."""

import re
from collections.abc import Sequence

from ..errors import LimitError

MAX_TEXT = 2_000_000

_ESCAPE = re.compile(r"\\(x[0-9a-fA-F]{1,2}|u[0-9a-fA-F]{1,4}|U[0-9a-fA-F]{1,8}|0[0-7]{0,3}|[0-7]{1,3}|.)", re.DOTALL)
_LETTERS = dict(zip("abefnrtv\\'\"", "\a\b\x1b\f\n\r\t\v\\'\"", strict=True))
_FORMAT = re.compile(r"%[-+ #0]*+\d*+(?:\.(\d{1,6}))?([a-zA-Z%])")


def unescape(text: str) -> str:
    """The text of `$'...'`."""
    return _ESCAPE.sub(_character, text) if "\\" in text else text


def _character(found: re.Match[str]) -> str:
    code = found[1]
    if code[0] in "01234567":
        return chr(int(code, 8) % 256)
    if len(code) > 1:
        number = int(code[1:], 16)
        return chr(number) if number < 0xD800 or 0xDFFF < number <= 0x10FFFF else "?"
    return _LETTERS.get(code, found[0])


def echo(arguments: Sequence[str]) -> str:
    flags = ""
    for count, argument in enumerate(arguments):
        if not re.fullmatch(r"-[neE]+", argument):
            text = " ".join(arguments[count:])
            return (unescape(text) if "e" in flags else text) + ("" if "n" in flags else "\n")
        flags += argument
    return "" if "n" in flags else "\n"


def printf(template: str, arguments: Sequence[str]) -> str:
    waiting = list(reversed(arguments))

    def fill(found: re.Match[str]) -> str:
        if found[2] == "%":
            return "%"
        value = waiting.pop() if waiting else ""
        if found[2] == "b":
            return unescape(value)
        return value[: 1 if found[2] == "c" else int(found[1]) if found[1] and found[2] == "s" else None]

    template, printed, size = unescape(template), [], 0
    while True:
        before = len(waiting)
        printed.append(_FORMAT.sub(fill, template))
        size += len(printed[-1])
        check_size(size)
        if not waiting or len(waiting) == before:
            return "".join(printed)


def check_size(size: int) -> None:
    if size > MAX_TEXT:
        raise LimitError(f"the command is, or expands to, more than the limit of {MAX_TEXT:,} characters")
