"""Past conversations as events, and the tolerant reading of JSON that their formats share."""

import io
import json
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from ..errors import DocumentError
from ..events import Event

_RECENT_BYTES = 1_000_000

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


@dataclass(frozen=True)
class TranscriptFormat:
    """One way in which conversations are kept in a file."""

    layout: Literal["lines", "document", "sqlite"]  # JSON lines; one JSON object, on any number of lines; a database
    recordings: Callable[[Path, Skipped], Iterable[Recording]]  # for another program's database, raises DocumentError
    recognises: Callable[[Row], bool] = lambda row: False  # by one of its lines, or by the whole document


def json_rows(path: str | Path, skipped: Skipped, errors: str = "replace") -> Iterator[Row]:
    """A transcript that is still being written can end in half a character, so bad bytes are replaced."""
    with _opened(path, errors) as file:
        yield from parse_rows(file, skipped)


def json_document(path: str | Path) -> Row | None:
    """The file as one object. None where it is anything else, such as JSON lines."""
    with _opened(path, "replace") as file:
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


def recent_ids(path: Path, field: str) -> set[str]:
    """The values of a field near the file's end."""
    return set(re.findall(rf'"{field}": ?"([\w-]+)"', "".join(last_lines(path, _RECENT_BYTES))))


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
def _opened(path: str | Path, errors: str) -> Iterator[io.TextIOWrapper]:
    with open(path, "rb") as raw:
        try:
            yield io.TextIOWrapper(raw, json.detect_encoding(raw.peek(4)), errors)
        except UnicodeDecodeError:
            raise DocumentError(f"{path}: not UTF-8 or UTF-16 text; save it as UTF-8") from None
