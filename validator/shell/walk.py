"""Walks a script without running it, and hands each simple command, with its words expanded, to a listener."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from typing import Any, Protocol

from ..errors import LimitError
from . import syntax as s
from .builtins import lines
from .conditions import first_match, holds
from .expand import Expander
from .parse import parse
from .quoting import check_size
from .scope import NOTHING, OUTPUT, Scope, Word, join

MAX_STEPS = 20_000
MAX_NESTING = 60
MAX_VARIABLES = 1_000

_TESTS = frozenset({"test", "[", "false", "grep", "which", "command", "type"})
_EXITS = frozenset({"exit", "return"})
_STANDARD_OUTPUT = frozenset({"", "1"})
_NUMBER_ROUNDS = 3  # of a loop over numbers: the rest would be read the same


class Listener(Protocol):
    """Is told of all that a script would do."""

    def command(self, words: Sequence[Word], scope: Scope, stdin: Word | None) -> Word:
        """Take note of a command, and return what is known of its output."""

    def read(self, file: Word, scope: Scope) -> Word: ...

    def write(self, file: Word, scope: Scope, content: Word, append: bool) -> None: ...

    def unreadable(self, action: str, scope: Scope) -> None: ...

    def background(self) -> AbstractContextManager[None]: ...

    def tentatively(self) -> AbstractContextManager[None]:
        """Surrounds commands that were only made out in text that does not parse."""

    def exporting(self) -> AbstractContextManager[None]:
        """Surrounds commands whose output only becomes environment variables."""

    def endless(self, name: str, scope: Scope) -> None:
        """Take note of a function that starts itself again in the background."""

    @property
    def skips_dead_branches(self) -> bool:
        """Whether to skip the branches that known words rule out."""

    @property
    def last_job(self) -> Word:
        """The value of `$!`."""


class Shell:
    def __init__(self, listener: Listener) -> None:
        self._listener = listener
        self._expand = Expander(self._substitute)
        self._steps = 0
        self._nesting = 0
        self._calling: dict[str, int] = {}  # the functions under way, with the number of jobs around each
        self._locals: list[dict[str, tuple[Word, ...]]] = []  # for each of them, the values to put back
        self._jobs = 0
        self._parsed = 0
        self._stdin: Word | None = None  # of the command whose words are being expanded
        self._receivers: list[s.Node] = []
        self._compounds: dict[type, Callable[[Any, Scope, Word | None], Word]] = {
            s.Simple: self._simple,
            s.Block: self._block,
            s.Pipeline: self._pipeline,
            s.Chain: self._chain,
            s.Subshell: self._subshell,
            s.Redirected: self._with_redirects,
            s.Branches: self._branches,
            s.Case: self._case,
            s.For: self._for,
            s.Loop: self._loop,
        }

    def script(self, text: str, scope: Scope, stdin: Word | None = None) -> Word:
        self._parsed += len(text)
        check_size(self._parsed)
        return self._run(parse(text), scope, stdin)

    def nested(self, step: Callable[[], Word]) -> Word:
        """Take one step, within the limits."""
        self._steps += 1
        self._nesting += 1
        try:
            if self._steps > MAX_STEPS:
                raise LimitError(f"the call runs more than the limit of {MAX_STEPS:,} commands")
            if self._nesting > MAX_NESTING:
                raise LimitError(f"the call is nested deeper than the limit of {MAX_NESTING}")
            return step()
        finally:
            self._nesting -= 1

    def _run(self, node: s.Node, scope: Scope, stdin: Word | None) -> Word:
        return self.nested(lambda: self._step(node, scope, stdin))

    def _step(self, node: s.Node, scope: Scope, stdin: Word | None) -> Word:
        self._stdin = stdin
        compound = self._compounds.get(type(node))
        if compound:
            return compound(node, scope, stdin)
        if isinstance(node, s.Declaration):
            self._declare(node, scope)
        elif isinstance(node, s.Function):
            scope.functions = {**scope.functions, node.name: node.body}
        elif isinstance(node, s.TestExpression):
            self._expand.word(node.parts, scope)
        elif isinstance(node, s.Unreadable):
            self._listener.unreadable("a command with a syntax error", scope)
            with self._listener.tentatively():
                self._run(s.Block(node.glimpsed), scope.copy(), None)
        return NOTHING

    def _block(self, node: s.Block, scope: Scope, stdin: Word | None) -> Word:
        return join([self._run(inner, scope, stdin) for inner in node.nodes])

    def _pipeline(self, node: s.Pipeline, scope: Scope, stdin: Word | None) -> Word:
        inner = scope
        for stage in node.stages:
            inner = scope.copy()
            stdin = self._run(stage, inner, stdin)
        scope.merge([scope.copy(), inner])  # zsh runs the last stage in the shell itself
        return stdin or NOTHING

    def _with_redirects(self, node: s.Redirected, scope: Scope, stdin: Word | None) -> Word:
        return self._redirected(node.redirects, scope, stdin, lambda given: self._run(node.body, scope, given))

    def _branches(self, node: s.Branches, scope: Scope, stdin: Word | None) -> Word:
        self._run(node.condition, scope, stdin)
        if (decided := self._decide(node.condition, scope)) is None:
            return self._maybe(node.arms, scope, stdin)
        return self._run(s.Block(node.arms[:1] if decided else node.arms[1:]), scope, stdin)

    def _simple(self, node: s.Simple, scope: Scope, stdin: Word | None) -> Word:
        words = self._expand.words(node.words, scope)
        inner = scope
        if node.assignments and words:
            inner = scope.copy()
            inner.exported |= {assignment.name for assignment in node.assignments}
        for assignment in node.assignments:
            self._assign(assignment, inner)
        if node.redirects or self._receivers:
            bare_read = not words and any(redirect.operator == "<" for redirect in node.redirects)  # $(< file)
            words = [Word("cat")] if bare_read else words
            output = self._redirected(node.redirects, inner, stdin, lambda given: self._call(words, inner, given))
        else:
            output = self._call(words, inner, stdin)
        if inner is not scope:  # the prefix ends here, and what a builtin such as `read` or `cd` did stays
            prefixed = {assignment.name for assignment in node.assignments}
            scope.variables.update({name: value for name, value in inner.variables.items() if name not in prefixed})
            scope.cwd = inner.cwd
        return output

    def _call(self, words: list[Word], scope: Scope, stdin: Word | None) -> Word:
        if not words:
            return NOTHING
        name = words[0].text
        if name not in scope.functions:
            return self._listener.command(words, scope, stdin)
        if name in self._calling:
            if self._jobs > self._calling[name]:
                self._listener.endless(name, scope)
            return self._listener.command(words, scope, stdin)  # an alias that adds a flag to its own program
        self._calling[name] = self._jobs
        arguments = scope.variables.get("@", (OUTPUT,))
        scope.variables["@"] = tuple(words[1:])
        self._locals.append({"@": arguments})
        try:
            if name in scope.doubtful:
                with self._listener.tentatively():
                    self._listener.command(words, scope, stdin)
            return self._run(scope.functions[name], scope, stdin)
        finally:
            scope.variables.update(self._locals.pop())
            del self._calling[name]

    def _assign(self, assignment: s.Assignment, scope: Scope) -> None:
        name = assignment.name
        if len(scope.variables) > MAX_VARIABLES:
            raise LimitError(f"the call sets more than the limit of {MAX_VARIABLES:,} variables")
        before = scope.variables.get(name, (Word("$" + name, False),)) if assignment.appends else ()
        if assignment.array:
            scope.variables[name] = (*before, *self._expand.words(assignment.values, scope))
        else:
            scope.variables[name] = (join([*before[:1], self._expand.word(assignment.values[0], scope)]),)

    def _declare(self, node: s.Declaration, scope: Scope) -> None:
        with self._listener.exporting():
            words = self._expand.words(node.words, scope)
        for assignment in node.assignments:
            if self._locals and words and words[0].text in ("local", "declare", "typeset"):
                before = scope.variables.get(assignment.name, (Word("$" + assignment.name, False),))
                self._locals[-1].setdefault(assignment.name, before)
            self._assign(assignment, scope)
        self._listener.command([*words, *(Word(assignment.name) for assignment in node.assignments)], scope, None)

    def _redirected(
        self, redirects: Sequence[s.Redirect], scope: Scope, stdin: Word | None, run: Callable[[Word | None], Word]
    ) -> Word:
        writes = []
        for redirect in redirects:
            operator, descriptor, parts = redirect.operator, redirect.descriptor, redirect.word
            files = [self._expand.word(parts, scope)] if operator == "<<<" else self._expand.words([parts], scope)
            for file in files if parts or operator == "<<<" else ():
                duplicates = operator.endswith("&") and (file.text.rstrip("-").isdecimal() or file.text == "-")
                if "<" not in operator:
                    if not duplicates:
                        writes.append((file, descriptor in _STANDARD_OUTPUT, operator.endswith(">>")))
                    continue
                if duplicates:
                    file = Word("/dev/fd/" + file.text)
                given = file if operator == "<<<" else self._listener.read(file, scope)
                if descriptor in ("", "0"):
                    stdin = given
                else:
                    number = descriptor if descriptor.isdecimal() else str(10 + len(scope.streams))
                    if number != descriptor:
                        scope.variables[descriptor] = (Word(number),)
                    scope.streams = {**scope.streams, "/dev/fd/" + number: given}
        receivers, self._receivers = self._receivers, []
        output = run(stdin)
        for receiver in receivers:
            self._run(receiver, scope.copy(), output)
        for file, standard, append in writes:
            self._listener.write(file, scope, output if standard else OUTPUT, append)
        return NOTHING if any(standard for _, standard, _ in writes) else output

    def _substitute(self, part: s.Substitution | s.ProcessSubstitution, scope: Scope) -> Word:
        if isinstance(part, s.ProcessSubstitution) and part.receives:
            self._receivers.append(part.body)
            return Word("/dev/stdout")
        stdin, receivers, self._receivers = self._stdin, self._receivers, []
        output = self._run(part.body, scope.copy(), stdin)
        self._stdin, self._receivers = stdin, receivers + self._receivers
        if isinstance(part, s.Substitution):
            return output._replace(text=output.text.rstrip("\n"))
        name = f"/dev/fd/{63 + len(scope.streams)}"
        scope.streams = {**scope.streams, name: output}
        return Word(name)

    def _chain(self, node: s.Chain, scope: Scope, stdin: Word | None) -> Word:
        """Commands are taken to succeed, but tests are not."""
        outputs: list[Word] = []
        outcomes = []
        decided = None
        for operator, link in node.links:
            if decided is (operator == "||"):
                continue
            decided = self._decide(link, scope)
            if operator == "||":
                other = scope.copy()
                if self._run(link, other, stdin).text and any(output.text for output in outputs):
                    outputs = [OUTPUT._replace(origin=join(outputs).origin)]
                if not _ends(link):
                    scope.merge([scope.copy(), other])
                continue
            outputs.append(self._run(link, scope, stdin))
            if isinstance(link, s.TestExpression) or _program(link) in _TESTS:
                outcomes.append(scope.copy())
        if outcomes:
            scope.merge([scope.copy(), *outcomes])
        return join(outputs)

    def _subshell(self, node: s.Subshell, scope: Scope, stdin: Word | None) -> Word:
        self._jobs += node.background
        with self._listener.background() if node.background else nullcontext():
            output = self._run(node.body, scope.copy(), stdin)
        if node.background:
            self._jobs -= 1
            scope.variables["!"] = (self._listener.last_job,)
        return output

    def _decide(self, condition: s.Node, scope: Scope) -> bool | None:
        if not self._listener.skips_dead_branches or not isinstance(condition, s.TestExpression):
            return None
        return holds([self._expand.word(word, scope) for word in condition.words])

    def _case(self, node: s.Case, scope: Scope, stdin: Word | None) -> Word:
        subject = self._expand.word(node.subject, scope)
        patterns = [[self._expand.word(pattern, scope) for pattern in arm] for arm in node.patterns]
        number = (
            first_match(subject, patterns) if self._listener.skips_dead_branches and not node.falls_through else None
        )
        if number is None:
            return self._maybe(node.arms, scope, stdin)
        return self._run(s.Block(node.arms[number : number + 1]), scope, stdin)

    def _maybe(self, arms: Sequence[s.Node], scope: Scope, stdin: Word | None) -> Word:
        outcomes, printed = [scope.copy()], False
        for arm in arms:
            outcome = scope.copy()
            printed |= bool(self._run(arm, outcome, stdin).text)
            if not _ends(arm):
                outcomes.append(outcome)
        scope.merge(outcomes)
        return OUTPUT if printed else NOTHING

    def _for(self, node: s.For, scope: Scope, stdin: Word | None) -> Word:
        values = self._expand.words(node.words, scope)
        if len(values) > 20 and all(value.text.isdecimal() for value in values):
            values = values[:_NUMBER_ROUNDS]
        outputs = []
        for value in values or [OUTPUT]:
            scope.variables[node.name] = (value,)
            outputs.append(self._run(node.body, scope, stdin))
        return join(outputs)

    def _loop(self, node: s.Loop, scope: Scope, stdin: Word | None) -> Word:
        output = NOTHING
        rows: Sequence[Word | None] = lines(stdin) if stdin else ()
        for row in rows or [stdin]:
            cwd = scope.cwd
            self._run(node.condition, scope, row)
            output = self._maybe([node.body], scope, None)
            if scope.cwd != cwd:  # the second round starts somewhere else
                self._maybe([node.body], scope, None)
        return output


def _program(node: s.Node) -> str:
    if not isinstance(node, s.Simple) or not node.words:
        return ""
    return "".join([part.text for part in node.words[0] if isinstance(part, s.LiteralText)])


def _ends(node: s.Node) -> bool:
    return _program(node.nodes[-1] if isinstance(node, s.Block) and node.nodes else node) in _EXITS
