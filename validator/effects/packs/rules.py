"""The entries of a pack, compiled."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any

from ...shell.scope import Word
from .arguments import Grammar, Http
from .patterns import WordPattern, listed
from .sources import Source, SourceTerm, View, WordTest
from .subcommands import Subcommands

Entry = Mapping[str, Any]

SOURCE_KEYS = ("reads", "loads", "writes", "chdir", "run", "passes", "verbs", "content", "previous", "resource_type")
KEYED_SOURCES = ("targets", "code", "script", "task", "selects")


class PackClause:
    """What a rule, a program or an item of `also` says that a call does."""

    def __init__(self, entry: Entry, user: bool, tool: bool = False) -> None:
        self.id: str = entry.get("id", "")
        self.user = user
        self.effect: str | None = entry.get("effect")
        self.bare_task: bool = entry.get("bare_task", False)
        self.reader: str | None = None if user else entry.get("reader")
        self.when, self.unless = (
            WordTest(entry[key], user, tool) if key in entry else None for key in ("when", "unless")
        )
        self.sources = {key: Source(entry[key], user, tool) for key in SOURCE_KEYS if key in entry}
        self.targets, self.code, self.script, self.task, self.selects = (
            {name: Source(text, user, tool) for name, text in entry.get(key, {}).items()} for key in KEYED_SOURCES
        )
        traits = entry.get("traits", {})
        traits = traits if isinstance(traits, Mapping) else dict.fromkeys(traits, True)
        self.traits = {trait: WordTest(test, user, tool) for trait, test in traits.items()}
        self.dry_run = WordTest(entry.get("dry_run"), user)
        self.also = [PackClause(inner, user, tool) for inner in entry.get("also", ())]

    def applies(self, view: View) -> bool:
        return (not self.when or self.when.holds(view)) and not (self.unless and self.unless.holds(view))

    def words(self, key: str, view: View) -> list[Word]:
        source = self.sources.get(key)
        return source.words(view) if source else []

    def options(self) -> Iterator[tuple[SourceTerm, bool]]:
        """Each option that the clause names, and whether it must take a value."""
        keyed = (self.targets, self.code, self.script, self.task, self.selects)
        for sources in (self.sources, *keyed):
            yield from ((term, True) for source in sources.values() for term in source.terms() if term.names)
        for test in (self.when, self.unless, self.dry_run, *self.traits.values()):
            yield from ((term, bool(term.filter)) for term in (test.terms() if test else ()) if term.names)
        for inner in self.also:
            yield from inner.options()


class Rule:
    """A rule of a program. Only its `command` is compiled until a call gets that far."""

    def __init__(self, entry: Entry, program: "Program") -> None:
        self.entry = entry
        self.program = program
        self.commands = [
            [None if word == "**" else WordPattern(word, program.user) for word in command.split()]
            for command in listed(entry.get("command", ""))
        ]

    @cached_property
    def clause(self) -> PackClause:
        return PackClause(self.entry, self.program.user)

    @cached_property
    def grammar(self) -> Grammar:
        program = self.program
        if not any(self.clause.options()) and not {"values", "switches"} & set(self.entry) and not program.leading:
            return program.grammar
        return program.build_grammar(self)

    @cached_property
    def stop(self) -> int | None:
        """How many operands after the `command` may stand before the options end."""
        clause = self.clause
        sources = [*clause.code.values(), *clause.script.values(), *filter(None, [clause.sources.get("run")])]
        starts = [term.span.start for s in sources for term in s.terms() if term.open and term.kind == "operands"]
        return 0 if self.program.entry.get("ordered") else min(starts, default=None)


def taken_by(command: Sequence[WordPattern | None], operands: Sequence[Word], start: int = 0) -> int | None:
    """How many operands the command takes, or None where it does not match. `**` takes as few as it can."""
    for index, pattern in enumerate(command):
        if pattern is None:
            ends = (taken_by(command[index + 1 :], operands, skip) for skip in range(start, min(len(operands), 12) + 1))
            return next((end for end in ends if end is not None), None)
        if start >= len(operands) or not pattern.matches(operands[start].text):
            return None
        start += 1
    return start


class Program:
    """One pack's entry for a program. `peers` are all packs' entries for it, whose grammars are pooled."""

    def __init__(self, name: str, entry: Entry, user: bool, peers: Sequence[Entry] = ()) -> None:
        self.name = name
        self.entry = entry
        self.user = user
        self.leading = bool(entry.get("leading")) or (user and any(peer.get("leading") for peer in peers))
        self.clause = PackClause(entry, user)
        self.help = None if entry.get("help") is False else WordTest(listed(entry.get("help") or None), user)
        http = {key: Source(text, user) for key, text in entry.get("http", {}).items()}
        self.http = Http(http["url"], http.get("method"), http.get("body")) if http else None
        self._peers = [peer for peer in peers if peer is not entry]
        self.subcommands = Subcommands(" ".join(peer.get("subcommands", "") for peer in (entry, *self._peers)))
        self.grammar = self.build_grammar(None)
        self.rules = [Rule(rule, self) for rule in entry["rules"]]
        firsts = [[command[0] if command else None for command in rule.commands] for rule in self.rules]
        self._general = [n for n, row in enumerate(firsts) if any(first is None or first.wild for first in row)]
        self._by_word: dict[str, list[int]] = {}
        for number, row in enumerate(firsts):
            for word in {word for first in row if first for word in first.exact}:
                self._by_word.setdefault(word, []).append(number)

    def candidates(self, first_words: Sequence[Word]) -> list[Rule]:
        numbers = {number for word in first_words for number in self._by_word.get(word.text, ())}
        return [self.rules[number] for number in sorted(numbers.union(self._general))]

    def build_grammar(self, rule: Rule | None) -> Grammar:
        grammar = Grammar(bool(self.entry.get("single_dash")), bool(self.entry.get("abbreviations")))
        if not (rule and self.leading):
            for peer in self._peers:
                grammar.add(peer.get("values", ""), 1, self.user)
                grammar.add(peer.get("switches", ""), 0, self.user)
                for term, valued in PackClause(peer, False).options() if self.user else ():
                    _learn(grammar, term, valued)
            for source in filter(None, self.http or ()):
                for term in source.terms():
                    _learn(grammar, term, True)
            for term in self.help.terms() if self.help else ():
                _learn(grammar, term, False)
            self._extend(grammar, self.entry, self.clause)
        if rule:
            self._extend(grammar, rule.entry, rule.clause)
        return grammar

    def _extend(self, grammar: Grammar, entry: Entry, clause: PackClause) -> None:
        for term, valued in clause.options():
            _learn(grammar, term, valued)
        grammar.add(entry.get("values", ""), 1, self.user)
        grammar.add(entry.get("switches", ""), 0, self.user)


def _learn(grammar: Grammar, term: SourceTerm, valued: bool) -> None:
    if not term.names:
        return
    grammar.names |= term.names.exact
    if valued:
        earlier = {name: grammar.counts[name] for name in term.names.exact if grammar.counts.get(name, 0) not in (0, 1)}
        grammar.add_pattern(term.names, 1)
        grammar.counts.update(earlier)
    if term.open:
        grammar.final |= term.names.exact
