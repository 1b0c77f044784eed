"""An agent's message as lines, each with its part in the Markdown."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_block import StateBlock
    from markdown_it.token import Token

# Models write these two, which are not quite Markdown.
_TIGHT_HEADING = re.compile(r"^( {0,3}#{1,6})(?=[A-Z])")
_ROUND_BULLET = re.compile(r"^(\s*+)•")
_CHECKBOXES = ("[ ] ", "[x] ", "[X] ")
_CODE_INDENT = "    "


@dataclass(frozen=True, slots=True)
class MarkdownLine:
    text: str
    fenced: bool = False
    heading: int = 0  # its level
    item: str = ""  # where a list item starts here: what follows the marker
    layout: bool = False  # it says nothing: a rule, or the line under a title or a table's header


def read_lines(texts: Sequence[str]) -> list[MarkdownLine]:
    """Without the fences themselves. What they hold is read as Markdown too: models put whole reports there."""
    lines = _without_fences(texts)
    for token in _tokens([_mended(line.text) for line in lines], "heading", "hr", "list"):
        if token.type not in ("heading_open", "list_item_open") or not token.map:
            continue
        at = token.map[0]
        line = lines[at]
        if token.type == "heading_open" and not line.item and not line.text.expandtabs(4).startswith(_CODE_INDENT):
            lines[at] = replace(line, heading=len(token.markup))
        elif token.type == "list_item_open" and not line.item:
            text = line.text.lstrip()[len(token.info + token.markup) :].lstrip()
            lines[at] = replace(line, item=text[4:].lstrip() if text.startswith(_CHECKBOXES) else text)
    return lines


def _without_fences(texts: Sequence[str]) -> list[MarkdownLine]:
    lines: list[MarkdownLine] = []
    done = 0
    for fence in _tokens(texts, "fence"):
        start, end = fence.map or (done, done)
        lines += [_line(text, False) for text in texts[done:start]]
        lines += [_line(text, True) for text in texts[start + 1 : start + 1 + fence.content.count("\n")]]
        done = end
    return lines + [_line(text, False) for text in texts[done:]]


def _line(text: str, fenced: bool) -> MarkdownLine:
    text = text.rstrip()
    return MarkdownLine(text, fenced, layout=len(text) >= 3 and not text.strip("-=*_|: "))


def _mended(text: str) -> str:
    return _ROUND_BULLET.sub(r"\1-", _TIGHT_HEADING.sub(r"\1 ", text))


def _tokens(texts: Sequence[str], *rules: str) -> list["Token"]:
    parser = _parser(rules)
    tokens: list[Token] = []
    parser.block.parse("".join(f"{text}\n" for text in texts), parser, {}, tokens)
    return tokens


@cache
def _parser(rules: tuple[str, ...]) -> "MarkdownIt":
    from markdown_it import MarkdownIt  # slow to import, and no call needs it

    parser = MarkdownIt("zero", {"maxNesting": 100}).enable(rules)
    parser.block.ruler.at("paragraph", _skip_line)
    return parser


def _skip_line(state: "StateBlock", start: int, end: int, silent: bool) -> bool:
    """In place of paragraphs, which would swallow a list that goes on from a number other than 1."""
    state.line = start + 1
    return True
