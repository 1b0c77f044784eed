"""The variables and files that one command would find."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from ...shell.scope import OUTPUT, Scope, Word
from ..disk import Disk
from ..packs.arguments import Arguments
from ..packs.sources import SourceTerm
from ..targets import origin
from .settings_files import UnreadableError, parse_settings, values_at

WRAPPED = Word("$(wrapper)", False)  # a variable that a wrapper such as `doppler run` may set

_VARIABLE = re.compile(r"\$\{(\w+)\}|\$(\w+)")
_MAX_FILES = 20


@dataclass(slots=True)
class Surroundings:
    """As a view for a pack's sources, it knows more variables than the call sets."""

    arguments: Arguments
    scope: Scope
    disk: Disk
    written: Mapping[str, Word]  # by this call
    loaded: Sequence[str]  # the files of variables that this call has loaded
    wrapped: bool
    as_root: bool  # sudo hands on neither the user's variables nor their home
    _parsed: dict[tuple[str, str], Any] = field(default_factory=dict)

    def words(self, term: SourceTerm) -> list[Word]:
        if term.kind == "variable":
            return self.variable(term.name)
        if term.names is None:
            return [self.expanded(word) for word in self.arguments.words(term)]
        # The program's own pack need not know that the option takes a value.
        given = [option for option in self.arguments.parsed.options if term.names.matches(option.name)]
        following = (option.values or self.arguments.raw[option.end : option.end + 1] for option in given)
        return [self.expanded(word) for words in following for word in words]

    def has(self, term: SourceTerm) -> bool:
        return bool(self.variable(term.name)) if term.kind == "variable" else self.arguments.has(term)

    def variable(self, name: str) -> list[Word]:
        """Two values where it depends on whether a loaded file overrides the hook's."""
        inherited = None if self.as_root else self.disk.variable(name)
        if name in self.scope.variables and (name in self.scope.exported or inherited or name == "HOME"):
            return [self.expanded(word, name) for word in self.scope.variables[name] if word.text]
        return self._outer(name)

    def expanded(self, word: Word, within: str = "", defined: Mapping[str, str] | None = None) -> Word:
        """With the variables filled in that the call itself does not set."""

        def value(found: re.Match[str]) -> str:
            name = found[1] or found[2]
            unset = name not in self.scope.variables and name != within
            values = {one.text for one in self._outer(name, fill=False)} if unset else set()
            return values.pop() if len(values) == 1 else (defined or {}).get(name, found[0])

        if word.known:
            return word
        text = _VARIABLE.sub(value, word.text)
        return Word(text, "$" not in text)

    def paths(self, word: Word) -> list[str] | None:
        """Those that exist of a list such as KUBECONFIG. None where they can't be told."""
        found = []
        for name in filter(None, word.text.split(":")):
            if name.startswith("~/"):
                if self.as_root:
                    continue
                home = self.scope.value("HOME") or OUTPUT
                name, word = home.text + name[1:], word._replace(known=word.known and home.known)
            path = self.scope.path(word._replace(text=name))
            if not path.known:
                return None
            found += (self.disk.glob(path.text) or []) if "*" in name else [path.text]
        return [path for path in found[:_MAX_FILES] if path in self.written or self.disk.exists(path)]

    def text(self, path: str) -> str:
        """Raises UnreadableError."""
        written = self.written.get(path)
        if written and written.known:
            return written.text
        copied = origin(written).file
        unchanged = not written or (copied and not origin(written).edits and copied.text not in self.written)
        text = self.disk.script(copied.text if copied else path) if unchanged else None
        if text is None:
            raise UnreadableError
        return text

    def setting(self, path: str, format: str, keys: Sequence[Sequence[str]], fill: bool = True) -> list[Word]:
        """The value under the first of these keys that the file has."""
        try:
            if (path, format) not in self._parsed:
                self._parsed[path, format] = parse_settings(self.text(path), format)
        except UnreadableError:
            return [OUTPUT]
        data = self._parsed[path, format]
        text = next((value for one in keys for value in values_at(data, one)), None)
        if text is None:
            return []
        word = Word(text, "$" not in text)
        return [self.expanded(word, defined=data if format == "dotenv" else None) if fill else word]

    def _outer(self, name: str, fill: bool = True) -> list[Word]:
        loaded = [word for path in self.loaded for word in self.setting(path, "dotenv", [[name]], fill)][-1:]
        if self.wrapped:
            return loaded or [WRAPPED]
        inherited = None if self.as_root else self.disk.variable(name)
        return list(dict.fromkeys([*loaded, *([Word(inherited)] if inherited else [])]))
