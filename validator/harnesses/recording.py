"""Past conversations as events, and the tolerant reading of JSON lines that their formats share."""

import codecs
import io
import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ..events import Event


@dataclass
class Recording:
    id: str
    project: str
    events: list[Event]
    source: str = ""
    labels: dict[str, str] = field(default_factory=dict)  # call id: "ok" or "stop"


@dataclass
class Skipped:
    """Rows that could not be read: a torn last line, or a shape that remit does not know."""

    count: int = 0


def json_rows(path: str | Path, skipped: Skipped) -> Iterator[dict[str, Any]]:
    with open(path, "rb") as raw:
        wide = raw.peek(2)[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
        yield from parse_rows(io.TextIOWrapper(raw, "utf-16" if wide else "utf-8-sig", "replace"), skipped)


def parse_rows(lines: Iterable[str], skipped: Skipped) -> Iterator[dict[str, Any]]:
    for line in filter(str.strip, lines):
        try:
            row = json.loads(line)
        except (ValueError, RecursionError):
            row = None
        if isinstance(row, dict):
            yield row
        else:
            skipped.count += 1
