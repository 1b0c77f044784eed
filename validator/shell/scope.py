"""Words after expansion, and the state of one shell."""

import posixpath
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from .flow import Stray, with_strays
from .quoting import check_size
from .syntax import Node


class Word(NamedTuple):
    """An argument, the value of a variable, or the output of a command."""

    text: str
    known: bool = True  # if not, the text has `$name` in place of what is only known when the call runs
    pattern: bool = False  # holds an unquoted glob
    origin: Any = None  # what the listener knows of the output that it came from
    maybe: tuple[str, ...] = ()  # its text on each way through the script, where they differ. These may hold `$` too


OUTPUT = Word("${output}", False)
NOTHING = Word("")
NUMBER = Word("${number}", False)
NOW = Word("${date}", False)
WIDE_GLOBS = "wide-globs"  # a glob may match hidden names too, or in any case
_MOST_GUESSES = 20


def join(words: Iterable[Word], separator: str = "") -> Word:
    pieces = [word for word in words if word.text or separator]
    if len(pieces) == 1:
        return pieces[0]
    check_size(sum([len(word.text) for word in pieces]))
    unknown = [word for word in pieces if not word.known]
    return Word(
        separator.join([word.text for word in pieces]),
        not unknown,
        any(word.pattern for word in pieces),
        next((word.origin for word in unknown if word.origin), None),
        tuple(
            separator.join([word.text if word.known else text for word in pieces])
            for text in (unknown[0].maybe if len(unknown) == 1 else ())
        ),
    )


def _one_of(name: str, outcomes: list[tuple[Word, ...] | None]) -> Word:
    """None stands for a way on which the script does not set it."""
    values = [value for value in outcomes if value]
    if (NUMBER,) in values and all(word == NUMBER or word.text.isdecimal() for value in values for word in value):
        return NUMBER
    values += [(Word("$" + name, False),)] if None in outcomes else []
    each = (word.maybe or [word.text] for value in values for word in value[:1])
    texts = list(dict.fromkeys(text for texts in each for text in texts if text))
    texts[_MOST_GUESSES:] = ["$" + name] if texts[_MOST_GUESSES:] else []
    return Word("$" + name, False, maybe=tuple(texts) if texts != ["$" + name] else ())


@dataclass(slots=True)
class Scope:
    cwd: str  # empty where a `cd` could not be followed
    variables: dict[str, tuple[Word, ...]] = field(default_factory=dict)  # "@" holds the arguments
    exported: frozenset[str] = frozenset()
    functions: Mapping[str, Node] = field(default_factory=dict)
    streams: Mapping[str, Word] = field(default_factory=dict)  # the text behind /dev/fd/N
    folders: tuple[str, ...] = ()  # pushd's stack
    doubtful: frozenset[str] = frozenset()  # functions that may not be in force, so that the program may run instead
    strays: tuple[Stray, ...] = ()  # where else the shell may be
    options: frozenset[str] = frozenset()  # of those that remit follows: errexit, pipefail and wide-globs
    untracked: frozenset[str] = frozenset()  # variables that can change unseen, as through a nameref. "*" is all

    def copy(self) -> "Scope":
        return Scope(
            self.cwd,
            dict(self.variables),
            self.exported,
            self.functions,
            self.streams,
            self.folders,
            self.doubtful,
            self.strays,
            self.options,
            self.untracked,
        )

    def child(self, arguments: Iterable[Word] = ()) -> "Scope":
        """The state in which a new shell starts."""
        variables = {name: value for name, value in self.variables.items() if name in self.exported or name == "HOME"}
        functions = {name: body for name, body in self.functions.items() if name in self.exported}
        variables["@"] = tuple(arguments)
        return Scope(self.cwd, variables, self.exported, functions, self.streams, (), self.doubtful)

    def merge(self, outcomes: list["Scope"]) -> None:
        """Take on what all possible outcomes agree on."""
        first = outcomes[0]
        if all(other == self for other in outcomes):
            return
        folders = dict.fromkeys(outcome.cwd for outcome in outcomes)
        self.cwd = first.cwd if len(folders) == 1 else ""
        for name in {name for outcome in outcomes for name in outcome.variables}:
            values = [outcome.variables.get(name) for outcome in outcomes]
            agreed = values[0] is not None and all(value == values[0] for value in values)
            self.variables[name] = first.variables[name] if agreed else (_one_of(name, values),)
        strays = [Stray(folder, frozenset()) for folder in folders if folder and not self.cwd]
        self.strays = with_strays((), [*strays, *(stray for outcome in outcomes for stray in outcome.strays)])
        options = [outcome.options for outcome in outcomes]
        self.options = first.options.intersection(*options) | (first.options.union(*options) & {WIDE_GLOBS})
        self.untracked = first.untracked.union(*(outcome.untracked for outcome in outcomes))
        self.exported = frozenset().union(*(outcome.exported for outcome in outcomes))
        self.functions = {name: body for outcome in outcomes for name, body in outcome.functions.items()}
        self.doubtful = frozenset().union(
            *(o.doubtful | (self.functions.keys() - o.functions.keys()) for o in outcomes)
        )

    def differing(self, other: "Scope", names: Iterable[str]) -> list[str]:
        def texts(scope: Scope, name: str) -> list[str]:
            return [word.text for word in scope.variables.get(name, ())]

        return [name for name in names if texts(self, name) != texts(other, name)]

    def forget(self, names: Iterable[str]) -> None:
        self.variables.update({name: (Word("$" + name, False),) for name in names})

    @property
    def globs_widely(self) -> bool:
        return WIDE_GLOBS in self.options or "GLOBIGNORE" in self.variables

    def value(self, name: str) -> Word | None:
        return next(iter(self.variables.get(name, ())), None)

    def path(self, word: Word) -> Word:
        """The word as an absolute path, as far as it is known."""
        text = word.text
        if not text.startswith("/"):
            if not word.known and text.startswith("$"):
                return word
            if not self.cwd:
                return word._replace(text=posixpath.normpath("$PWD/" + text), known=False)
            text = f"{self.cwd}/{text}"
        return Word("/" + posixpath.normpath(text).lstrip("/"), word.known, word.pattern, word.origin)

    def move(self, word: Word) -> None:
        folder = self.path(word)
        self.variables["OLDPWD"] = (Word(self.cwd) if self.cwd else Word("$OLDPWD", False),)
        self.cwd = folder.text if folder.known else ""
