"""A Markdown file as blocks of plain text, each with the headings and lead-ins that stand above it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Literal

from .wording import FIRST_SPAN, SPAN

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_block import StateBlock
    from markdown_it.token import Token

PassageKind = Literal["heading", "prose", "item", "row", "code"]

_FRONT_MATTER = re.compile(r"\A---[ \t]*\n(.*?\n)??---[ \t]*(?:\n|\Z)", re.DOTALL)
_FIELD = re.compile(r"^(\w+):(.*(?:\n[ \t-].*)*)", re.MULTILINE)
_TAG_LINE = re.compile(r"^[ \t]*</?[A-Za-z][\w-]*(?: [^<>\n]*)?>[ \t]*$", re.MULTILINE)
_ROUND_BULLET = re.compile(r"^([ \t]*+)[•·▪]", re.MULTILINE)
_CALL_OUT = re.compile(r"\A(?:\[![A-Za-z]+\]|\[[ xX]\]|:::\w*|!!! \w+)\s*")
_QUOTED = re.compile(r"""["“][^"“”\n]{1,200}["”]|(?<![\w'])'[^'\n]{1,200}'(?!\w)""")
_IMPORT = re.compile(r"(?<!\S)@((?:[^\s\\]|\\ )+)")
_CODE_LINE = re.compile(r"(?=.)[│├└─|\s$]*+(.*?)(?:(?:^|\s++)(?:#|//|←|<-+)\s*(.*))?")
_SPAN = re.compile(SPAN)
_MOST_SPANS = 60_000
_LONGEST_CODE = 300
_LONGEST_BLOCK = 6_000  # characters; the parser is slow on a longer one, which is data and no rule


@dataclass(frozen=True, slots=True, eq=False)
class Passage:
    kind: PassageKind
    text: str  # with a line break where the file has one. A line of code is a span, then " # " and its comment
    line: int
    above: "Passage | None" = None  # the item, lead-in, column title or heading that it stands under
    level: int = 0  # of a heading


@dataclass
class Page:
    blocks: list[Passage] = field(default_factory=list)
    spans: list[str] = field(default_factory=list)  # each with its backticks or quotes
    fields: dict[str, str] = field(default_factory=dict)  # of the front matter

    def span(self, text: str) -> str:
        """The character that stands for this text."""
        if len(self.spans) == _MOST_SPANS:
            return "…"
        self.spans.append(text)
        return chr(FIRST_SPAN + len(self.spans) - 1)

    def written(self, text: str) -> str:
        return _SPAN.sub(lambda found: self.spans[ord(found[0]) - FIRST_SPAN], text)

    def bare(self, text: str) -> str:
        """With each span's text, and without its backticks."""
        return _SPAN.sub(lambda found: self.spans[ord(found[0]) - FIRST_SPAN][1:-1].strip(), text)

    def imports(self) -> list[str]:
        """What follows an @ outside code."""
        texts = (block.text for block in self.blocks if block.kind != "code")
        return [name.replace("\\ ", " ").rstrip(".,;:!?)") for text in texts for name in _IMPORT.findall(text)]


@lru_cache(maxsize=256)
def page_of(text: str) -> Page:
    """Pages are shared, so never change one."""
    page = Page()
    text = _SPAN.sub("", text)
    if front := _FRONT_MATTER.match(text):  # Cursor's is often no valid YAML
        page.fields = {name: value.strip() for name, value in _FIELD.findall(front[1] or "")}
        text = "\n" * front[0].count("\n") + text[front.end() :] if page.fields else text
    # What stands between tags such as <rules> is Markdown to the agent.
    page.blocks = list(_blocks(page, _parser().parse(_TAG_LINE.sub("", _ROUND_BULLET.sub(r"\1-", text)))))
    return page


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    # Without indented code, which people rarely mean. Inline text is parsed block by block.
    parser = MarkdownIt("commonmark").enable("table").disable(["code", "html_block"])
    parser.block.ruler.before("fence", "comment", _comment, {"alt": ["paragraph"]})
    parser.core.ruler.disable("inline")
    return parser


def _comment(state: "StateBlock", start: int, end: int, silent: bool) -> bool:
    """An HTML comment, which may hold blank lines, says nothing."""
    if not state.src.startswith("<!--", state.bMarks[start] + state.tShift[start]):
        return False
    if not silent:
        lines = (line for line in range(start, end) if "-->" in state.src[state.bMarks[line] : state.eMarks[line]])
        state.line = next(lines, end - 1) + 1
    return True


def _blocks(page: Page, tokens: Sequence["Token"]) -> Iterator[Passage]:
    heading: Passage | None = None
    last: Passage | None = None  # what a list or a fence that starts now would stand under
    lists: list[Passage | None] = []  # what each open list stands under
    titles: list[Passage] = []
    cells: list[Passage] = []
    for at, token in enumerate(tokens):
        line = token.map[0] + 1 if token.map else 0
        opened = tokens[at - 1]
        if token.type.endswith("list_open"):
            lists.append(last)
        elif token.type.endswith("list_close"):
            last = heading if lists.pop() is None or not lists else lists[-1]
        elif token.type == "fence":
            for number, text in enumerate(token.content.split("\n"), line + 1):
                if found := _CODE_LINE.fullmatch(text.strip()[:_LONGEST_CODE]):
                    code = page.span(f"`{found[1]}`") if found[1] else ""
                    yield Passage("code", f"{code} # {found[2]}" if found[2] else code, number, last)
            last = last if lists else heading
        elif token.type == "thead_open":
            titles = []
        elif token.type == "tr_close" and cells:
            yield Passage("row", " | ".join(cell.text for cell in cells), cells[0].line, last)
            yield from cells
            cells = []
        elif token.type != "inline":
            continue
        elif opened.type == "th_open":
            titles.append(Passage("prose", _text(page, token) + ":", line, last))
        elif opened.type == "td_open":
            cells.append(Passage("item", _text(page, token), line, titles[len(cells)]))
        elif opened.type == "heading_open":
            level = int(opened.tag[1])
            while heading and heading.level >= level:
                heading = heading.above
            yield (last := Passage("heading", _text(page, token), line, heading, level))
            heading = last
        elif tokens[at - 2].type == "list_item_open":
            yield (last := Passage("item", _text(page, token), line, lists[-1]))
        else:
            yield (last := Passage("prose", _text(page, token), line, last if lists else heading))


def _text(page: Page, inline: "Token") -> str:
    tokens: list[Token] = []
    _parser().inline.parse(inline.content[:_LONGEST_BLOCK], _parser(), {}, tokens)
    parts = []
    for token in tokens:
        if token.type == "code_inline":
            parts.append(page.span(f"`{token.content}`"))
        elif token.type in ("softbreak", "hardbreak"):
            parts.append("\n")
        elif token.type in ("text", "text_special"):
            parts.append(token.content)
    text = _QUOTED.sub(lambda found: page.span(page.written(found[0])), _CALL_OUT.sub("", "".join(parts)))
    return re.sub(r"[^\S\n]+", " ", text).strip(" ")
