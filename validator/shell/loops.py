"""Loops are read round by round, until another round could do nothing new."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from . import syntax as s
from .builtins import lines
from .control import one_of
from .flow import Ending
from .scope import NOTHING, NUMBER, OUTPUT, Scope, Word, join

if TYPE_CHECKING:
    from .walk import Shell

_STEPS_OVER_NUMBERS = 600  # after these, the rest of such a loop is one round with a number that is not known
_MOST_REPEATS = 4  # of a `while` loop's body, until a round changes nothing


def for_loop(shell: "Shell", node: s.For, scope: Scope, stdin: Word | None) -> Word:
    values = shell.expand.words(node.words, scope)
    counts = all(value.text.isdecimal() or value == NUMBER for value in values)
    outputs, start, jumps = [], shell.steps, len(shell.jumps)
    shell.loops += 1
    for value in values or [OUTPUT]:
        last = counts and shell.steps - start > _STEPS_OVER_NUMBERS
        scope.variables[node.name] = (NUMBER if last else value,)
        # A glob or an unknown word stands for many rounds, and the second may start from another state.
        for _ in range(1 if value.known and not value.pattern and not last else 2):
            before = scope.copy()
            outputs.append(shell.run(node.body, scope, stdin))
            shell.land(["continue", "outer"], jumps, scope)
            if not _may_differ(before, scope):
                break
        if last:
            break
    _leave_loop(shell, jumps, scope)
    return join(outputs)


def while_loop(shell: "Shell", node: s.Loop, scope: Scope, stdin: Word | None) -> Word:
    output, jumps = NOTHING, len(shell.jumps)
    rows: Sequence[Word | None] = lines(stdin) if stdin else ()
    shell.loops += 1
    for row in rows or [stdin]:
        for _ in range(1 if row and row.known else _MOST_REPEATS):
            shell.after(shell.sure, node.condition, scope, row, tested=True)
            before = scope.copy()
            output = one_of(shell, [(shell.ending.ok, node.body), (shell.sure, s.Block(()))], scope, None)
            shell.land(["continue", "outer"], jumps, scope)
            if not _may_differ(before, scope):
                break
    _leave_loop(shell, jumps, scope)
    return output


def _leave_loop(shell: "Shell", jumps: int, scope: Scope) -> None:
    shell.loops -= 1
    shell.land(["break", "outer"], jumps, scope)
    shell.ending = Ending(shell.sure, shell.sure)


def _may_differ(before: Scope, after: Scope) -> bool:
    """Whether another round of a loop may do something else: it starts elsewhere, or a known value has changed."""
    known = [name for name, value in before.variables.items() if all(word.known for word in value)]
    folders = [{scope.cwd, *(stray.cwd for stray in scope.strays)} for scope in (before, after)]
    return before.cwd != after.cwd or folders[0] != folders[1] or bool(before.differing(after, known))
