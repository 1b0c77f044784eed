"""Finds the rule that a program's entry has for a command."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from ...shell.scope import Scope, Word
from .arguments import Arguments, Assumed, Parsed, parse
from .rules import Program, Rule, taken_by

_MAX_READINGS = 32


class RuleMatch(NamedTuple):
    program: Program
    rule: Rule | None
    arguments: Arguments  # as the rule sees them
    outer: Arguments  # as the program's own clause sees them
    strength: int = 0  # the number of words in the rule's `command` that are no wildcards

    @property
    def is_fallback(self) -> bool:
        """Nothing in the command speaks for this rule: it only takes what the others leave."""
        return not self.rule or not (self.strength or self.rule.clause.when)

    @property
    def doubts(self) -> set[tuple[int, int]]:
        views = (self.outer, self.arguments)
        return {doubt for view in views for option in view.parsed.options for doubt in option.doubts}

    def asks_for_help(self) -> bool:
        test = self.program.help
        if test is None or (self.rule and self.rule.entry.get("help") is False):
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
        return any(test.holds(replace(view, taken=0)) for view in (self.outer, arguments))

    def is_dry_run(self) -> bool:
        outer, rule, raw = self.program.clause.dry_run, self.rule, self.outer.raw
        if any("dry" in one.text and after.text == "false" for one, after in pairwise(raw)):  # as npm takes it
            return False
        return outer.holds(self.outer) or bool(rule and rule.clause.dry_run.holds(self.arguments))


def match(
    program: Program, words: Sequence[Word], scope: Scope, stdin: Word | None, assumed: Assumed | None = None
) -> RuleMatch:
    def view(parsed: Parsed, taken: int = 0) -> Arguments:
        return Arguments(words, parsed, taken, scope, stdin, program.http, program.name)

    ordered = 0 if program.leading or program.entry.get("ordered") else None
    whole = parse(words, program.grammar, ordered, assumed)
    if whole.operands and (name := program.subcommands.full_name(whole.operands[0].text)):
        words = [*words[: whole.positions[0]], Word(name), *words[whole.positions[0] + 1 :]]
        whole = parse(words, program.grammar, ordered, assumed)
    outer = None
    if program.leading and whole.positions:
        outer = view(whole)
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
                parsed = parses[id(grammar), stop] = parse(words, grammar, stop, assumed)
            taken = taken_by(command, parsed.operands)
            if taken is None:
                continue
            arguments = view(parsed, taken)
            if rule.clause.applies(arguments):
                strength = sum(pattern is not None and pattern.text != "*" for pattern in command)
                return RuleMatch(program, rule, arguments, outer or arguments, strength)
    arguments = view(parse(words, program.grammar, None, assumed) if outer else whole)
    return RuleMatch(program, None, arguments, outer or arguments)


def other_readings(first: Sequence[RuleMatch], words: Sequence[Word]) -> Iterator[list[RuleMatch]]:
    """The matches of the same entries, as options that no pack is sure of take a value or none.

    The fewest assumptions come first. Where there are too many ways, the last gives every such option a value.
    """
    scope, stdin = first[0].arguments.scope, first[0].arguments.stdin

    def rematch(assumed: Assumed) -> list[RuleMatch]:
        return [match(one.program, words, scope.copy(), stdin, assumed) for one in first]

    def further(assumed: Assumed, matches: Sequence[RuleMatch]) -> list[Assumed]:
        doubts = {doubt for one in [one for one in matches if one.rule] or matches for doubt in one.doubts}
        last = min(assumed, default=len(words))
        return [{**assumed, left: count} for left, count in sorted(doubts, reverse=True) if left < last]

    waiting = further({}, first)
    for number, assumed in enumerate(waiting):
        if number == _MAX_READINGS:
            yield rematch(dict.fromkeys(range(len(words)), 1))
            return
        matches = rematch(assumed)
        waiting += further(assumed, matches)
        yield matches
