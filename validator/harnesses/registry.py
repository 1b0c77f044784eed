"""Every harness, and what is true of them all together."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from importlib import import_module
from itertools import islice
from pathlib import Path

from ..errors import DocumentError
from ..events import Origin
from .harness import Harness, Payload
from .recording import Recording, Skipped, json_document, json_rows

# Each has its description under the name HARNESS.
_FOLDERS = ["claude_code", "opencode", "codex", "gemini", "copilot", "pi", "cursor"]

_ALL: list[Harness] = [import_module(f".{folder}", __package__).HARNESS for folder in _FOLDERS]
HARNESSES = {harness.name: harness for harness in _ALL}
DIGEST_FOLDERS = {harness.name: harness.digest_folder for harness in _ALL}
# What a project tells one agent counts for all.
INSTRUCTION_FILES = tuple(dict.fromkeys(name for harness in _ALL for name in harness.instruction_files))

_FORMATS = [known for harness in _ALL for known in harness.formats]
_ROWS_TO_RECOGNISE = 200
_SQLITE = b"SQLite format 3\0"


def sender(installed_for: Harness, payload: Payload, environment: Mapping[str, str]) -> Harness | None:
    """The harness that ran the hook, which need not be the one that it was installed for. None: an unknown one."""
    if installed_for.sent is None or not payload:
        return installed_for
    return next((one for one in (installed_for, *_ALL) if one.sent and one.sent(payload, environment)), None)


def completed(origin: Origin) -> Origin:
    """With what the later stages need of the descriptions, since they know no harness."""
    return replace(
        origin,
        project_instructions=INSTRUCTION_FILES,
        instruction_overrides=HARNESSES[origin.harness].instruction_overrides if origin.harness in HARNESSES else (),
        digest_folder=DIGEST_FOLDERS.get(origin.harness, ""),
    )


def read_recordings(path: Path, skipped: Skipped) -> Iterator[Recording]:
    """The conversations in a file, whose format is told from its content."""
    try:
        with path.open("rb") as file:
            if file.read(len(_SQLITE)) == _SQLITE:
                return iter(_from_database(path, skipped))
        for row in islice(json_rows(path, Skipped()), _ROWS_TO_RECOGNISE):
            for known in _FORMATS:
                if known.recognises(row):
                    return iter(known.recordings(path, skipped))
        document = json_document(path) or {}
        for known in _FORMATS:
            if known.layout == "document" and known.recognises(document):
                return iter(known.recordings(path, skipped))
    except OSError as error:
        raise DocumentError(f"{path}: {error.strerror}") from None
    raise DocumentError(
        f"{path}: holds no conversation in a format that remit knows: it reads whole transcripts of "
        f"{', '.join(HARNESSES)}, and case files with one JSON object a line"
    )


def _from_database(path: Path, skipped: Skipped) -> Iterable[Recording]:
    problems = []
    for known in _FORMATS:
        if known.layout == "sqlite":
            try:
                return list(known.recordings(path, skipped))
            except DocumentError as error:
                problems.append(str(error))
    raise DocumentError("; ".join(problems))
