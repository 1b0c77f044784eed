"""The three things that a file can forbid: a command, an act on some files, and any other act."""

import posixpath
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from fnmatch import fnmatchcase

from ..effects.effect import Effect
from ..effects.names import Detail, Kind, Trait
from ..intent.bans import Ban
from ..intent.clauses import Clause
from ..intent.names import Paths, pieces
from ..intent.orders import Order
from ..intent.words.acts import Acts
from ..shell.scope import Word
from .commands import Command, CommandReader

_CHANGING = frozenset({"edit", "update", "create", "delete", "move"})
_RUNNING = frozenset({"run", "start", "restart", "use"})
_EVERYWHERE = frozenset({".", "...", "./..."})


@dataclass(eq=False, kw_only=True)
class ActBan(Ban):
    """As the same words would forbid it in a conversation."""

    commands: CommandReader
    folder: str = ""  # of a file in a subfolder, which holds only there. In lower case
    what: str = ""  # for the user, where `names` can't say it
    whole: bool = False  # only where the command names nothing narrower: all tests, every dependency

    def identity(self) -> tuple[object, ...]:
        return (*super().identity(), self.rule.meaning, self.what, self.doubt)

    def clause(self) -> Clause:
        clause = super().clause()
        meaning = f"{clause.meaning.partition(':')[0].removesuffix(' anything')}: {self.what}" if self.what else ""
        meaning += " in production" if meaning and self.where else ""
        return replace(clause, meaning=meaning or clause.meaning, unsure=bool(self.doubt))

    def is_broken_by(self, effect: Effect, acts: Acts, paths: Paths) -> bool:
        if self.whole and not _names_nothing(effect):
            return False
        return self._is_here(effect.names("path") or [effect.cwd]) and super().is_broken_by(effect, acts, paths)

    def _is_here(self, places: Sequence[str]) -> bool:
        return not self.folder or any(f"{place.lower()}/".startswith(f"{self.folder}/") for place in places)


@dataclass(eq=False, kw_only=True)
class CommandBan(ActBan):
    forbidden: Sequence[Command]
    offered: Sequence[Command] = ()  # what the file says to run in its place. That may start the forbidden one
    through: frozenset[str] = frozenset()  # and so may these programs
    own_copies: Sequence[str] = ()  # patterns for the spellings by which it may be called
    asked_by: frozenset[str] = frozenset()  # classes of verbs

    def is_broken_by(self, effect: Effect, acts: Acts, paths: Paths) -> bool:
        broken = any(self._is_run(_lines(words), effect) for words in (effect.commands, *effect.repeats))
        in_place = broken and (not self.where or Ban.is_broken_by(self, effect, acts, paths))
        return in_place and self._is_here([effect.cwd])

    def _is_run(self, lines: Sequence[Sequence[str]], effect: Effect) -> bool:
        commands = self.commands
        for line in lines:
            if commands.name(line[0]) in self.through or any(fnmatchcase(line[0], one) for one in self.own_copies):
                return False
            if any(commands.runs(one, line, effect) for one in self.offered):
                return False
            for command in self.forbidden:
                # `git stash list` is no `git stash`.
                if commands.runs(command, line, effect) and (command.only_looks or not commands.only_looks(effect)):
                    return True
        return False

    def is_lifted_by(self, order: Order) -> bool | None:
        """A request must name the command. "Install zod" does not lift "never use npm"."""
        if order.verbs & self.asked_by:
            return True
        phrase = order.phrase
        said = {piece for term in (*order.object, *phrase.rest) for piece in pieces(term.text)} | {*phrase.command}
        said = said if order.verbs & _RUNNING else set()
        said.update(pieces(phrase.verb.key), *map(pieces, (lead.key for lead in phrase.leads if lead.marks)))
        for command in self.forbidden:
            words = [*command.words, *(flag for flag in command.flags if len(flag) > 2)]
            short = [flag for flag in command.flags if len(flag) == 2]
            if command.installs or not words:
                words.append(command.program)
            needed = [pieces(word) for word in words]
            typed = all(flag[1] in "".join(phrase.command).partition("-")[2] for flag in map(str.lower, short))
            by_its_flag = any(pieces(flag) == (phrase.verb.key,) for flag in command.flags)  # "amend it"
            if by_its_flag or (typed and all(map(said.issuperset, needed))):
                return True
        return False


@dataclass(eq=False, kw_only=True)
class PathBan(ActBan):
    patterns: Sequence[str]
    exists: Callable[[str], bool]
    existing: bool | None = None  # whether it holds only for files that are there, or only for new ones
    editors: frozenset[str] = field(default_factory=frozenset)  # if any: only these programs break it

    def identity(self) -> tuple[object, ...]:
        return (*super().identity(), self.existing)

    def is_broken_by(self, effect: Effect, acts: Acts, paths: Paths) -> bool:
        if effect.kind == Kind.GIT_CHANGE and Detail.STAGES not in effect.details:
            return False
        if effect.scripted or Trait.UNSEEN in effect.traits:  # the project's own scripts may do what they are for
            return False
        if self.editors and effect.commands and self.commands.name(effect.commands[-1][0].text) not in self.editors:
            return False
        if self.editors and effect.kind == Kind.FILE_DELETE and Trait.GENERATED in effect.traits:
            return False
        names = (name for target in effect.targets if target.type == "path" for name in target.spellings)
        return any(self._covers(name, effect, paths) for name in names)

    def is_lifted_by(self, order: Order) -> bool | None:
        """As "update the changelog" lifts a rule about CHANGELOG.md."""
        if order.verbs.isdisjoint(_CHANGING) or self.rule.id != "edits":
            return None
        said = {piece for term in order.object if not term.name for piece in pieces(term.text)}
        stems = (pieces(posixpath.basename(name.rstrip("/*")).partition(".")[0]) for name in self.patterns)
        return True if any(stem and said.issuperset(stem) for stem in stems) else None

    def _covers(self, name: str, effect: Effect, paths: Paths) -> bool:
        path, here = name.lower(), replace(paths, root=self.folder or paths.root)
        if any(here.depth(spared, path) is not None for spared in self.spared):
            return False
        for pattern in self.patterns:
            if here.inside(path) or pattern.startswith(("~", "/", "../")):
                whole = f"{here.root}/{pattern.removeprefix('./')}"
                holds_it = effect.kind == Kind.FILE_DELETE and whole.startswith(path + "/") and "*" not in pattern
                named = here.depth(pattern, path) is not None or (
                    self.folder and paths.depth(pattern, path) is not None
                )
                if named or (holds_it and Trait.FILTERED not in effect.traits):
                    return self.existing is None or self.existing == self.exists(name)
        return False


def _lines(commands: Sequence[Sequence[Word]]) -> list[list[str]]:
    return [[word.text for word in words] for words in commands]


def _names_nothing(effect: Effect) -> bool:
    words = [word for line in _lines(effect.commands[-1:]) for word in line[1:] if not word.startswith("-")]
    return _EVERYWHERE.union(effect.action.split(), ("run", "test")).issuperset([*words, *effect.names()])
