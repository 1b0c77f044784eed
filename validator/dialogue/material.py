"""Tells the words that a person typed from what a harness wrapped around them and what was pasted in."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, Literal

_OPENING = re.compile(r"<([A-Za-z][\w-]{0,40})(?:\s[^<>\n]{0,300})?>")
_FENCE = re.compile(r"\s*(`{2,}|~{3,}|\"\"\")")
_RULE = re.compile(r"\s*(?:-{3,}|={3,}|_{3,})\s*$")
_LABEL = (
    r"(?:#{1,6} )?(?:[-*] )?\*{0,2}(?:(?:Option|Approach) (\d{1,2}|[A-E])[.):]?|\(?(\d{1,2}|[A-Za-z])[.)])\*{0,2}:?"
)
_BULLET = re.compile(rf"\s*(?:{_LABEL}\s+|[-*+•]\s+(?:\[[ xX]\]\s+)?)")
_PLACEHOLDER = re.compile(r"\[(?:Image|Pasted text) #\d[^\]\n]{0,30}\] ?")
_HEADING = re.compile(r"#{1,6}\s+")
_CODE_END = ("{", "}", "};", ");", "},", "],", "\\")
_BRACED_NAME = re.compile(r"[@/.]\{[\w,./-]{1,80}\}$")  # stash@{2}, src/{a,b}
_SHELL_PROMPT_ALONE = 1  # a lone line after a prompt sign is more likely a prompt copied from the agent's own screen


class Markers:
    def __init__(self, document: Mapping[str, Any]) -> None:
        self.wrappers = frozenset(document["wrappers"])
        self.own = frozenset(document["own"])
        self.notices = tuple(document["notices"])
        self.preambles = [(row["begins"], row["request"]) for row in document["preambles"]]
        self.attachments = tuple(document["attachments"])
        self.plans = tuple(document["plans"])
        self.pasted_line = re.compile("|".join(f"(?:{pattern})" for pattern in document["lines"]))
        self.shell_prompt = re.compile(document["prompts"])
        self.programs = frozenset(document["programs"].replace(",", " ").split())


class _Until(Enum):
    """What ends a block of pasted lines."""

    BLANK_LINE = auto()
    RULE = auto()
    CLOSING_QUOTE = auto()


@dataclass(frozen=True, slots=True)
class Line:
    text: str
    kind: Literal["prose", "item", "heading", "code", "pasted"] = "prose"  # "code" stands in a fence
    label: str = ""  # of an item: "2", "b"


def unwrap(markers: Markers, prompt: str) -> str | None:
    """The prompt without the harness's text. None where no person typed it."""
    text = _without_elements(markers, prompt.replace("\r\n", "\n").replace("’", "'").lstrip("\ufeff"), True).strip()
    if text.startswith(markers.notices):
        return None
    for begins, request in markers.preambles:
        if text.startswith(begins):
            text = text.rpartition(request)[2] if request in text else ""
    for marker in markers.attachments:
        text = text.partition(marker)[0]
    text = text.strip()
    # One harness delivers a prompt from its command line inside quotes.
    return text[1:-1] if len(text) > 2 and text[0] == text[-1] == '"' and text.count('"') == 2 else text


def lines_of(markers: Markers, text: str, cites: Callable[[str], bool] | None = None) -> Iterator[Line]:
    """Each line that is not blank. `cites` says whether a line brings in someone else's text."""
    fence = ""
    until: _Until | None = None  # set inside a pasted block
    started = False  # that block has had a line
    lines = _without_elements(markers, text, False).split("\n")
    for number, line in enumerate(lines):
        if not (stripped := line.strip()):
            if until == _Until.BLANK_LINE and started and not fence:
                until = None
            continue
        opening = _FENCE.match(line)
        if opening and fence[:1] == opening[1][0]:
            fence, until = "", None
        elif opening and not fence and opening[1] not in line[opening.end() :]:
            fence = opening[1]
        elif fence:
            yield Line(stripped, "code")
        elif _RULE.match(line):
            if until and not started:
                until = _Until.RULE
            elif until == _Until.RULE:
                until = None
            started = True
        elif until:
            if not started and stripped[0] in '"“':
                until = _Until.CLOSING_QUOTE
            started = True
            if until == _Until.CLOSING_QUOTE and stripped[-1] in '"”':
                until = None
            yield Line(stripped, "pasted")
        elif markers.shell_prompt.match(line) and len(lines) > _SHELL_PROMPT_ALONE:
            until, started = _Until.BLANK_LINE, True
            yield Line(stripped, "pasted")
        elif bullet := _BULLET.match(line):
            yield Line(line[bullet.end() :].strip(), "item", (bullet[1] or bullet[2] or "").lower())
        elif _is_pasted(markers, line, stripped, number):
            yield Line(stripped, "pasted")
        elif heading := _HEADING.match(stripped):
            yield Line(stripped[heading.end() :], "heading")
        elif stripped[0] in '"“' and stripped.count('"') + stripped.count("“") + stripped.count("”") == 1:
            until, started = _Until.CLOSING_QUOTE, True
            yield Line(stripped, "pasted")
        else:
            if cites and stripped[-1] == ":" and cites(stripped):
                until, started = _Until.BLANK_LINE, False
            yield Line(_PLACEHOLDER.sub("", stripped.removeprefix("❯ ")))


def _is_pasted(markers: Markers, line: str, stripped: str, number: int) -> bool:
    indented = number > 0 and line.startswith(("    ", "\t"))
    return (
        indented
        or (stripped.endswith(_CODE_END) and not _BRACED_NAME.search(stripped[-90:]))
        or bool(markers.pasted_line.match(line))
    )


def _without_elements(markers: Markers, text: str, wrappers: bool) -> str:
    """Drop the harness's elements, or else fence the elements that hold pasted material."""
    kept, at, unclosed = [], 0, set()
    while opening := _OPENING.search(text, at):
        name = opening[1].lower()
        starts_line = text[max(0, opening.start() - 1) : opening.start()] in ("", "\n")
        wanted = name in markers.wrappers or name in markers.own if wrappers else starts_line
        end = text.find(f"</{opening[1]}>", opening.end()) if wanted and name not in unclosed else -1
        if end < 0 and wanted and wrappers and starts_line and name in markers.wrappers:
            end = len(text)  # a wrapper that was cut short
        if end < 0:
            unclosed.update([name] if wanted else [])
            kept.append(text[at : opening.end()])
            at = opening.end()
            continue
        inner = text[opening.end() : end]
        kept.append(text[at : opening.start()])
        if name in markers.own:
            kept.append(inner + " ")
        elif not wrappers:
            kept.append("> " + inner.replace("\n", "\n> ") + "\n")
        at = end + len(name) + 3
    return "".join(kept) + text[at:]
