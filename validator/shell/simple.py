"""One simple command: its assignments, a function that it calls, and how it can end."""

from typing import TYPE_CHECKING

from ..errors import LimitError
from . import syntax as s
from .flow import NO_ENDING, Ending, Stray, and_then, with_strays
from .scope import NOTHING, OUTPUT, Scope, Word, join

if TYPE_CHECKING:
    from .walk import Shell

MAX_VARIABLES = 1_000

_JUMPS = frozenset({"break", "continue"})


class SimpleCommands:
    def __init__(self, shell: "Shell") -> None:
        self._shell = shell
        self._calling: dict[str, int] = {}  # the functions under way, with the number of jobs around each
        self._locals: list[dict[str, tuple[Word, ...]]] = []  # for each of them, the values to put back

    def read(self, node: s.Simple, scope: Scope, stdin: Word | None) -> Word:
        shell = self._shell
        outer, shell.step = shell.step, shell.steps
        cwd, step = scope.cwd, frozenset([shell.step])
        words = shell.expand.words(node.words, scope)
        output = self._command(node, words, scope, stdin)
        name = words[0].text if words else ""
        if name in scope.functions and name not in self._calling:
            shell.ending = Ending(and_then(shell.ending.ok or shell.sure, step), shell.sure)
        elif self._is_jump(name):
            shell.ending = NO_ENDING
            shell.jumps += [(name if name not in _JUMPS or not words[1:] else "outer", scope.copy())] * shell.reached
        elif scope.cwd != cwd:
            certain = shell.listener.is_folder(scope.cwd) or (shell.listener.skips_dead_branches and not scope.cwd)
            scope.strays = with_strays(scope.strays, [] if certain else [Stray(cwd, step)])
            shell.ending = Ending(and_then(shell.sure, step), None if certain else shell.sure)
        else:
            certain = self._cannot_fail(node, words, scope)
            shell.ending = Ending(and_then(shell.sure, step), None if certain else shell.sure)
        shell.step = outer
        return output

    def declare(self, node: s.Declaration, scope: Scope) -> Word:
        with self._shell.listener.exporting():
            words = self._shell.expand.words(node.words, scope)
        for assignment in node.assignments:
            if self._locals and words and words[0].text in ("local", "declare", "typeset"):
                before = scope.variables.get(assignment.name, (Word("$" + assignment.name, False),))
                self._locals[-1].setdefault(assignment.name, before)
            self._assign(assignment, scope)
        names = [Word(assignment.name) for assignment in node.assignments]
        output = self._shell.listener.command([*words, *names], scope, None)
        lists = not names and all(word.text.startswith("-") for word in words[1:])  # as `export -p` does
        return output if lists else NOTHING

    def _cannot_fail(self, node: s.Simple, words: list[Word], scope: Scope) -> bool:
        if words:
            return self._shell.listener.cannot_fail(words, scope)
        values = (scope.variables.get(assignment.name, ()) for assignment in node.assignments)
        return not node.redirects and all(word.known for value in values for word in value)

    def _is_jump(self, name: str) -> bool:
        """Outside a loop or a function, bash complains of these and goes on."""
        in_loop = self._shell.loops > 0
        return name == "exit" or (name == "return" and bool(self._calling)) or (name in _JUMPS and in_loop)

    def _command(self, node: s.Simple, words: list[Word], scope: Scope, stdin: Word | None) -> Word:
        inner, streams = scope, self._shell.streams
        if node.assignments and words:
            inner = scope.copy()
            inner.exported |= {assignment.name for assignment in node.assignments}
        for assignment in node.assignments:
            self._assign(assignment, inner)
        if node.redirects or streams.receivers:
            bare_read = not words and any(redirect.operator == "<" for redirect in node.redirects)  # $(< file)
            words = [Word("cat")] if bare_read else words
            output = streams.redirected(node.redirects, inner, stdin, lambda given: self._call(words, inner, given))
        else:
            output = self._call(words, inner, stdin)
        if inner is not scope:  # the prefix ends here, and what a builtin such as `read` or `cd` did stays
            prefixed = {assignment.name for assignment in node.assignments}
            scope.variables.update({name: value for name, value in inner.variables.items() if name not in prefixed})
            scope.cwd, scope.strays = inner.cwd, inner.strays
        return output

    def _call(self, words: list[Word], scope: Scope, stdin: Word | None) -> Word:
        if not words:
            return NOTHING
        name = words[0].text
        if name not in scope.functions:
            return self._shell.listener.command(words, scope, stdin)
        if name in self._calling:
            if self._shell.jobs > self._calling[name]:
                self._shell.listener.endless(name, scope)
            return self._shell.listener.command(words, scope, stdin)  # an alias that adds a flag to its own program
        self._calling[name] = self._shell.jobs
        arguments = scope.variables.get("@", (OUTPUT,))
        scope.variables["@"] = tuple(words[1:])
        self._locals.append({"@": arguments})
        try:
            if name in scope.doubtful:
                with self._shell.listener.tentatively():
                    self._shell.listener.command(words, scope, stdin)
            jumps = len(self._shell.jumps)
            output = self._shell.run(scope.functions[name], scope, stdin)
            self._shell.ending = self._shell.own_ending(jumps)
            self._shell.land(["return"], jumps, scope)
            return output
        finally:
            scope.variables.update(self._locals.pop())
            del self._calling[name]

    def _assign(self, assignment: s.Assignment, scope: Scope) -> None:
        name = assignment.name
        if len(scope.variables) > MAX_VARIABLES:
            raise LimitError(f"the call sets more than the limit of {MAX_VARIABLES:,} variables")
        before = scope.variables.get(name, (Word("$" + name, False),)) if assignment.appends else ()
        if assignment.array:
            scope.variables[name] = (*before, *self._shell.expand.words(assignment.values, scope))
        else:
            scope.variables[name] = (join([*before[:1], self._shell.expand.word(assignment.values[0], scope)]),)
