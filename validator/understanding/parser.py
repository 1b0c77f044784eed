"""Finds the report or the five-line summary in an agent's message, however the model dressed it."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import dropwhile, takewhile
from typing import Any, Literal

from .markdown import MarkdownLine, read_lines
from .report import MODES, NEEDED_SECTIONS, PROSE, RISK_LEVELS, SECTIONS, SUMMARY_LINES, Report
from .words import known_words, title_key, words_of

MAX_CHARACTERS = 200_000
MAX_LINES = 3000

_LONGEST_TITLE = 80
_SURE_SECTIONS = 5  # with this many, a report is known without its own heading, and its style of title is settled
_SURE_LINES = 4
_AFTER_TITLE = re.compile(r":(?:\*\*|__|\*|_)?|(?<=\S)(?:\*\*|__)\s[-–—]\s")
_BOOLEANS = {"true": True, "yes": True, "false": False, "no": False}


@dataclass(frozen=True, slots=True)
class Failure:
    """The message was meant as a report, and is not one."""

    reason: Literal["no_report_found", "missing_sections", "schema_violation", "invalid_metadata"]
    message: str
    missing: tuple[str, ...] = ()


def parse_report(message: str, *, expected: bool = True) -> Report | Failure | None:
    """The sections, and what Metadata sets. Unless a report is `expected`, one that is only quoted is none."""
    message = message.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n").replace("\u00a0", " ")
    head = message[:MAX_CHARACTERS].split("\n", MAX_LINES)
    texts = head[:MAX_LINES]
    lines = read_lines([_unquoted(text) for text in texts] if expected else texts)
    found = _parse(lines, expected)
    fenced = sum(len(line.text) for line in lines if line.fenced)
    if fenced and not isinstance(found, dict) and (expected or fenced > 0.8 * len(message)):
        inside = _parse([replace(line, fenced=False) for line in lines], expected)
        if found is None or found.reason == "no_report_found":
            found = inside
    if found is not None and (len(message) > MAX_CHARACTERS or len(head) > MAX_LINES):
        return Failure(
            "schema_violation", f"it is past the limit of {MAX_CHARACTERS:,} characters or {MAX_LINES:,} lines"
        )
    return found


def missing_sections(report: Mapping[str, Any]) -> Failure | None:
    return _missing(report, NEEDED_SECTIONS, known_words().section_titles)


def _unquoted(text: str) -> str:
    return text[1:].removeprefix(" ") if text.startswith(">") else text


def _parse(lines: list[MarkdownLine], expected: bool) -> Report | Failure | None:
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


def _announces(line: MarkdownLine) -> bool:
    title = title_key(line.text[:_LONGEST_TITLE])
    if line.fenced or not title.startswith("understanding report"):
        return False
    return bool(line.heading) or line.text.startswith(("**", "__")) or title == "understanding report"


def _sections(lines: list[MarkdownLine], titles: Mapping[str, str], *, inline: bool) -> dict[str, list[MarkdownLine]]:
    """The lines under each title. With `inline`, a title can also be plain, or share a line with its text."""
    sections: dict[str, list[MarkdownLine]] = {}
    body: list[MarkdownLine] = []
    level = 0
    for line in lines:
        key, rest = ("", "") if line.fenced else _title(line.text, titles, inline, bool(line.heading))
        if line.fenced:
            body.append(replace(line, text=f"  {line.text}"))  # it belongs to the item above it
        elif key:
            body, level = [MarkdownLine(rest)], line.heading or 6
            if not any(one.text for one in sections.get(key, ())):  # the first one with anything in it wins
                sections[key] = body
        elif not line.heading:
            body.append(line)
        elif line.heading <= level:
            body = []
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


def _own_lines(body: Sequence[MarkdownLine]) -> list[MarkdownLine]:
    """Up to a closing such as "Please confirm", and without mere layout."""
    closings = known_words().closings
    lines = takewhile(lambda line: _indented(line) or line.item or not closings.at(words_of(line.text[:40])), body)
    return [line for line in lines if not line.layout]


def _indented(line: MarkdownLine) -> bool:
    return line.text[:1].isspace()


def _prose(body: Sequence[MarkdownLine]) -> str:
    return "\n".join(line.text.strip() for line in _own_lines(body) if line.text.strip())


def _items(body: Sequence[MarkdownLine]) -> list[str]:
    """The bullets. Failing those, a table's rows or the lines of the first paragraph."""
    lines = _own_lines(body)
    first = lines[0].text if lines else ""
    items: list[list[str]] = [[first]] if first and not first.endswith(":") else []
    for line in lines[1:]:
        if line.item:
            items.append([line.item])
        elif items and _indented(line):
            items[-1].append(line.text.strip())
    if items:
        return [" ".join(parts) for parts in items]
    paragraph = list(takewhile(bool, dropwhile(lambda text: not text, (line.text.strip() for line in lines))))
    if paragraph and paragraph[0].startswith("|"):
        paragraph = [": ".join(filter(None, map(str.strip, row.split("|")))) for row in paragraph[1:]]
    return [text for text in paragraph if text]


def _summary_value(key: str, body: Sequence[MarkdownLine]) -> str | list[str]:
    """What stands after the label, and what is indented below it."""
    below = takewhile(_indented, body[1:]) if body[0].text else body[1:]
    items = _items([body[0], *below]) or [line.text for line in body[:1] if line.text]
    return "; ".join(items) if key in PROSE else items


def _missing(report: Mapping[str, Any], needed: Sequence[str], titles: Mapping[str, str]) -> Failure | None:
    missing = tuple(key for key in needed if key not in report)
    names = ", ".join(f'"{titles[key]}"' for key in missing)
    return Failure("missing_sections", f"these are missing or empty: {names}", missing) if missing else None


def _with_metadata(report: Report, body: Sequence[MarkdownLine]) -> Report | Failure:
    """Any other key, such as a status or a task, is not the agent's to set."""
    for line in (one.text for one in body):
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
