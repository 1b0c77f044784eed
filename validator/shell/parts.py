"""Reads the inside of a word where the grammar gives no reliable tree: heredoc bodies, `${...}` and arithmetic."""

import re
from collections.abc import Callable

from ..errors import LimitError
from .syntax import Arithmetic, LiteralText, Node, Part, Parts, Substitution, Variable

MAX_INNER_EXPANSIONS = 50

Parse = Callable[[str], Node]

_SPECIAL = re.compile(r"\\[$`\\\n]|`((?>(?:[^`\\]|\\.)*))`|\$([A-Za-z_]\w*+|[0-9@*#?$!])|\$([({])", re.DOTALL)
_NESTING = re.compile(r"\\.|'[^']*+'|[(){}]", re.DOTALL)
_EXPANSION = re.compile(r"([A-Za-z_]\w*+|\d++|[@*#?$!])(?:\[([^\]]*+)\])?(:?[-=+?]|##?|%%?|//?|\Z)")
_UNQUOTE = re.compile(r"'([^']*+)'|\"")
_COUNTED = re.compile(r"(?:\+\+|--)\s*+([A-Za-z_]\w*+)|\b([A-Za-z_]\w*+)\s*+(?:\+\+|--|(?:[-+*/%&|^]|<<|>>)?=(?!=))")


def counted(arithmetic: str) -> tuple[str, ...]:
    """The variables that an arithmetic expression sets."""
    return tuple(before or after for before, after in _COUNTED.findall(arithmetic))


def unquoted(text: str) -> list[Part]:
    """A bare word, in which a backslash quotes the next character."""
    if "\\" not in text:
        return [LiteralText(text, False)]
    pieces = re.split(r"\\(.)", text.replace("\\\n", ""), flags=re.DOTALL)
    return [LiteralText(piece, bool(index % 2)) for index, piece in enumerate(pieces) if piece]


def interpolated(text: str, parse: Parse, quoted: bool = True) -> Parts:
    """Text in which only `$` and backticks are special."""
    parts: list[Part] = []
    position = 0
    while found := _SPECIAL.search(text, position):
        parts.append(LiteralText(text[position : found.start()], quoted))
        position = found.end()
        if found[1] is not None:
            parts.append(Substitution(parse(re.sub(r"\\([`$\\])", r"\1", found[1])), quoted))
        elif found[2]:
            parts.append(Variable(found[2], quoted))
        elif found[3]:
            end = _closing(text, position, found[3])
            inside, position = text[position:end], end + 1
            if found[3] == "{":
                parts.append(expansion(inside, parse, quoted))
            elif inside.startswith("(") and inside.endswith(")"):
                parts.append(Arithmetic(interpolated(inside, parse), counted(inside)))
            else:
                parts.append(Substitution(parse(inside), quoted))
        else:
            parts.append(LiteralText(found[0][1].strip("\n"), True))
    return (*parts, LiteralText(text[position:], quoted))


def expansion(inside: str, parse: Parse, quoted: bool) -> Variable:
    """What stands between `${` and `}`."""
    if inside.count("${") > MAX_INNER_EXPANSIONS:
        raise LimitError(f"an expansion holds more than the limit of {MAX_INNER_EXPANSIONS} others")
    found = _EXPANSION.match(inside)
    if not found or re.search(r"[`(]", found[2] or ""):
        name = re.search(r"\w+", inside)
        return Variable(name[0] if name else "_", quoted, "?other", interpolated(inside, parse))
    argument = inside[found.end() :]
    if not re.search(r"[`(]", argument):
        argument = _UNQUOTE.sub(lambda piece: piece[1] or "", argument)
    parts = interpolated(argument, parse, quoted) if argument else ()
    return Variable(found[1], quoted, found[3], parts, found[2] or "")


def _closing(text: str, start: int, opening: str) -> int:
    depth, closing = 1, ")" if opening == "(" else "}"
    for found in _NESTING.finditer(text, start):
        depth += (found[0] == opening) - (found[0] == closing)
        if not depth:
            return found.start()
    return len(text)
