"""Lists, pipelines and branches: which parts run, and what is sure after each."""

from collections.abc import Sequence
from contextlib import nullcontext
from typing import TYPE_CHECKING

from . import syntax as s
from .conditions import first_match, holds
from .flow import Ending, Steps, Stray, and_then, any_of, common, with_strays
from .scope import NOTHING, OUTPUT, Scope, Word, join

if TYPE_CHECKING:
    from .walk import Shell

_TESTS = frozenset({"test", "[", "false", "grep", "which", "command", "type"})
_EXITS = frozenset({"exit", "return"})


def block(shell: "Shell", node: s.Block, scope: Scope, stdin: Word | None) -> Word:
    outputs = []
    shell.ending = Ending(shell.sure, None)
    for inner in node.nodes:
        outputs.append(shell.after(shell.ending.either, inner, scope, stdin))
    return join(outputs)


def negated(shell: "Shell", node: s.Negated, scope: Scope, stdin: Word | None) -> Word:
    output = shell.after(shell.sure, node.body, scope, stdin, tested=True)
    shell.ending = Ending(shell.ending.failed, shell.ending.ok)
    return output


def pipeline(shell: "Shell", node: s.Pipeline, scope: Scope, stdin: Word | None) -> Word:
    """Its status is that of its last stage, unless `pipefail` is set."""
    inner, ok, jumps = scope, shell.sure, len(shell.jumps)
    for stage in node.stages:
        inner = scope.copy()
        stdin = shell.after(shell.sure, stage, inner, stdin, tested=True)
        if stage is node.stages[-1] or "pipefail" in scope.options:
            ok = ok.union(shell.own_ending(jumps).ok or ())
    del shell.jumps[jumps:]
    scope.merge([scope.copy(), inner])  # zsh runs the last stage in the shell itself
    shell.ending = Ending(ok, shell.sure)
    return stdin or NOTHING


def chain(shell: "Shell", node: s.Chain, scope: Scope, stdin: Word | None) -> Word:
    """Variables are as if each command succeeded, though not each test. The folder is followed both ways."""
    outputs: list[Word] = []
    outcomes = []
    left: list[Stray] = []  # where the shell stays if a link fails
    decided, ending = None, Ending(shell.sure, None)
    for number, (operator, link) in enumerate(node.links, 1):
        if decided is (operator == "||"):
            continue
        decided, tested = _decide(shell, link, scope), number < len(node.links)
        if operator == "||":
            _may_stay(scope, left)
            other = scope.copy()
            if shell.after(ending.failed, link, other, stdin, tested).text and any(one.text for one in outputs):
                outputs = [OUTPUT._replace(origin=join(outputs).origin)]
            ending = Ending(common([ending.ok, shell.ending.ok]), shell.ending.failed)
            if not _ends(link):
                scope.merge([scope.copy(), other])
            continue
        outputs.append(shell.after(ending.ok, link, scope, stdin, tested))
        ok, failed = shell.ending
        if isinstance(link, s.TestExpression) or _program(link) in _TESTS:
            outcomes.append(scope.copy())
        if tested and ok is not None and failed is not None:
            shell.steps += 1
            ok = and_then(ok, step := frozenset([shell.steps]))
            left += [Stray(one.cwd, one.failing | step) for one in (Stray(scope.cwd, step), *scope.strays)]
        ending = Ending(ok, common([ending.failed, failed]))
    _may_stay(scope, left)
    if outcomes:
        scope.merge([scope.copy(), *outcomes])
    shell.ending = ending
    return join(outputs)


def subshell(shell: "Shell", node: s.Subshell, scope: Scope, stdin: Word | None) -> Word:
    shell.jobs += node.background
    jumps = len(shell.jumps)
    with shell.listener.background() if node.background else nullcontext():
        output = shell.run(node.body, scope.copy(), stdin)
    shell.ending = Ending(shell.sure, None) if node.background else shell.own_ending(jumps)
    del shell.jumps[jumps:]
    if node.background:
        shell.jobs -= 1
        scope.variables["!"] = (shell.listener.last_job,)
    return output


def branches(shell: "Shell", node: s.Branches, scope: Scope, stdin: Word | None) -> Word:
    shell.after(shell.sure, node.condition, scope, stdin, tested=True)
    held, failed = shell.ending
    if (decided := _decide(shell, node.condition, scope)) is not None:
        return shell.run(s.Block(node.arms[:1] if decided else node.arms[1:]), scope, stdin)
    arms = list(zip([held, failed], [*node.arms, s.Block(())], strict=False))
    return one_of(shell, arms, scope, stdin)


def case(shell: "Shell", node: s.Case, scope: Scope, stdin: Word | None) -> Word:
    subject = shell.expand.word(node.subject, scope)
    patterns = [[shell.expand.word(pattern, scope) for pattern in arm] for arm in node.patterns]
    number = first_match(subject, patterns) if shell.listener.skips_dead_branches and not node.falls_through else None
    if number is None:
        return one_of(shell, [(shell.sure, arm) for arm in (*node.arms, s.Block(()))], scope, stdin)
    return shell.run(s.Block(node.arms[number : number + 1]), scope, stdin)


def one_of(shell: "Shell", arms: Sequence[tuple[Steps | None, s.Node]], scope: Scope, stdin: Word | None) -> Word:
    """One of the arms runs. Each has the steps that are sure to have succeeded before it."""
    outcomes, endings, printed = [], [], False
    for sure, arm in arms:
        outcome = scope.copy()
        printed |= bool(shell.after(sure, arm, outcome, stdin).text)
        endings.append(shell.ending)
        if not _ends(arm):
            outcomes.append(outcome)
    scope.merge(outcomes or [scope.copy()])
    shell.ending = any_of(endings)
    return OUTPUT if printed else NOTHING


def _decide(shell: "Shell", condition: s.Node, scope: Scope) -> bool | None:
    if not shell.listener.skips_dead_branches or not isinstance(condition, s.TestExpression):
        return None
    return holds([shell.expand.word(word, scope) for word in condition.words])


def _may_stay(scope: Scope, strays: Sequence[Stray]) -> None:
    scope.strays = with_strays(scope.strays, (stray for stray in strays if stray.cwd != scope.cwd))


def _program(node: s.Node) -> str:
    if not isinstance(node, s.Simple) or not node.words:
        return ""
    return "".join([part.text for part in node.words[0] if isinstance(part, s.LiteralText)])


def _ends(node: s.Node) -> bool:
    return _program(node.nodes[-1] if isinstance(node, s.Block) and node.nodes else node) in _EXITS
