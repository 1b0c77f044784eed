"""Finds the report or the five-line summary in an agent's message, however the model dressed it."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import dropwhile, takewhile
from typing import Any, Literal

from .report import MODES, NEEDED_SECTIONS, PROSE, RISK_LEVELS, SECTIONS, SUMMARY_LINES, Report
from .words import known_words, title_key, words_of

MAX_CHARACTERS = 200_000
MAX_LINES = 3000

_LONGEST_TITLE = 80
_SURE_SECTIONS = 5  # with this many, a report is known without its own heading, and its style of title is settled
_SURE_LINES = 4
_FENCE = re.compile(r"\s*(`{3,}+|~{3,}+)([^`]*+)$")
_HEADING = re.compile(r" {0,3}(#{1,6})(?!#)(?:\s|(?=[A-Z]))")
_ITEM = re.compile(r"\s*(?:[-*+•]|\d{1,3}[.)])\s+(?:\[[ xX]\]\s+)?")
_RULE = re.compile(r"[-=*_|: ]{3,}$")
_QUOTE = re.compile(r"^> ?")
_AFTER_TITLE = re.compile(r":(?:\*\*|__|\*|_)?|(?<=\S)(?:\*\*|__)\s[-–—]\s")
_BOOLEANS = {"true": True, "yes": True, "false": False, "no": False}


@dataclass(frozen=True, slots=True)
class Failure:
    """The message was meant as a report, and is not one."""

    reason: Literal["no_report_found", "missing_sections", "schema_violation", "invalid_metadata"]
    message: str
    missing: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class _Line:
    text: str
    fenced: bool


def parse_report(message: str, *, expected: bool = True) -> Report | Failure | None:
    """The sections, and what Metadata sets. Unless a report is `expected`, one that is only quoted is none."""
    message = message.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n").replace("\u00a0", " ")
    head = message[:MAX_CHARACTERS].split("\n", MAX_LINES)
    lines = _lines([_QUOTE.sub("", line) for line in head[:MAX_LINES]] if expected else head[:MAX_LINES])
    found = _parse(lines, expected)
    fenced = sum(len(line.text) for line in lines if line.fenced)
    if fenced and not isinstance(found, dict) and (expected or fenced > 0.8 * len(message)):
        inside = _parse([_Line(line.text, False) for line in lines], expected)
        if found is None or found.reason == "no_report_found":
            found = inside
    if found is not None and (len(message) > MAX_CHARACTERS or len(head) > MAX_LINES):
        return Failure(
            "schema_violation", f"it is past the limit of {MAX_CHARACTERS:,} characters or {MAX_LINES:,} lines"
        )
    return found


def missing_sections(report: Mapping[str, Any]) -> Failure | None:
    return _missing(report, NEEDED_SECTIONS, known_words().section_titles)


def _lines(texts: list[str]) -> list[_Line]:
    lines, fence = [], ""
    for text in texts:
        mark = _FENCE.match(text)
        if mark and not fence:
            fence = mark[1]
        elif mark and mark[1].startswith(fence) and not mark[2].strip():
            fence = ""
        else:
            lines.append(_Line(text.rstrip(), bool(fence)))
    return lines


def _parse(lines: list[_Line], expected: bool) -> Report | Failure | None:
    known = known_words()
    start = next((index for index, line in enumerate(lines) if _announces(line)), None)
    sections = _sections(lines[start or 0 :], known.sections, inline=False)
    if len(sections) < _SURE_SECTIONS:
        sections = _sections(lines[start or 0 :], known.sections, inline=True)
    summary = _sections(lines, known.lines, inline=True)
    if len(summary) >= _SURE_LINES and len(sections) < _SURE_SECTIONS:
        report = {key: value for key, body in summary.items() if (value := _summary_value(key, body))}
        return _missing(report, SUMMARY_LINES, known.line_titles) or {**report, "mode": "fast_confirm"}
    if start is None and not (expected and len(sections) >= _SURE_SECTIONS):
        return None
    if not sections:
        return Failure("no_report_found", "it has none of the sections", NEEDED_SECTIONS)
    values = {
        key: _prose(sections[key]) if key in PROSE else _items(sections[key]) for key in SECTIONS if key in sections
    }
    report = {key: value for key, value in values.items() if value}
    return missing_sections(report) or _with_metadata(report, sections.get("metadata", []))


def _announces(line: _Line) -> bool:
    title = title_key(line.text[:_LONGEST_TITLE])
    if line.fenced or not title.startswith("understanding report"):
        return False
    return bool(_HEADING.match(line.text)) or line.text.startswith(("**", "__")) or title == "understanding report"


def _sections(lines: list[_Line], titles: Mapping[str, str], *, inline: bool) -> dict[str, list[str]]:
    """The lines under each title. With `inline`, a title can also be plain, or share a line with its text."""
    sections: dict[str, list[str]] = {}
    body: list[str] = []
    level = 0
    for line in lines:
        heading = None if line.fenced else _HEADING.match(line.text)
        key, rest = ("", "") if line.fenced else _title(line.text, titles, inline, bool(heading))
        if key:
            body, level = [rest], len(heading[1]) if heading else 6
            if not any(sections.get(key, ())):  # the first one with anything in it wins
                sections[key] = body
        elif heading and len(heading[1]) <= level:
            body = []
        elif not heading:
            body.append(f"  {line.text}" if line.fenced else line.text)
    return sections


def _title(text: str, titles: Mapping[str, str], inline: bool, heading: bool) -> tuple[str, str]:
    """The field that this line opens, and the text that follows on it."""
    cut = _AFTER_TITLE.search(text, 0, _LONGEST_TITLE)
    title, rest = (text[: cut.start()], text[cut.end() :].strip()) if cut else (text, "")
    key = titles.get(title_key(title), "") if len(title) <= _LONGEST_TITLE else ""
    if not key or heading:
        return key, rest
    bold = "**" in title or "__" in title
    bulleted = text.lstrip()[:2] in ("- ", "* ", "+ ", "• ")
    if inline:
        return key if cut or bold or not bulleted else "", rest
    return key if bold and not bulleted and not text[0].isspace() else "", rest


def _own_lines(body: Sequence[str]) -> list[str]:
    closings = known_words().closings
    lines = takewhile(
        lambda line: line[:1].isspace() or _ITEM.match(line) or not closings.at(words_of(line[:40])), body
    )
    return [line for line in lines if not _RULE.match(line)]


def _prose(body: Sequence[str]) -> str:
    return "\n".join(line.strip() for line in _own_lines(body) if line.strip())


def _items(body: Sequence[str]) -> list[str]:
    """The bullets. Failing those, a table's rows or the lines of the first paragraph."""
    lines = _own_lines(body)
    items: list[list[str]] = [[lines[0]]] if lines and lines[0] and not lines[0].endswith(":") else []
    for line in lines[1:]:
        if bullet := _ITEM.match(line):
            items.append([line[bullet.end() :]])
        elif items and line[:1].isspace():
            items[-1].append(line.strip())
    if items:
        return [" ".join(parts) for parts in items]
    paragraph = [line.strip() for line in takewhile(bool, dropwhile(lambda line: not line, lines))]
    if paragraph and paragraph[0].startswith("|"):
        paragraph = [": ".join(filter(None, map(str.strip, row.split("|")))) for row in paragraph[1:]]
    return [line for line in paragraph if line]


def _summary_value(key: str, body: Sequence[str]) -> str | list[str]:
    """What stands after the label, and what is indented below it."""
    below = takewhile(lambda line: line[:1].isspace(), body[1:]) if body[0] else body[1:]
    items = _items([body[0], *below]) or [line for line in body[:1] if line]
    return "; ".join(items) if key in PROSE else items


def _missing(report: Mapping[str, Any], needed: Sequence[str], titles: Mapping[str, str]) -> Failure | None:
    missing = tuple(key for key in needed if key not in report)
    names = ", ".join(f'"{titles[key]}"' for key in missing)
    return Failure("missing_sections", f"these are missing or empty: {names}", missing) if missing else None


def _with_metadata(report: Report, body: Sequence[str]) -> Report | Failure:
    """Any other key, such as a status or a task, is not the agent's to set."""
    for line in body:
        name, _, value = line.partition(":")
        name, value = title_key(name).replace(" ", ""), value.strip(" *`\"'")
        if name == "mode" and value.lower() in MODES:
            report["mode"] = value.lower()
        elif name == "risklevel" and value.lower() in RISK_LEVELS:
            report["riskLevel"] = value.lower()
        elif name == "requireshumanapproval" and value.lower() in _BOOLEANS:
            report["requiresHumanApproval"] = _BOOLEANS[value.lower()]
        elif name == "createdat" and _is_time(value):
            report["createdAt"] = value
        elif name in ("mode", "risklevel", "requireshumanapproval", "createdat"):
            return Failure("invalid_metadata", f"this line of its Metadata has no valid value: {line.strip()[:80]}")
    return report


def _is_time(text: str) -> bool:
    try:
        datetime.fromisoformat(text)
    except ValueError:
        return False
    return True
