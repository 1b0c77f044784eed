"""Where a command's input comes from and its output goes: redirections and substitutions."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from . import syntax as s
from .scope import NOTHING, OUTPUT, Scope, Word

if TYPE_CHECKING:
    from .walk import Shell

_STANDARD_OUTPUT = frozenset({"", "1"})


class Streams:
    def __init__(self, shell: "Shell") -> None:
        self._shell = shell
        self.stdin: Word | None = None  # of the command whose words are being expanded
        self.receivers: list[s.Node] = []  # each `>(…)` among those words

    def compound(self, node: s.Redirected, scope: Scope, stdin: Word | None) -> Word:
        return self.redirected(node.redirects, scope, stdin, lambda given: self._shell.run(node.body, scope, given))

    def redirected(
        self, redirects: Sequence[s.Redirect], scope: Scope, stdin: Word | None, run: Callable[[Word | None], Word]
    ) -> Word:
        writes, piped = [], stdin
        for redirect in redirects:
            operator, descriptor, parts = redirect.operator, redirect.descriptor, redirect.word
            files = (
                [self._shell.expand.word(parts, scope)]
                if operator == "<<<"
                else self._shell.expand.words([parts], scope)
            )
            for file in files if parts or operator == "<<<" else ():
                duplicates = operator.endswith("&") and (file.text.rstrip("-").isdecimal() or file.text == "-")
                if "<" not in operator:
                    if not duplicates:
                        writes.append((file, descriptor in _STANDARD_OUTPUT, operator.endswith(">>")))
                    continue
                if duplicates:
                    file = Word("/dev/fd/" + file.text)
                given = file if operator == "<<<" else self._shell.listener.read(file, scope)
                if descriptor in ("", "0"):
                    stdin = given
                else:
                    number = descriptor if descriptor.isdecimal() else str(10 + len(scope.streams))
                    if number != descriptor:
                        scope.variables[descriptor] = (Word(number),)
                    scope.streams = {**scope.streams, "/dev/fd/" + number: given}
        receivers, self.receivers = self.receivers, []
        since, output = self._shell.steps, run(stdin)
        ending = self._shell.ending
        for receiver in receivers:
            self._shell.run(receiver, scope.copy(), output)
        self._shell.ending = ending
        for file, standard, append in writes:
            self._shell.listener.write(file, scope, output if standard else OUTPUT, append, piped, since)
        return NOTHING if any(standard for _, standard, _ in writes) else output

    def substitute(self, part: s.Substitution | s.ProcessSubstitution, scope: Scope) -> Word:
        if isinstance(part, s.ProcessSubstitution) and part.receives:
            self.receivers.append(part.body)
            return Word("/dev/stdout")
        stdin, receivers, self.receivers = self.stdin, self.receivers, []
        jumps = len(self._shell.jumps)
        output = self._shell.after(
            self._shell.sure, part.body, scope.copy(), stdin, tested=True
        )  # it does not inherit `set -e`
        del self._shell.jumps[jumps:]
        self.stdin, self.receivers = stdin, receivers + self.receivers
        if isinstance(part, s.Substitution):
            return output._replace(text=output.text.rstrip("\n"))
        name = f"/dev/fd/{63 + len(scope.streams)}"
        scope.streams = {**scope.streams, name: output}
        return Word(name)
