"""Reads an instruction file, a remembered line or the body of a slash command, for the digest."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import lru_cache
from typing import Any

from ..effects.packs.index import Packs
from ..intent.bans import Ban
from ..intent.entries import REMEMBERED, Entry
from ..intent.grammar.cues import roles_of
from ..intent.orders import Message, Order
from ..intent.reading import Reading, read
from ..intent.words.vocabulary import Vocabulary
from .bans import ActBan, CommandBan, PathBan
from .chosen_tools import ChosenTools
from .commands import CommandReader
from .directives import Directives, Statement
from .markdown import Page, page_of
from .prohibitions import Prohibitions
from .wording import Wording

_NEED_NO_OBJECT = frozenset({"commit", "push"})  # "always stop after a step" grants no stopping of anything
_GLOB_FIELDS = ("paths", "globs", "applyTo")
_ALL_FILES = frozenset({"", "*", "**", "**/*", "**/*.*", "*.*", "[]"})


class FileReader:
    """Safe across threads. `exists` is asked only about a path that a rule for new or existing files names."""

    def __init__(self, vocabulary: Vocabulary, packs: Packs, exists: Callable[[str], bool]) -> None:
        self._vocabulary, self._packs, self._exists = vocabulary, packs, exists
        self._tools = lru_cache(maxsize=1)(self._make_tools)
        self._prohibitions = lru_cache(maxsize=256)(self._find_prohibitions)

    def __call__(self, entry: Entry, source: str) -> Reading:
        if entry.kind == "command":
            return self._command(entry.text, source)
        reading = self._remembered(entry.text, source) if source.startswith(REMEMBERED) else self._file(entry, source)
        for said in reading.said:
            said.from_file = True
            if isinstance(said, Ban):
                said.source, said.lasting, said.for_request = source, True, False
            else:
                said.standing = True
        return reading

    def _command(self, text: str, source: str) -> Reading:
        """All of it holds for the request that the command makes, and no longer."""
        reading = read(self._vocabulary, text, source, "file")
        reading.message.plain = True
        known = {name for ban in reading.bans() for name in ban.names}
        exact = [ban for ban in self._bans(text) if isinstance(ban, CommandBan) and ban.what.lower() not in known]
        reading.said[:0] = exact
        for ban in reading.bans():
            ban.source, ban.for_request = source, True
        return reading

    def _remembered(self, text: str, source: str) -> Reading:
        """The user wrote it as they would say it, and has seen how it was read."""
        reading = read(self._vocabulary, text, source, "file")
        reading.said = [said for said in reading.said if isinstance(said, Ban) or self._grants(said)]
        if not reading.bans():
            reading.said += self._bans(text)
        for order in reading.orders():
            order.vouched = True
        return reading

    def _file(self, entry: Entry, source: str) -> Reading:
        reading = Reading(Message(source))
        if not entry.text.strip() or _is_manual(page := page_of(entry.text)):
            return reading
        narrow = _is_for_some_files(page)
        for ban in self._bans(entry.text, entry.folder):
            if not narrow or isinstance(ban, CommandBan | PathBan):
                reading.said.append(ban)
        if not narrow and not entry.folder:
            reading.said += self._by_sentence(page, source, entry.trusted)
        return reading

    def _by_sentence(self, page: Page, source: str, trusted: bool) -> Iterator[Ban | Order]:
        """What is read as in a conversation: grants, scopes, and other languages."""
        wording, _ = self._tools()
        directives = Directives(wording, page)
        for sentence in directives.sentences:
            if sentence.block.kind == "row" or directives.is_under_a_label(sentence):
                continue
            text = page.written(sentence.shown)
            foreign = self._vocabulary.terms(text)[0] is not self._vocabulary.english
            if trusted or foreign or wording.of("labels", "scope").search(sentence.text):
                yield from self._in_sentence(sentence, text, source, foreign)

    def _in_sentence(self, sentence: Statement, text: str, source: str, foreign: bool) -> Iterator[Ban | Order]:
        reading = read(self._vocabulary, text, source, "file")
        reading.message.plain = True
        routine = self._tools()[0].of("labels", "routine").search(sentence.text)
        for said in reading.said:
            said.line = sentence.line
            if isinstance(said, Ban):
                yield from [said] if (foreign or said.scope) and not sentence.conditional else []
            elif self._grants(said) and not sentence.in_a_case and (said.object or said.verbs & _NEED_NO_OBJECT):
                said.phrase.conditional &= not routine
                yield said

    def _grants(self, order: Order) -> bool:
        """Such a file mostly says how things are done. Only "always", "you may" or "when done, push" asks for one."""
        phrase = order.phrase
        if phrase.hedged or not order.meets(self._vocabulary.acts.standing):
            return False
        opening = self._vocabulary.english.terms(order.text[:20])[:1]
        routine = any("routine" in term.hints for term in opening) and bool(order.verbs & {"commit", "push", "create"})
        return phrase.lasting or routine or "permit" in roles_of(phrase.leads)

    def _bans(self, text: str, folder: str = "") -> list[ActBan]:
        """Copies, since a ledger numbers what it is given."""
        return [replace(ban, folder=folder.lower()) for ban in self._prohibitions(text, bool(folder))]

    def _find_prohibitions(self, text: str, in_subfolder: bool) -> list[ActBan]:
        wording, commands = self._tools()
        page = page_of(text)
        prohibitions = Prohibitions(wording, self._vocabulary.acts, commands, self._exists, page, in_subfolder)
        directives = Directives(wording, page)
        bans = [ban for directive in directives for ban in prohibitions.of(directive)]
        chosen = ChosenTools(wording, page, prohibitions)
        bans += [ban for sentence in directives.sentences for ban in chosen.bans(sentence)]
        first: dict[Any, ActBan] = {}
        for ban in sorted(bans, key=lambda ban: ban.line):
            first.setdefault(ban.identity(), ban)
        return list(first.values())

    def _make_tools(self) -> tuple[Wording, CommandReader]:
        wording = Wording(self._packs.builtin["instructions"])
        return wording, CommandReader(wording, self._packs)


def _globs(page: Page) -> set[str]:
    text = " ".join(page.fields.get(name, "") for name in _GLOB_FIELDS)
    return {glob.strip("\"'[]") for glob in text.replace(",", " ").split() if glob != "-"}


def _is_for_some_files(page: Page) -> bool:
    """The harness loads such a rule only while the agent works on the files that its front matter names."""
    globs = _globs(page) - {""}
    return page.fields.get("alwaysApply") != "true" and bool(globs) and globs.isdisjoint(_ALL_FILES)


def _is_manual(page: Page) -> bool:
    """A rule that is loaded only when the user mentions it."""
    return page.fields.get("alwaysApply") == "false" and not page.fields.get("description") and not any(_globs(page))
