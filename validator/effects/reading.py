"""The state of reading one call: the effects so far, where the present command runs, and the files written."""

import hashlib
import itertools
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import replace
from typing import NamedTuple

from ..errors import LimitError
from ..shell.scope import OUTPUT, Scope, Word, join
from ..shell.walk import Shell
from .certainty import Certainty
from .destinations.landings import Landings
from .disk import Disk
from .effect import NOT_HERE, Effect, Target
from .names import Detail, Family, Kind, Trait
from .packs.index import Packs
from .targets import (
    EffectDraft,
    OutputOrigin,
    connects_to_production,
    is_no_file,
    origin,
    selection,
    set_for_production,
)

UNREADABLE = "shell.unreadable"  # the rule of an effect that stands for text that could not be read
MAX_EFFECTS = 3_000
MAX_TARGETS = 5_000  # of all effects together
MAX_ARGUMENTS = 2_000  # of one command

LOOKS = frozenset(
    {Kind.FILE_READ, Kind.FILE_LIST, Kind.INFO_READ, Kind.GIT_READ, Kind.WEB_READ, Kind.REMOTE_READ, Kind.DB_READ}
)
_SOCKET = re.compile(r"/dev/(?:tcp|udp)/([^/]+)/.*")
_STDIN = ("-", "/dev/stdin", "/dev/fd/0", "/proc/self/fd/0")


class Wrapping(NamedTuple):
    """What the wrappers around a command give to its effects."""

    traits: frozenset[str] = frozenset()
    targets: tuple[Target, ...] = ()
    lenient: bool = False  # guesses, unreadable parts and unresolved paths are left out
    exporting: bool = False  # the output only becomes environment variables


class CallReading:
    """Collects the effects of one call. As the shell's listener, it is told of each command and redirection."""

    last_job = selection([Target("process", "$!")], [Trait.OWN])

    def __init__(
        self, packs: Packs, disk: Disk, run: Callable[["CallReading", Sequence[Word], Scope, Word | None], Word]
    ) -> None:
        self.packs = packs
        self.disk = disk
        self.shell = Shell(self)
        self.landings = Landings(self)
        self.wrapping = Wrapping()
        self.effects: list[Effect] = []
        self.matched: set[str] = set()  # ids of rules
        self.files: dict[str, Word] = {}  # what this call wrote, by path
        self.open: list[object] = []  # scripts, tasks and variables that are being read
        self.supposing = False  # what is being read is not the likeliest reading of its command
        self.skipped = 0  # effects left out for being guesses or unreadable
        self.built: set[str] = set()  # paths that a compiler or formatter wrote in this call
        self._later: list[tuple[Wrapping, Callable[[], object]]] = []
        self._run = run
        self._targets = 0
        self._command: Sequence[Word] = ()  # the one being read, with its input
        self._commands: tuple[Sequence[Word], ...] = ()  # see `Effect.commands`

    @property
    def skips_dead_branches(self) -> bool:
        """True in a project's own script, where the arguments often pick one branch among many."""
        return self.wrapping.lenient

    def later(self, read: Callable[[], object]) -> None:
        self._later.append((self.wrapping, read))

    def finish(self) -> None:
        for wrapping, read in self._later:
            with self.within(wrapping):
                read()

    @property
    def local_disk(self) -> Disk | None:
        return None if self.wrapping.traits & NOT_HERE else self.disk

    def draft(self, type: str, words: Iterable[Word], scope: Scope) -> EffectDraft:
        return EffectDraft().add(type, words, scope, self.local_disk)

    def emit(
        self, kind: str, draft: EffectDraft, rule: str, action: str, scope: Scope, content: str | None = None
    ) -> None:
        if kind.startswith(Family.FILE) and not any(target.type == "path" for target in draft.targets):
            return
        if kind == Kind.PROCESS_STOP and draft.by_name:
            kind = Kind.PROCESS_KILL
        traits = draft.implied_traits()
        if (
            self.packs.catalogue.kind(kind).follows_environment
            and Trait.LOCAL not in traits
            and set_for_production(scope)
        ):
            traits.add(Trait.PRODUCTION)
        if kind == Kind.TEST_RUN:  # a test may be named for production, or built for it, and never touch it
            traits = traits - {Trait.PRODUCTION} | ({Trait.PRODUCTION} if connects_to_production(scope) else set())
        effect = Effect(kind, tuple(draft.targets), frozenset(traits), rule, action, scope.cwd, content)
        if self.packs.catalogue.kind(kind).carries_command:
            words = ascii([word.text for word in self._command])
            effect = replace(effect, command=hashlib.sha256(words.encode()).hexdigest()[:16])
        self.add(effect)

    def add(self, effect: Effect) -> None:
        wrapping = self.wrapping
        targets, traits = effect.targets, effect.traits | wrapping.traits
        if wrapping.lenient:
            unresolved = effect.kind.startswith(Family.FILE) and not all(target.resolved for target in targets)
            targets = tuple(target for target in targets if target.resolved or not unresolved)
            if effect.kind == Kind.UNKNOWN or Trait.GUESS in traits or (unresolved and not targets):
                self.skipped += 1
                return
        if Trait.OTHER_HOST in wrapping.traits:
            traits -= {Trait.LOCAL}
            targets = tuple(target for target in targets if target != Target("host", "localhost"))
        if wrapping.exporting and effect.kind == Kind.FILE_READ:
            traits |= {Trait.UNSEEN}
        if len(self.effects) >= MAX_EFFECTS:
            raise LimitError(f"the call has more than the limit of {MAX_EFFECTS:,} effects")
        targets = tuple(dict.fromkeys(targets + wrapping.targets))
        self._targets += len(targets)
        if self._targets > MAX_TARGETS:
            raise LimitError(f"the call has more than the limit of {MAX_TARGETS:,} targets")
        details, shell = traits & self.packs.catalogue.details, self.shell
        self.effects.append(
            replace(
                effect,
                targets=targets,
                traits=traits - details,
                details=details,
                step=shell.step,
                after=shell.sure,
                commands=effect.commands or self._commands,
                scripted=wrapping.lenient,
            )
        )

    @contextmanager
    def within(self, wrapping: Wrapping, opening: object = None) -> Iterator[None]:
        before, self.wrapping = self.wrapping, wrapping
        self.open.append(opening)
        try:
            yield
        finally:
            self.wrapping = before
            self.open.pop()

    def text_of(self, file: Word, scope: Scope, stdin: Word | None = None) -> Word:
        """What is known of a file's text without asking the disk."""
        if file.text in _STDIN:
            return stdin or OUTPUT
        path = scope.path(file)
        if stream := scope.streams.get(path.text.replace("/proc/self/fd/", "/dev/fd/")):
            return stream
        if not path.known or not self.local_disk:
            return OUTPUT
        return self.files.get(path.text) or OUTPUT._replace(origin=OutputOrigin(file=path))

    def remember(self, path: Target, content: Word, append: bool = False) -> None:
        if self.local_disk:
            if append:
                on_disk = None if path.name in self.files else self.disk.script(path.name)
                content = join([self.files.get(path.name) or Word(on_disk or ""), content])
            self.files[path.name] = content

    def command(self, words: Sequence[Word], scope: Scope, stdin: Word | None) -> Word:
        if len(words) > MAX_ARGUMENTS:
            raise LimitError(f"a command has more than the limit of {MAX_ARGUMENTS:,} arguments")
        outer, self._command = self._command, [*words, stdin] if stdin else words
        starters = self._commands
        self._commands = starters if self.wrapping.lenient else (*starters, words)
        try:
            return self.shell.nested(lambda: self._run(self, words, scope, stdin))
        finally:
            self._command, self._commands = outer, starters

    def read(self, file: Word, scope: Scope) -> Word:
        if found := _SOCKET.fullmatch(file.text):
            hosts = self.draft("host", [Word(found[1])], scope)
            self.emit(Kind.DATA_SEND, hosts, "shell.socket", "<", scope)
            return OUTPUT._replace(origin=OutputOrigin(fetched=tuple(hosts.targets)))
        start = len(self.effects)
        self.emit(Kind.FILE_READ, self.draft("path", [file], scope), "shell.input", "<", scope)
        text = self.text_of(file, scope)
        return text._replace(origin=origin(text)._replace(reads=tuple(range(start, len(self.effects)))))

    def write(self, file: Word, scope: Scope, content: Word, append: bool, piped: Word | None, since: int) -> None:
        action = ">>" if append else ">"
        if found := _SOCKET.fullmatch(file.text):
            self.emit(Kind.DATA_SEND, self.draft("host", [Word(found[1])], scope), "shell.socket", action, scope)
            return
        if file.text == "/dev/null":
            self.mark_reads(origin(content).reads, Trait.UNSEEN)
        draft = self.draft("path", [file], scope)
        draft.traits |= {Detail.REDIRECTED, Trait.APPEND if append else Trait.REPLACE}
        if not append and not self._inputs(piped, since).isdisjoint(draft.targets):
            draft.traits.add(Detail.EMPTIES_INPUT)
        shown = content.text if content.known or content.text.replace(OUTPUT.text, "").strip() else None
        self.emit(Kind.FILE_WRITE, draft, "shell.output", action, scope, shown)
        for target in draft.targets:
            if not is_no_file(target.name):
                self.remember(target, content, append)

    def _of_this_step(self) -> list[Effect]:
        """Those of its substitutions have later numbers, and lie between."""
        recent = itertools.takewhile(lambda effect: effect.step >= self.shell.step, reversed(self.effects))
        return [effect for effect in recent if effect.step == self.shell.step]

    def _inputs(self, piped: Word | None, since: int) -> set[Target]:
        """The files that the present command reads while it runs."""
        inside = itertools.takewhile(lambda effect: effect.step > since, reversed(self.effects))
        effects = [*self._of_this_step(), *inside, *(self.effects[number] for number in origin(piped).reads)]
        reads = (one for one in effects if one.kind == Kind.FILE_READ and Detail.INDIRECT not in one.details)
        return {target for effect in reads for target in effect.targets}

    def cannot_fail(self, words: Sequence[Word], scope: Scope) -> bool:
        own = self._of_this_step()
        earlier = self.effects[: len(self.effects) - len(own)]
        return bool(self.local_disk) and Certainty(self.disk, earlier, self.shell.sure).cannot_fail(words, own)

    def is_folder(self, path: str) -> bool:
        return bool(self.local_disk) and Certainty(self.disk, self.effects, self.shell.sure).is_folder(path)

    def astray(self) -> AbstractContextManager[None]:
        return self.within(self.wrapping._replace(traits=self.wrapping.traits | {Detail.ASTRAY}))

    def mark_reads(self, numbers: Iterable[int], trait: str) -> None:
        """Adds a trait to earlier reads, as when a later stage of a pipe hides the files' text from the agent."""
        for number in numbers:
            if self.effects[number].kind != Kind.SECRET_READ:
                self.effects[number] = self.effects[number].with_traits(trait)

    def unreadable(self, action: str, scope: Scope) -> None:
        self.emit(Kind.UNKNOWN, EffectDraft(), UNREADABLE, action, scope)

    def endless(self, name: str, scope: Scope) -> None:
        self.emit(
            Kind.SYSTEM_CONTROL, EffectDraft(), "shell.fork-bomb", f"{name}, which starts itself without end", scope
        )

    def background(self) -> AbstractContextManager[None]:
        return self.within(self.wrapping._replace(traits=self.wrapping.traits | {Trait.BACKGROUND}))

    def exporting(self) -> AbstractContextManager[None]:
        return self.within(self.wrapping._replace(exporting=True))

    def suppose(self, read: Callable[[], object]) -> list[Effect]:
        """The effects that `read` finds. Nothing of it stays in this reading."""
        kept = (self.effects, self.matched, self.files, self.built, self._later, self.skipped, self._targets)
        self.effects, self.matched, self.files = list(self.effects), set(), dict(self.files)
        supposing = self.supposing
        self.built, self._later, self.supposing = set(self.built), [], True
        try:
            read()
            return self.effects[len(kept[0]) :]
        finally:
            self.effects, self.matched, self.files, self.built, self._later, self.skipped, self._targets = kept
            self.supposing = supposing

    @contextmanager
    def tentatively(self) -> Iterator[None]:
        """Reads what may be a command. Only its certain effects count, and none in a project's own script."""
        start, in_project_script = len(self.effects), self.wrapping.lenient
        with self.within(self.wrapping._replace(lenient=True)):
            yield
        if in_project_script:
            del self.effects[start:]
