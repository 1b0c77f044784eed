"""Makes users' and agents' text safe to show and to keep."""

import re
from functools import cache

from ..config.builtin import builtin_documents
from ..effects.packs.secret_arguments import SecretArguments

HIDDEN = "[redacted]"

# Control characters, line separators, half surrogates, and the marks that reorder text on a screen.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def redact(text: str) -> str:
    """The text without credentials, and without characters that could repaint a terminal."""
    lowered = text.lower()
    any_hint, patterns = _patterns()
    if any_hint.search(lowered):
        text = _marked().hidden(text, HIDDEN)
        for hints, pattern in patterns:
            if any(hint in lowered for hint in hints):
                text = re.sub(pattern, _hide, text)
    return _UNPRINTABLE.sub(lambda found: ascii(found[0])[1:-1], text)


def one_line(text: str) -> str:
    return " ".join(redact(text).split())


def _hide(found: re.Match[str]) -> str:
    start, end = found.span(found.lastindex or 0)
    return found.string[found.start() : start] + HIDDEN + found.string[end : found.end()]


@cache
def _patterns() -> tuple[re.Pattern[str], list[tuple[list[str], str]]]:
    patterns = [
        (row["hints"], row.get("likely") or "|".join(row["sure"])) for row in builtin_documents()["credentials"]
    ]
    hints = {hint for hints, _ in patterns for hint in hints} | {f"{name.lower()} " for name in _marked().programs}
    return re.compile("|".join(map(re.escape, sorted(hints)))), patterns


@cache
def _marked() -> SecretArguments:
    return SecretArguments(pack for name, pack in builtin_documents().items() if name.startswith("packs/"))
