"""Walks a script without running it, and hands each simple command, with its words expanded, to a listener."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import AbstractContextManager, nullcontext
from typing import Any, Protocol

from ..errors import LimitError
from . import syntax as s
from .builtins import lines
from .conditions import first_match, holds
from .expand import Expander
from .flow import NO_ENDING, Ending, Steps, Stray, all_of, and_then, any_of, common, possible, with_strays
from .parse import parse
from .quoting import check_size
from .scope import NOTHING, NUMBER, OUTPUT, Scope, Word, join

MAX_STEPS = 20_000
MAX_NESTING = 60
MAX_VARIABLES = 1_000

_TESTS = frozenset({"test", "[", "false", "grep", "which", "command", "type"})
_EXITS = frozenset({"exit", "return"})
_JUMPS = frozenset({"break", "continue"})
_STANDARD_OUTPUT = frozenset({"", "1"})
_STEPS_OVER_NUMBERS = 600  # after these, the rest of such a loop is one round with a number that is not known
_MOST_REPEATS = 4  # of a `while` loop's body, until a round changes nothing
_SEQUENCES = (s.Block, s.Chain, s.Branches, s.Negated)  # what follows in them depends on how each part ends


class Listener(Protocol):
    """Is told of all that a script would do."""

    def command(self, words: Sequence[Word], scope: Scope, stdin: Word | None) -> Word:
        """Take note of a command, and return what is known of its output."""

    def read(self, file: Word, scope: Scope) -> Word: ...

    def write(self, file: Word, scope: Scope, content: Word, append: bool, piped: Word | None, since: int) -> None:
        """`piped` is the command's input. The steps with numbers above `since` ran while the file was open."""

    def cannot_fail(self, words: Sequence[Word], scope: Scope) -> bool:
        """Of a command that has just been read."""

    def is_folder(self, path: str) -> bool:
        """Whether it is sure to be one at this point of the script."""

    def astray(self) -> AbstractContextManager[None]:
        """Surrounds commands that are read again in the folder where a failed step would leave them."""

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
        self.step = 0  # the number of the command that is being read
        self.sure: Steps = frozenset()  # the commands that have succeeded if this one runs
        self._ending = NO_ENDING  # of what was read last
        self._reached = True
        self._tested = 0  # inside a condition, where `set -e` does not hold
        self._loops = 0
        self._jumps: list[tuple[str, Scope]] = []  # each `exit`, `return`, `break` and `continue` still to land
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
            s.Negated: self._negated,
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
        jumps, loops, self._loops = len(self._jumps), self._loops, 0
        output = self._run(parse(text), scope, stdin)
        self._land(["return"], jumps, scope)
        del self._jumps[jumps:]
        self._loops = loops
        return output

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
        read = self._step if not scope.strays or isinstance(node, _SEQUENCES) else self._in_each_folder
        return self.nested(lambda: read(node, scope, stdin))

    def _after(self, sure: Steps | None, node: s.Node, scope: Scope, stdin: Word | None, tested: bool = False) -> Word:
        """Reads what runs only once these steps have succeeded. With None it seems unreachable, and is still read."""
        before = self.sure, self._reached
        self.sure, self._reached = (self.sure, False) if sure is None else (sure, self._reached)
        self._tested += tested
        output = self._run(node, scope, stdin)
        self._tested -= tested
        self.sure, self._reached = before
        if sure is None:
            self._ending = NO_ENDING
        return output

    def _in_each_folder(self, node: s.Node, scope: Scope, stdin: Word | None) -> Word:
        ruled_out = tuple(stray for stray in scope.strays if not stray.is_possible(self.sure))
        strays, scope.strays = possible(scope.strays, self.sure), ()
        others = [(stray, scope.copy()) for stray in strays if stray.cwd != scope.cwd]
        output = self._step(node, scope, stdin)
        endings = [self._ending]
        for stray, other in others:
            other.cwd, jumps = stray.cwd, len(self._jumps)
            with self._listener.astray():
                self._run(node, other, stdin)
            del self._jumps[jumps:]
            endings.append(self._ending)
            places = [Stray(other.cwd, frozenset()), *other.strays]
            scope.strays = with_strays(scope.strays, (Stray(one.cwd, one.failing | stray.failing) for one in places))
            if isinstance(node, s.Simple | s.Declaration):  # as in `here=$(pwd)`
                scope.forget(_differing(scope, other, [assignment.name for assignment in node.assignments]))
        scope.strays = ruled_out + scope.strays
        self._ending = all_of(endings)
        return output

    def _step(self, node: s.Node, scope: Scope, stdin: Word | None) -> Word:
        self._stdin = stdin
        output = NOTHING
        if compound := self._compounds.get(type(node)):
            output = compound(node, scope, stdin)
        else:
            if isinstance(node, s.Declaration):
                output = self._declare(node, scope)
            else:
                self._plain(node, scope)
            self._ending = Ending(self.sure, None if isinstance(node, s.Declaration | s.Function) else self.sure)
        if "errexit" in scope.options and not self._tested and isinstance(node, s.Simple | s.Pipeline | s.Subshell):
            self._ending = Ending(self._ending.ok, None)
        return output

    def _plain(self, node: s.Node, scope: Scope) -> None:
        if isinstance(node, s.Function):
            scope.functions = {**scope.functions, node.name: node.body}
        elif isinstance(node, s.TestExpression):
            self._expand.word(node.parts, scope)
        elif isinstance(node, s.Unreadable):
            self._listener.unreadable("a command with a syntax error", scope)
            with self._listener.tentatively():
                self._run(s.Block(node.glimpsed), scope.copy(), None)

    def _block(self, node: s.Block, scope: Scope, stdin: Word | None) -> Word:
        outputs = []
        self._ending = Ending(self.sure, None)
        for inner in node.nodes:
            outputs.append(self._after(self._ending.either, inner, scope, stdin))
        return join(outputs)

    def _negated(self, node: s.Negated, scope: Scope, stdin: Word | None) -> Word:
        output = self._after(self.sure, node.body, scope, stdin, tested=True)
        self._ending = Ending(self._ending.failed, self._ending.ok)
        return output

    def _pipeline(self, node: s.Pipeline, scope: Scope, stdin: Word | None) -> Word:
        """Its status is that of its last stage, unless `pipefail` is set."""
        inner, ok, jumps = scope, self.sure, len(self._jumps)
        for stage in node.stages:
            inner = scope.copy()
            stdin = self._after(self.sure, stage, inner, stdin, tested=True)
            if stage is node.stages[-1] or "pipefail" in scope.options:
                ok = ok.union(self._own_ending(jumps).ok or ())
        del self._jumps[jumps:]
        scope.merge([scope.copy(), inner])  # zsh runs the last stage in the shell itself
        self._ending = Ending(ok, self.sure)
        return stdin or NOTHING

    def _own_ending(self, jumps: int) -> Ending:
        """Of a subshell or function that was just read. One that may have left early shows nothing by its status."""
        left_early = len(self._jumps) > jumps or self._ending.ok is None
        return Ending(self.sure if left_early else self._ending.ok, self.sure)

    def _with_redirects(self, node: s.Redirected, scope: Scope, stdin: Word | None) -> Word:
        return self._redirected(node.redirects, scope, stdin, lambda given: self._run(node.body, scope, given))

    def _branches(self, node: s.Branches, scope: Scope, stdin: Word | None) -> Word:
        self._after(self.sure, node.condition, scope, stdin, tested=True)
        held, failed = self._ending
        if (decided := self._decide(node.condition, scope)) is not None:
            return self._run(s.Block(node.arms[:1] if decided else node.arms[1:]), scope, stdin)
        arms = list(zip([held, failed], [*node.arms, s.Block(())], strict=False))
        return self._maybe(arms, scope, stdin)

    def _simple(self, node: s.Simple, scope: Scope, stdin: Word | None) -> Word:
        outer, self.step = self.step, self._steps
        cwd, step = scope.cwd, frozenset([self.step])
        words = self._expand.words(node.words, scope)
        output = self._command(node, words, scope, stdin)
        name = words[0].text if words else ""
        if name in scope.functions and name not in self._calling:
            self._ending = Ending(and_then(self._ending.ok or self.sure, step), self.sure)
        elif self._is_jump(name):
            self._ending = NO_ENDING
            self._jumps += [(name if name not in _JUMPS or not words[1:] else "outer", scope.copy())] * self._reached
        elif scope.cwd != cwd:
            certain = self._listener.is_folder(scope.cwd) or (self._listener.skips_dead_branches and not scope.cwd)
            scope.strays = with_strays(scope.strays, [] if certain else [Stray(cwd, step)])
            self._ending = Ending(and_then(self.sure, step), None if certain else self.sure)
        else:
            self._ending = Ending(
                and_then(self.sure, step), None if self._cannot_fail(node, words, scope) else self.sure
            )
        self.step = outer
        return output

    def _cannot_fail(self, node: s.Simple, words: list[Word], scope: Scope) -> bool:
        if words:
            return self._listener.cannot_fail(words, scope)
        values = (scope.variables.get(assignment.name, ()) for assignment in node.assignments)
        return not node.redirects and all(word.known for value in values for word in value)

    def _is_jump(self, name: str) -> bool:
        """Outside a loop or a function, bash complains of these and goes on."""
        return name == "exit" or (name == "return" and bool(self._calling)) or (name in _JUMPS and self._loops > 0)

    def _land(self, names: Sequence[str], start: int, scope: Scope) -> None:
        """Here the script goes on after these jumps, with its variables as they were at each."""
        jumps = self._jumps[start:]
        if landed := [then for name, then in jumps if name in names]:
            scope.merge([scope.copy(), *landed])
            self._jumps[start:] = [jump for jump in jumps if jump[0] not in names or jump[0] == "outer"]

    def _command(self, node: s.Simple, words: list[Word], scope: Scope, stdin: Word | None) -> Word:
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
            scope.cwd, scope.strays = inner.cwd, inner.strays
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
            jumps = len(self._jumps)
            output = self._run(scope.functions[name], scope, stdin)
            self._ending = self._own_ending(jumps)
            self._land(["return"], jumps, scope)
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
            scope.variables[name] = (*before, *self._expand.words(assignment.values, scope))
        else:
            scope.variables[name] = (join([*before[:1], self._expand.word(assignment.values[0], scope)]),)

    def _declare(self, node: s.Declaration, scope: Scope) -> Word:
        with self._listener.exporting():
            words = self._expand.words(node.words, scope)
        for assignment in node.assignments:
            if self._locals and words and words[0].text in ("local", "declare", "typeset"):
                before = scope.variables.get(assignment.name, (Word("$" + assignment.name, False),))
                self._locals[-1].setdefault(assignment.name, before)
            self._assign(assignment, scope)
        names = [Word(assignment.name) for assignment in node.assignments]
        output = self._listener.command([*words, *names], scope, None)
        lists = not names and all(word.text.startswith("-") for word in words[1:])  # as `export -p` does
        return output if lists else NOTHING

    def _redirected(
        self, redirects: Sequence[s.Redirect], scope: Scope, stdin: Word | None, run: Callable[[Word | None], Word]
    ) -> Word:
        writes, piped = [], stdin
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
        since, output = self._steps, run(stdin)
        ending = self._ending
        for receiver in receivers:
            self._run(receiver, scope.copy(), output)
        self._ending = ending
        for file, standard, append in writes:
            self._listener.write(file, scope, output if standard else OUTPUT, append, piped, since)
        return NOTHING if any(standard for _, standard, _ in writes) else output

    def _substitute(self, part: s.Substitution | s.ProcessSubstitution, scope: Scope) -> Word:
        if isinstance(part, s.ProcessSubstitution) and part.receives:
            self._receivers.append(part.body)
            return Word("/dev/stdout")
        stdin, receivers, self._receivers = self._stdin, self._receivers, []
        jumps = len(self._jumps)
        output = self._after(self.sure, part.body, scope.copy(), stdin, tested=True)  # it does not inherit `set -e`
        del self._jumps[jumps:]
        self._stdin, self._receivers = stdin, receivers + self._receivers
        if isinstance(part, s.Substitution):
            return output._replace(text=output.text.rstrip("\n"))
        name = f"/dev/fd/{63 + len(scope.streams)}"
        scope.streams = {**scope.streams, name: output}
        return Word(name)

    def _chain(self, node: s.Chain, scope: Scope, stdin: Word | None) -> Word:
        """Variables are as if each command succeeded, though not each test. The folder is followed both ways."""
        outputs: list[Word] = []
        outcomes = []
        left: list[Stray] = []  # where the shell stays if a link fails
        decided, ending = None, Ending(self.sure, None)
        for number, (operator, link) in enumerate(node.links, 1):
            if decided is (operator == "||"):
                continue
            decided, tested = self._decide(link, scope), number < len(node.links)
            if operator == "||":
                _may_stay(scope, left)
                other = scope.copy()
                if self._after(ending.failed, link, other, stdin, tested).text and any(one.text for one in outputs):
                    outputs = [OUTPUT._replace(origin=join(outputs).origin)]
                ending = Ending(common([ending.ok, self._ending.ok]), self._ending.failed)
                if not _ends(link):
                    scope.merge([scope.copy(), other])
                continue
            outputs.append(self._after(ending.ok, link, scope, stdin, tested))
            ok, failed = self._ending
            if isinstance(link, s.TestExpression) or _program(link) in _TESTS:
                outcomes.append(scope.copy())
            if tested and ok is not None and failed is not None:
                self._steps += 1
                ok = and_then(ok, step := frozenset([self._steps]))
                left += [Stray(one.cwd, one.failing | step) for one in (Stray(scope.cwd, step), *scope.strays)]
            ending = Ending(ok, common([ending.failed, failed]))
        _may_stay(scope, left)
        if outcomes:
            scope.merge([scope.copy(), *outcomes])
        self._ending = ending
        return join(outputs)

    def _subshell(self, node: s.Subshell, scope: Scope, stdin: Word | None) -> Word:
        self._jobs += node.background
        jumps = len(self._jumps)
        with self._listener.background() if node.background else nullcontext():
            output = self._run(node.body, scope.copy(), stdin)
        self._ending = Ending(self.sure, None) if node.background else self._own_ending(jumps)
        del self._jumps[jumps:]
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
            return self._maybe([(self.sure, arm) for arm in (*node.arms, s.Block(()))], scope, stdin)
        return self._run(s.Block(node.arms[number : number + 1]), scope, stdin)

    def _maybe(self, arms: Sequence[tuple[Steps | None, s.Node]], scope: Scope, stdin: Word | None) -> Word:
        """One of the arms runs. Each has the steps that are sure to have succeeded before it."""
        outcomes, endings, printed = [], [], False
        for sure, arm in arms:
            outcome = scope.copy()
            printed |= bool(self._after(sure, arm, outcome, stdin).text)
            endings.append(self._ending)
            if not _ends(arm):
                outcomes.append(outcome)
        scope.merge(outcomes or [scope.copy()])
        self._ending = any_of(endings)
        return OUTPUT if printed else NOTHING

    def _for(self, node: s.For, scope: Scope, stdin: Word | None) -> Word:
        values = self._expand.words(node.words, scope)
        counts = all(value.text.isdecimal() or value == NUMBER for value in values)
        outputs, start, jumps = [], self._steps, len(self._jumps)
        self._loops += 1
        for value in values or [OUTPUT]:
            last = counts and self._steps - start > _STEPS_OVER_NUMBERS
            scope.variables[node.name] = (NUMBER if last else value,)
            # A glob or an unknown word stands for many rounds, and the second may start from another state.
            for _ in range(1 if value.known and not value.pattern and not last else 2):
                before = scope.copy()
                outputs.append(self._run(node.body, scope, stdin))
                self._land(["continue", "outer"], jumps, scope)
                if not _may_differ(before, scope):
                    break
            if last:
                break
        self._leave_loop(jumps, scope)
        return join(outputs)

    def _loop(self, node: s.Loop, scope: Scope, stdin: Word | None) -> Word:
        output, jumps = NOTHING, len(self._jumps)
        rows: Sequence[Word | None] = lines(stdin) if stdin else ()
        self._loops += 1
        for row in rows or [stdin]:
            for _ in range(1 if row and row.known else _MOST_REPEATS):
                self._after(self.sure, node.condition, scope, row, tested=True)
                before = scope.copy()
                output = self._maybe([(self._ending.ok, node.body), (self.sure, s.Block(()))], scope, None)
                self._land(["continue", "outer"], jumps, scope)
                if not _may_differ(before, scope):
                    break
        self._leave_loop(jumps, scope)
        return output

    def _leave_loop(self, jumps: int, scope: Scope) -> None:
        self._loops -= 1
        self._land(["break", "outer"], jumps, scope)
        self._ending = Ending(self.sure, self.sure)


def _may_stay(scope: Scope, strays: Sequence[Stray]) -> None:
    scope.strays = with_strays(scope.strays, (stray for stray in strays if stray.cwd != scope.cwd))


def _differing(one: Scope, other: Scope, names: Iterable[str]) -> list[str]:
    def texts(scope: Scope, name: str) -> list[str]:
        return [word.text for word in scope.variables.get(name, ())]

    return [name for name in names if texts(one, name) != texts(other, name)]


def _may_differ(before: Scope, after: Scope) -> bool:
    """Whether another round of a loop may do something else: it starts elsewhere, or a known value has changed."""
    known = [name for name, value in before.variables.items() if all(word.known for word in value)]
    folders = [{scope.cwd, *(stray.cwd for stray in scope.strays)} for scope in (before, after)]
    return before.cwd != after.cwd or folders[0] != folders[1] or bool(_differing(before, after, known))


def _program(node: s.Node) -> str:
    if not isinstance(node, s.Simple) or not node.words:
        return ""
    return "".join([part.text for part in node.words[0] if isinstance(part, s.LiteralText)])


def _ends(node: s.Node) -> bool:
    return _program(node.nodes[-1] if isinstance(node, s.Block) and node.nodes else node) in _EXITS
