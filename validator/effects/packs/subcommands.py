"""Finds the subcommand that an alias or a shortened word stands for."""

import re


class Subcommands:
    """Built from a program's `subcommands`: names, and `alias=name`."""

    def __init__(self, entries: str) -> None:
        pairs = (entry.partition("=") for entry in entries.split())
        self._names = {word: name or word for word, _, name in pairs}

    def full_name(self, word: str) -> str | None:
        """None where the word is the full name already, or could be several, which the program refuses."""
        if not self._names or not word:
            return None
        spelled = word if word in self._names else re.sub(r"(?<=[a-z])[A-Z]", r"-\g<0>", word).lower()  # distTag
        if spelled in self._names:
            found = {self._names[spelled]}
        else:
            found = {name for known, name in self._names.items() if _shortens(spelled, known)}
        return found.pop() if len(found) == 1 and word not in found else None


def _shortens(word: str, name: str) -> bool:
    """Each part between colons may be cut short, as in `mi:fr` for migrate:fresh."""
    parts, whole = word.split(":"), name.split(":")
    return len(parts) == len(whole) and all(map(str.startswith, whole, parts))
