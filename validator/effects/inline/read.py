"""Reads code that a call carries inline, or a script that the agent wrote, into effects."""

from collections.abc import Mapping
from typing import Any

from .calls import CodeReading, Found, Library, TooLong
from .patch import read_patch

LANGUAGES = ("python", "javascript", "ruby", "perl", "sql", "patch")
MAX_CHARACTERS = 500_000
_MAX_NESTING = 4


class Inline:
    def __init__(self, documents: Mapping[str, Any]) -> None:
        self._documents = documents
        self._libraries: dict[str, Library] = {}

    def read(self, language: str, source: str, cwd: str, home: str) -> Found:
        """What the code would do. Code that does not parse is not `complete`, and keeps what was seen in it."""
        return self._read(language, source, cwd, home, 0)

    def _read(self, language: str, source: str, cwd: str, home: str, depth: int) -> Found:
        if language not in LANGUAGES or len(source) > MAX_CHARACTERS or depth > _MAX_NESTING:
            return Found(complete=False)
        source = source.removeprefix("\ufeff").replace("\r\n", "\n")
        if language == "patch":
            return read_patch(source, cwd, home)
        if language == "sql":
            from .sql import read_sql

            return read_sql(self._documents["inline/sql"], source, cwd, home)
        if language not in self._libraries:
            self._libraries[language] = Library(language, self._documents[f"inline/{language}"])

        def nested(inner: str, text: str, folder: str) -> Found:
            return self._read(inner, text, folder, home, depth + 1)

        reading = CodeReading(self._libraries[language], cwd, home, nested)
        try:
            _walk(language, source, reading)
        except (TooLong, RecursionError, MemoryError):
            reading.found.complete = False
        return reading.finish()


def _walk(language: str, source: str, reading: CodeReading) -> None:
    # Each parser is imported on first use, to keep a cold start short.
    if language == "python":
        from .python import walk_python

        walk_python(source, reading)
    elif language == "javascript":
        from .javascript import walk_javascript

        walk_javascript(source, reading)
    else:
        from .ruby_perl import walk_tokens

        walk_tokens(source, reading)
