"""A sentence that says which tool to use, and so rules out the others: "always use pnpm"."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

from ..effects.names import Kind
from .bans import ActBan
from .commands import Command
from .directives import Statement
from .markdown import Page
from .prohibitions import Prohibitions
from .wording import Wording

_STARTED = re.compile(r"[\w.-]+(?: [a-z]+(?![^ ]))?")
_ANY_COMMAND = re.compile(r"$|[<\[{.…]")


@dataclass(frozen=True, slots=True)
class ChosenTools:
    """For one page."""

    wording: Wording
    page: Page
    prohibitions: Prohibitions

    def bans(self, sentence: Statement) -> Iterator[ActBan]:
        text = self.page.bare(sentence.text)
        if sentence.conditional or self.wording.of("clauses", "hedge").search(text):
            return
        if self.wording.of("wrappers", "cue").search(text):
            yield from self._of_a_wrapper(sentence, text)
        if self.wording.pattern(r"\b<manager>\b").search(text):
            yield from self._of_a_manager(sentence, text)

    def _of_a_wrapper(self, sentence: Statement, text: str) -> Iterator[ActBan]:
        wrappers = self.wording.document["wrappers"]
        for found in filter(None, (self.wording.pattern(said).search(text) for said in wrappers["said"])):
            way, what = self.wording.of("wrappers", "end").sub("", found["way"]), found.groupdict().get("what", "")
            if bare := [one for row in wrappers["rows"] for one in self._started_by(row, way, what)]:
                commands = map(self.prohibitions.commands.parse, bare)
                ban = self.prohibitions.command_ban(sentence, [*filter(None, commands)])
                ban.what = " or ".join(filter(None, [", ".join(bare[:-1]), bare[-1]])) + " directly"
                ban.through = frozenset(self.wording.words("commands", "environments")).difference(bare)
                yield ban
                return

    def _started_by(self, row: Mapping[str, Any], way: str, what: str) -> list[str]:
        """The program after the wrapper, or those that the sentence is about, or else the wrapper's usual ones."""
        if not (found := self.wording.pattern(rf"(?:{row['said']})(?: |$)").match(way)):
            return []
        is_program, rest = self.prohibitions.commands.is_program, way[found.end() :]
        if not _ANY_COMMAND.match(rest):
            started = _STARTED.match(rest)
            return [started[0]] if started and is_program(started[0].partition(" ")[0], False) else []
        if not row.get("wide"):
            return list(row["bare"])
        if self.wording.of("wrappers", "everything").fullmatch(what):
            return [name for name in row["bare"] if not self._is_recommended(name, "running")]
        return [word for word in re.findall(r"[\w.-]+", what.lower()) if word in row["bare"]]

    def _of_a_manager(self, sentence: Statement, text: str) -> Iterator[ActBan]:
        """A rival that the page also tells the agent to run is left alone."""
        managers = self.wording.document["managers"]
        for found in filter(None, (self.wording.pattern(said).search(text) for said in managers["said"])):
            row: list[str] = next((row for row in managers["rivals"] if found["name"].lower() in row), [])
            rivals = [name for name in row if name != found["name"].lower() and not self._is_recommended(name)]
            if rivals:
                ban = self.prohibitions.command_ban(
                    sentence, [Command(name, (), frozenset(), installs=True) for name in rivals]
                )
                tasks = (Kind.TASK_RUN, Kind.TEST_RUN) if self.wording.of("managers", "for-tasks").search(text) else ()
                kinds, meaning = frozenset([*managers["kinds"], *tasks]), "running" if tasks else "installing with"
                ban.rule, ban.what = replace(ban.rule, kinds=kinds, meaning=meaning), ", ".join(rivals)
                ban.through = frozenset({found["name"].lower()})
                yield ban
                return

    def _is_recommended(self, program: str, usage: str = "installing") -> bool:
        """Whether the page shows the program in such a command, and not to advise against it."""
        negated = self.wording.of("managers", "advised-against")
        usual = self.wording.pattern(rf"`{program} {self.wording.document['managers'][usage]}")
        return any(
            usual.search(self.page.written(one.text)) for one in self.page.blocks if not negated.search(one.text)
        )
