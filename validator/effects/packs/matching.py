"""Finds the rule that a program's entry has for a command."""

from collections.abc import Sequence
from typing import NamedTuple

from ...shell.scope import Scope, Word
from .arguments import Arguments, Parsed, parse
from .rules import Program, Rule, taken_by


class RuleMatch(NamedTuple):
    program: Program
    rule: Rule | None
    arguments: Arguments  # as the rule sees them
    outer: Arguments  # as the program's own clause sees them
    strength: int = 0  # the number of words in the rule's `command` that are no wildcards

    def asks_for_help(self) -> bool:
        test = self.program.help
        if test is None:
            return False
        arguments = self.arguments
        options, operands = arguments.parsed.options, arguments.parsed.operands
        for index, option in enumerate(options):
            if option.name == "--version" and not operands and len(options) == 1 and not option.values:
                return True
            if option.name == "--help" and not option.values:
                before = options[index - 1] if index else None  # an option that no pack knows may take it as a value
                if not before or before.understood or before.values or before.end != option.end - 1:
                    return True
        if not test.choices:
            return False
        if self.outer is not arguments:
            arguments = self.outer
            if test.holds(Arguments(arguments.raw, arguments.parsed, 0, arguments.scope, arguments.stdin)):
                return True
            arguments = self.arguments
        return test.holds(Arguments(arguments.raw, arguments.parsed, 0, arguments.scope, arguments.stdin))

    def is_dry_run(self) -> bool:
        outer, rule = self.program.clause.dry_run, self.rule
        return outer.holds(self.outer) or bool(rule and rule.clause.dry_run.holds(self.arguments))


def match(program: Program, words: Sequence[Word], scope: Scope, stdin: Word | None) -> RuleMatch:
    ordered = 0 if program.leading or program.entry.get("ordered") else None
    whole = parse(words, program.grammar, ordered)
    outer = None
    if program.leading and whole.positions:
        outer = Arguments(words, whole, 0, scope, stdin, program.http)
        words = words[whole.positions[0] :]
    parses: dict[tuple[int, int | None], Parsed] = {} if outer else {(id(program.grammar), ordered): whole}
    # An option that only a rule knows to take a value can stand before the subcommand.
    first_words = whole.operands[: 1 if outer or not whole.options else 3]
    for rule in program.candidates(first_words):
        for command in rule.commands:
            first = command[0] if command else None
            if first and not any(first.matches(word.text) for word in first_words):
                continue
            grammar = program.grammar if program.leading and not outer else rule.grammar
            stop = None if rule.stop is None else rule.stop + sum(pattern is not None for pattern in command)
            if (parsed := parses.get((id(grammar), stop))) is None:
                parsed = parses[id(grammar), stop] = parse(words, grammar, stop)
            taken = taken_by(command, parsed.operands)
            if taken is None:
                continue
            arguments = Arguments(words, parsed, taken, scope, stdin, program.http)
            if rule.clause.applies(arguments):
                strength = sum(pattern is not None and pattern.text != "*" for pattern in command)
                return RuleMatch(program, rule, arguments, outer or arguments, strength)
    arguments = Arguments(words, parse(words, program.grammar) if outer else whole, 0, scope, stdin, program.http)
    return RuleMatch(program, None, arguments, outer or arguments)
