"""Walks a script without running it, and hands each simple command, with its words expanded, to a listener."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from typing import Any

from ..errors import LimitError
from . import control, loops
from . import syntax as s
from .expand import Expander
from .flow import NO_ENDING, Ending, Steps, Stray, all_of, possible, with_strays
from .listener import Listener
from .parse import parse
from .quoting import check_size
from .redirects import Streams
from .scope import NOTHING, Scope, Word
from .simple import SimpleCommands

MAX_STEPS = 20_000
MAX_NESTING = 60

_SEQUENCES = (s.Block, s.Chain, s.Branches, s.Negated)  # what follows in them depends on how each part ends


class Shell:
    """The state of one walk. Each kind of command has its own module, which comes back here for what is inside it."""

    def __init__(self, listener: Listener) -> None:
        self.listener = listener
        self.streams = Streams(self)
        self.expand = Expander(self.streams.substitute)
        self.step = 0  # the number of the command that is being read
        self.steps = 0  # so far
        self.sure: Steps = frozenset()  # the commands that have succeeded if this one runs
        self.ending = NO_ENDING  # of what was read last
        self.reached = True
        self.loops = 0  # around this command
        self.jobs = 0  # in the background, around this command
        self.jumps: list[tuple[str, Scope]] = []  # each `exit`, `return`, `break` and `continue` still to land
        self._tested = 0  # inside a condition, where `set -e` does not hold
        self._nesting = 0
        self._parsed = 0
        self._simple = SimpleCommands(self)

    @cached_property
    def _compounds(self) -> dict[type, Callable[[Any, Scope, Word | None], Word]]:
        """Made at first use, since half of all calls hold no shell text."""
        return {
            s.Simple: self._simple.read,
            s.Redirected: self.streams.compound,
            s.Block: partial(control.block, self),
            s.Pipeline: partial(control.pipeline, self),
            s.Chain: partial(control.chain, self),
            s.Negated: partial(control.negated, self),
            s.Subshell: partial(control.subshell, self),
            s.Branches: partial(control.branches, self),
            s.Case: partial(control.case, self),
            s.For: partial(loops.for_loop, self),
            s.Loop: partial(loops.while_loop, self),
        }

    def script(self, text: str, scope: Scope, stdin: Word | None = None) -> Word:
        self._parsed += len(text)
        check_size(self._parsed)
        jumps, around, self.loops = len(self.jumps), self.loops, 0
        output = self.run(parse(text), scope, stdin)
        self.land(["return"], jumps, scope)
        del self.jumps[jumps:]
        self.loops = around
        return output

    def nested(self, step: Callable[[], Word]) -> Word:
        """Take one step, within the limits."""
        self.steps += 1
        self._nesting += 1
        try:
            if self.steps > MAX_STEPS:
                raise LimitError(f"the call runs more than the limit of {MAX_STEPS:,} commands")
            if self._nesting > MAX_NESTING:
                raise LimitError(f"the call is nested deeper than the limit of {MAX_NESTING}")
            return step()
        finally:
            self._nesting -= 1

    def run(self, node: s.Node, scope: Scope, stdin: Word | None) -> Word:
        read = self._step if not scope.strays or isinstance(node, _SEQUENCES) else self._in_each_folder
        return self.nested(lambda: read(node, scope, stdin))

    def after(self, sure: Steps | None, node: s.Node, scope: Scope, stdin: Word | None, tested: bool = False) -> Word:
        """Reads what runs only once these steps have succeeded. With None it seems unreachable, and is still read."""
        before = self.sure, self.reached
        self.sure, self.reached = (self.sure, False) if sure is None else (sure, self.reached)
        self._tested += tested
        output = self.run(node, scope, stdin)
        self._tested -= tested
        self.sure, self.reached = before
        if sure is None:
            self.ending = NO_ENDING
        return output

    def own_ending(self, jumps: int) -> Ending:
        """Of a subshell or function that was just read. One that may have left early shows nothing by its status."""
        left_early = len(self.jumps) > jumps or self.ending.ok is None
        return Ending(self.sure if left_early else self.ending.ok, self.sure)

    def land(self, names: Sequence[str], start: int, scope: Scope) -> None:
        """Here the script goes on after these jumps, with its variables as they were at each."""
        jumps = self.jumps[start:]
        if landed := [then for name, then in jumps if name in names]:
            scope.merge([scope.copy(), *landed])
            self.jumps[start:] = [jump for jump in jumps if jump[0] not in names or jump[0] == "outer"]

    def _in_each_folder(self, node: s.Node, scope: Scope, stdin: Word | None) -> Word:
        ruled_out = tuple(stray for stray in scope.strays if not stray.is_possible(self.sure))
        strays, scope.strays = possible(scope.strays, self.sure), ()
        others = [(stray, scope.copy()) for stray in strays if stray.cwd != scope.cwd]
        output = self._step(node, scope, stdin)
        endings = [self.ending]
        for stray, other in others:
            other.cwd, jumps = stray.cwd, len(self.jumps)
            with self.listener.astray():
                self.run(node, other, stdin)
            del self.jumps[jumps:]
            endings.append(self.ending)
            places = [Stray(other.cwd, frozenset()), *other.strays]
            scope.strays = with_strays(scope.strays, (Stray(one.cwd, one.failing | stray.failing) for one in places))
            if isinstance(node, s.Simple | s.Declaration):  # as in `here=$(pwd)`
                scope.forget(scope.differing(other, [assignment.name for assignment in node.assignments]))
        scope.strays = ruled_out + scope.strays
        self.ending = all_of(endings)
        return output

    def _step(self, node: s.Node, scope: Scope, stdin: Word | None) -> Word:
        self.streams.stdin = stdin
        output = NOTHING
        if compound := self._compounds.get(type(node)):
            output = compound(node, scope, stdin)
        else:
            if isinstance(node, s.Declaration):
                output = self._simple.declare(node, scope)
            else:
                self._plain(node, scope)
            self.ending = Ending(self.sure, None if isinstance(node, s.Declaration | s.Function) else self.sure)
        if "errexit" in scope.options and not self._tested and isinstance(node, s.Simple | s.Pipeline | s.Subshell):
            self.ending = Ending(self.ending.ok, None)
        return output

    def _plain(self, node: s.Node, scope: Scope) -> None:
        if isinstance(node, s.Function):
            scope.functions = {**scope.functions, node.name: node.body}
        elif isinstance(node, s.TestExpression):
            self.expand.word(node.parts, scope)
        elif isinstance(node, s.Unreadable):
            self.listener.unreadable("a command with a syntax error", scope)
            with self.listener.tentatively():
                self.run(s.Block(node.glimpsed), scope.copy(), None)
