"""Past conversations as events, and the tolerant reading of JSON that their formats share."""

import codecs
import io
import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ..events import Event

Row = dict[str, Any]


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
    causes: list[str] = field(default_factory=list)  # for files that people write


def json_rows(path: str | Path, skipped: Skipped) -> Iterator[Row]:
    with _opened(path) as file:
        yield from parse_rows(file, skipped)


def json_document(path: str | Path) -> Row | None:
    """The file as one object. None where it is anything else, such as JSON lines."""
    with _opened(path) as file:
        document = parse_json(file.read())
    return document if isinstance(document, dict) else None


def parse_rows(lines: Iterable[str], skipped: Skipped) -> Iterator[Row]:
    for line in filter(str.strip, lines):
        if isinstance(row := parse_json(line), dict):
            yield row
        else:
            skipped.count += 1


def last_lines(path: Path, size: int) -> list[str]:
    """Those in the file's last `size` bytes. The first may be torn."""
    if not path.is_file():
        return []
    try:
        with path.open("rb") as file:
            file.seek(max(0, path.stat().st_size - size))
            return file.read().decode(errors="replace").split("\n")
    except OSError:
        return []


def parse_json(text: Any) -> Any:
    """None where it is not JSON."""
    try:
        return json.loads(text)
    except (TypeError, ValueError, RecursionError):
        return None


def objects(value: object) -> list[Row]:
    return [item for item in value if isinstance(item, dict)] if isinstance(value, list) else []


def text_of(content: object) -> str:
    """A string, or the texts in a list of parts. A model's thoughts are not something that it said."""
    if isinstance(content, str):
        return content
    texts = (part.get("text") for part in objects(content) if not part.get("thought"))
    return "\n".join(text for text in texts if isinstance(text, str))


@contextmanager
def _opened(path: str | Path) -> Iterator[io.TextIOWrapper]:
    with open(path, "rb") as raw:
        wide = raw.peek(2)[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
        yield io.TextIOWrapper(raw, "utf-16" if wide else "utf-8-sig", "replace")
