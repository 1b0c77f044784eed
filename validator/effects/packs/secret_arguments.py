"""The arguments that packs mark as secret. They are found in text, so also in a quoted command or a prompt."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from .patterns import WordPattern

_WORD = re.compile(r"""(?:[ \t]|\\\n)+((?:"(?:[^"\\]|\\.)*+"|'[^']*+'|\\[^\n]|[^\s"'\\|;&`])++)""")
_EXPANDED = re.compile(r"""\A"?\$[\w{]|\A[^']*(?:\$\(|`)""")  # it names a secret, or runs a command that must show
_WORDS_READ = 60  # after the program's name


class _Marking:
    def __init__(self, entry: Mapping[str, Any]) -> None:
        self.programs: list[str] = entry["program"].split("|")
        self._name = rf"(?<![\w-])(?:{'|'.join(map(re.escape, self.programs))})(?=[ \t])"
        self._command = [WordPattern(word) for word in entry.get("command", "").split()]
        self._after = WordPattern(entry["after"])
        self._once: bool = entry.get("once", False)

    def spans(self, text: str) -> Iterator[tuple[int, int]]:
        for name in re.finditer(self._name, text):
            for start, end in self._values(text, name.end()):
                if not _EXPANDED.search(text[start:end]):
                    yield start, end
                if self._once:
                    break

    def _values(self, text: str, at: int) -> Iterator[tuple[int, int]]:
        waiting, is_value = list(self._command), False
        for _ in range(_WORDS_READ):
            if not (found := _WORD.match(text, at)):
                return
            word, (start, at) = found[1], found.span(1)
            name, equals, value = word.partition("=")
            if is_value and not word.startswith("--"):
                is_value = False
                yield start, at
            elif waiting:
                waiting = waiting[waiting[0].matches(word) :]
            elif self._after.matches(name):
                is_value = not equals
                yield from [(at - len(value), at)] if value else []
            elif word[0] == "-" and word[:2] in self._after.exact:  # as in -psecret
                yield start + 2, at


class SecretArguments:
    def __init__(self, packs: Iterable[Mapping[str, Any]]) -> None:
        self._markings = [_Marking(entry) for pack in packs for entry in pack.get("secret_arguments", ())]

    @property
    def programs(self) -> set[str]:
        return {program for marking in self._markings for program in marking.programs}

    def hidden(self, text: str, instead: str) -> str:
        for marking in self._markings:
            if any(program in text for program in marking.programs):
                parts, at = [], 0
                for start, end in sorted(marking.spans(text)):
                    parts += [text[at:start], instead] if start >= at else []
                    at = max(at, end)
                text = "".join(parts) + text[at:]
        return text
