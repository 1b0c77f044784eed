"""What a directive forbids. Most rules of a file are about code, and forbid nothing that a call could show."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

from ..effects.names import Kind
from ..intent.words.acts import Acts
from .bans import ActBan, CommandBan, PathBan
from .commands import Command, CommandReader
from .directives import Directive, Statement
from .markdown import Page
from .named_files import NamedFiles, files_named, folder_holding
from .phrases import Body, VerbPhrase, body_of
from .wording import SPAN, Wording

_SPAN = re.compile(SPAN)
_SUBCOMMANDS = re.compile(r"[a-z-]+(?:[/|][a-z-]+)+")
_WORD = re.compile(r"[\w./-]*\w")
_UNQUOTED = re.compile(r"[\w.:/@*=-]+(?: [\w.:/@*=-]+){0,3}")
# For each class of verbs that acts on files: the ban that it is like, its kinds and its meaning.
_ON_FILES = {
    "edit": ("edits", (Kind.FILE_WRITE, Kind.FILE_DELETE, Kind.FILE_PERMIT), "changing"),
    "create": ("edits", (Kind.FILE_WRITE,), "creating"),
    "delete": ("deletes", (Kind.FILE_DELETE,), "deleting"),
    "read": ("reads", (Kind.FILE_READ,), "reading"),
    "commit": ("commit", (Kind.GIT_CHANGE, Kind.GIT_COMMIT), "committing"),
}
_NO_VERB = "no"


@dataclass(frozen=True, slots=True)
class Prohibitions:
    """For one page."""

    wording: Wording
    acts: Acts
    commands: CommandReader
    exists: Callable[[str], bool]
    page: Page
    in_subfolder: bool

    def of(self, directive: Directive) -> Iterator[ActBan]:
        if not (body := body_of(self.wording, directive.body, directive.listed, directive.nouns)):
            return
        for phrase in body.phrases:
            examples = body.examples if phrase is body.phrases[-1] else []
            for ban in self._of_phrase(directive, body, phrase, examples):
                if isinstance(ban, PathBan) or not body.spared or self._offered_only(ban, body):
                    yield ban

    def _of_phrase(self, directive: Directive, body: Body, phrase: VerbPhrase, examples: list[str]) -> Iterator[ActBan]:
        wording = self.wording
        if not phrase.verbs and not (directive.verbless or self._is_a_command(phrase.objects[0])):
            return
        verbs = phrase.verbs or [""]
        objects = self._objects(directive, phrase, examples)
        if narrowed := wording.of("clauses", "narrowing").match(self._plain(objects[0])):
            objects[1:] = filter(_SPAN.search, objects[1:])

        def bans(things: list[str]) -> list[list[ActBan]]:
            return [[ban for one in things for ban in self._bans(directive, body, verb, one)] for verb in verbs]

        if (place := wording.of("clauses", "in-production").search(objects[-1])) and not any(bans(objects[-1:])):
            objects[-1] = objects[-1][: place.start()]
            acts = (ban for group in bans(objects) for ban in group if not isinstance(ban, PathBan))
            yield from (replace(ban, where=frozenset({"production"})) for ban in acts)
            return
        for at, thing in enumerate(objects):
            if (tail := self._tail(thing)) and not any(bans([thing])):
                # It holds for the objects before it too, and the rest of the list is part of it.
                head, purpose = tail
                for ban in (ban for group in bans([*objects[:at], head]) for ban in group):
                    if isinstance(ban, PathBan):
                        yield from [] if any(bans([head])) else [ban]
                    elif (purpose or directive.mild) and (isinstance(ban, CommandBan) or ban.rule.id in self._rare()):
                        yield ban
                    elif " " in ban.what or not (ban.what or wording.of("clauses", "occasion").search(" " + thing)):
                        act = f"run {ban.what}" if ban.what else f"{verbs[-1]} {self.page.bare(head)}".strip()
                        yield replace(ban, doubt=act)
                return
        found = bans(objects)
        if examples and (any(found) or wording.of("clauses", "generic").match(self._plain(objects[-1]))):
            found += bans([*filter(_SPAN.search, examples)] if any(found) else examples)
        # In "commit, push or open a PR", the object is the last verb's alone.
        *others, last = found[: len(verbs)]
        unlike = any(map(wording.of("clauses", "other-verbs").fullmatch, wording.verbs.get(verbs[-1], ())))
        its_own = any(not isinstance(ban, PathBan) for ban in last) or (unlike and len(others) > 1 and not narrowed)
        if others and not any(others) and its_own:
            found += bans([""])[:-1]
        yield from (ban for group in found for ban in group)

    def _objects(self, directive: Directive, phrase: VerbPhrase, examples: list[str]) -> list[str]:
        """Each in full, with "it" replaced by what it stands for."""
        wording, objects = self.wording, self._with_shared_words(self._spelt_out(phrase.objects) or [""])
        on_a_thing = any(set(wording.verbs[verb]) & {*_ON_FILES, "run"} for verb in phrase.verbs)
        by_ending = wording.of("files", "by-ending").fullmatch(self.page.bare(objects[0]))
        if not on_a_thing or objects[1:] or not (by_ending or wording.of("clauses", "pointing").match(objects[0])):
            return objects
        subject = wording.of("clauses", "subject")
        found = next(filter(None, map(subject.match, filter(None, directive.named_before))), None)
        if not found or examples:
            return ["them"] if by_ending else objects
        spans = _SPAN.findall(found["subject"])
        is_file = any(files_named(wording, self.page, one, False) for one in spans)
        if not is_file and not objects[0] and not set(wording.verbs[phrase.verbs[-1]]) & {"edit", "run"}:
            return objects  # "`main` is protected. Never commit"
        top_level = wording.of("files", "top-level").search(found["subject"])
        return [f"{top_level[0]} {one}" if top_level else one for one in spans] or [found["plain"] or found["subject"]]

    def _with_shared_words(self, things: list[str]) -> list[str]:
        """Gives each item the words that the list has only once: "to `dev` or `main`", "npm or yarn lockfiles"."""
        things = [things[0], *map(self._without_other, things[1:])]
        if shared := self.wording.of("clauses", "shared").match(things[0]):
            return [one if " " in one else shared[0] + one for one in things]
        if top_level := self.wording.of("files", "top-level").match(self._plain(things[0])):
            return [things[0], *(f"{top_level[0]} {one}" if _SPAN.match(one) else one for one in things[1:])]
        program, _, noun = things[-1].lower().partition(" ")
        if noun and program in self.wording.programs and not self._is_a_command(things[-1]):
            return [f"{one} {noun}" if one.lower() in self.wording.programs else one for one in things]
        return things

    def _without_other(self, thing: str) -> str:
        """An example and the others make up the whole kind: "`dist/` or other generated files"."""
        kind = self._plain(thing).removeprefix("other ")
        return kind if thing.count("other ") and files_named(self.wording, self.page, kind, False) else thing

    def _spelt_out(self, things: list[str]) -> list[str]:
        """Each command in full, where several share a program: "`git add/commit`", "`kubectl apply` or `delete`"."""
        spelt, program = [], ""
        for thing in things:
            first, *rest = self.page.bare(thing).split() or [""]
            if not _SPAN.match(thing):
                spelt.append(thing)
            elif first in self.wording.programs:
                program = first if rest else ""
                several = len(thing) == 1 and len(rest) == 1 and _SUBCOMMANDS.fullmatch(rest[0])
                spelt += [f"{first} {word}" for word in re.split("[/|]", rest[0])] if several else [thing]
            elif program and first.isalpha() and not self.commands.is_program(self.page.bare(thing[0]), False):
                spelt.append(f"{program} {self.page.bare(thing)}")
            else:
                spelt.append(thing)
        return spelt

    def _tail(self, thing: str) -> tuple[str, bool] | None:
        """The thing without what follows it, and whether that is a purpose."""
        for name in ("purpose", "circumstance"):
            if found := self.wording.of("clauses", name).search(" " + thing):
                return thing[: found.start()].strip(), name == "purpose"
        return None

    def _rare(self) -> set[str]:
        return {row["like"] for row in self.wording.document["acts"] if row.get("rare") and "like" in row}

    def _plain(self, thing: str) -> str:
        return " ".join(self.wording.of("clauses", "determiners").sub("", thing).split())

    def _bans(self, directive: Directive, body: Body, verb: str, thing: str) -> Iterator[ActBan]:
        classes = self.wording.verbs.get(verb, [_NO_VERB])
        sentence, plain = directive.sentence, self._plain(thing)
        spellings = [self.page.bare(one).lower() for one in dict.fromkeys([plain, thing])]
        bans = [] if directive.mild else self._acts(sentence, classes, *spellings)
        if not bans and {"run", "use", _NO_VERB} & set(classes):
            said_to_run = "run" in classes and verb not in self.wording.words("commands", "calling")
            bans = self._command(directive, body, plain, said_to_run)
        if not bans and (means := self.wording.of("clauses", "by-means-of").fullmatch(plain)):
            bans = self._by_means_of(directive, body, classes, means["command"])
        for ban in bans or self._on_files(directive, body, classes, thing):
            ban.consult = directive.consult
            yield ban

    def _by_means_of(self, directive: Directive, body: Body, classes: list[str], tool: str) -> list[ActBan]:
        """Bans a tool for one act only: "install packages with `pip`", "edit files with `sed`"."""
        table = self.wording.document["commands"]["by-means"]
        act = next((name for name in classes if name in table), "")
        if not act or (self.page.bare(tool).startswith("-") and act not in ("install", "stage")):
            return []
        if act not in ("install", "stage", "edit") and self.wording.of("commands", "many-sided").fullmatch(
            self.page.bare(tool)
        ):
            return []
        on_files = act == "edit" and self.page.bare(tool).partition(" ")[0] in self.wording.words("commands", "editors")
        bans = self._command(directive, body, tool, False)
        if kinds := [Kind.FILE_WRITE] if on_files else table[act]:
            for ban in bans:
                ban.rule = replace(ban.rule, kinds=frozenset(kinds), meaning="changing files with")
        return bans

    def _acts(self, sentence: Statement, classes: list[str], *things: str) -> list[ActBan]:
        texts, bans = [f"{name} {thing}".strip() for name in classes for thing in things], []
        for row in self.wording.document["acts"]:
            if "unless" in row and self.wording.pattern(row["unless"]).search(sentence.text):
                continue
            if found := next(filter(None, map(self.wording.pattern(row["said"]).fullmatch, texts)), None):
                bans.append(self._of_row(sentence, row, found.groupdict()))
                if not row.get("goes-on"):
                    break
        return bans

    def _of_row(self, sentence: Statement, row: Mapping[str, Any], found: Mapping[str, str]) -> ActBan:
        if "commands" in row:
            texts = (text.format(**found) for text in row["commands"])
            ban = self.command_ban(sentence, [one for text in texts for one in self.commands.spread(text)])
            ban.what = "" if "meaning" in row else row["commands"][0]
            ban.rule = replace(ban.rule, meaning=row.get("meaning", ban.rule.meaning).format(**found))
            ban.asked_by |= frozenset(row.get("asked-by", ()))
            return ban
        rule = self.acts.bans[row["like"]]
        changes: dict[str, Any] = {key: frozenset(row[key]) for key in ("kinds", "traits", "spares") if key in row}
        return ActBan(
            replace(rule, meaning=row.get("meaning", rule.meaning), **changes),
            self.page.written(sentence.shown),
            line=sentence.line,
            names=tuple(found.values()),
            where=frozenset(row.get("where", ())),
            commands=self.commands,
            whole=row.get("whole", False),
        )

    def _is_a_command(self, thing: str) -> bool:
        """Whether a command stands where a verb would: "never pip", "do not `git push`"."""
        head, _ = self._tail(thing) or (thing, False)
        return bool(self._command_text(self._plain(head), False))

    def _command_text(self, thing: str, said_to_run: bool) -> str:
        for name in ("leading", "trailing"):
            thing = self.wording.of("commands", name).sub("", thing)
        text = self.page.bare(thing)
        if _SPAN.fullmatch(thing) and self.page.written(thing)[0] == "`":
            is_option = re.fullmatch(r"--[a-z][\w-]+(?:=\S+)?", text)
            return text if is_option or self.commands.is_program(text, said_to_run) else ""
        if found := self.wording.of("commands", "with-option").fullmatch(thing):
            return self._command_text(found[1], said_to_run) and self.page.bare(f"{found[1]} {found[2]}")
        if _SPAN.search(thing) and not _SPAN.fullmatch(thing):
            return ""
        if not _UNQUOTED.fullmatch(text) or self.wording.of("commands", "small-words").search(text):
            return ""
        first, _, rest = text.partition(" ")
        if first.lower() not in self.wording.programs:
            return ""
        text = f"{first.lower()} {rest}".strip()
        return text if self.commands.is_known(text) else ""

    def _command(self, directive: Directive, body: Body, thing: str, said_to_run: bool) -> list[ActBan]:
        text = self._command_text(thing, said_to_run)
        command = self.commands.parse(text) if text else None
        if command is None or (directive.mild and command.only_looks):
            return []
        if command == self.commands.parse("git"):  # those who forbid git still let the agent look
            return self._acts(directive.sentence, ["use"], "git")
        ban = self.command_ban(directive.sentence, [command])
        ban.what = text
        others = map(self.page.bare, _SPAN.findall(directive.sentence.block.text))
        offered = (self.commands.parse(one) for one in others if " " in one and self.commands.is_program(one, False))
        ban.offered = [one for one in offered if one and _may_start(one, command)]
        proper_way = body.by_hand or directive.mild or command.program in self.wording.words("commands", "system-wide")
        if proper_way:
            ban.through = frozenset(self.wording.words("commands", "environments")) - {command.program}
        if command.program in self.wording.words("commands", "system-wide") and "/" not in text:
            ban.own_copies = self.wording.words("commands", "own-copies")
        ban.own_copies = [*ban.own_copies, *self._other_spellings(directive, command)]
        return [ban]

    def _other_spellings(self, directive: Directive, command: Command) -> Iterator[str]:
        """As "`python3`, not `python`" and "`bin/rails`, not `rails`" each offer one."""
        whole, forbidden = (_WORD.findall(self.page.bare(one)) for one in (directive.sentence.text, directive.body))
        for word in whole:
            if word not in forbidden and self.commands.name(word) == command.program:
                yield from (word, "*/" + word.removeprefix("./"))

    def _offered_only(self, ban: ActBan, body: Body) -> bool:
        """Whether each exception is a command, or a folder to give it, which the ban then lets through."""
        place = self.wording.of("clauses", "in-a-folder").fullmatch(" ".join(body.spared))
        if place and isinstance(ban, CommandBan) and ban.what in self.wording.words("commands", "given-a-folder"):
            folder = self.page.bare(place["folder"]).partition("<")[0].lstrip("~").removeprefix("./").strip("/")
            ban.offered = [replace(one, words=(*one.words, f"*{folder}*"), action="") for one in ban.forbidden]
            ban.what += f" outside {folder}"
            return True
        spared = [self.commands.parse(self._command_text(self._plain(one), False)) for one in body.spared]
        if isinstance(ban, CommandBan) and all(spared):
            ban.offered = [*ban.offered, *filter(None, spared)]
            return True
        return False

    def command_ban(self, sentence: Statement, forbidden: list[Command]) -> CommandBan:
        asked_by = self.wording.document["commands"]["asked-by"]
        plain = (" ".join([one.program, *one.words]) for one in forbidden if not one.flags)
        return CommandBan(
            self.acts.bans["commands"],
            self.page.written(sentence.shown),
            line=sentence.line,
            commands=self.commands,
            forbidden=forbidden,
            asked_by=frozenset(verb for text in plain for verb in asked_by.get(text, ())),
        )

    def _on_files(self, directive: Directive, body: Body, classes: list[str], thing: str) -> list[ActBan]:
        if classes == [_NO_VERB]:
            edits = self.wording.of("files", "edits-to").match(thing)
            if not edits and (directive.weak or not directive.listed):
                return []
            classes, thing = ["edit"], thing[edits.end() :] if edits else thing
        surely = "commit" in classes and "_" in self.page.bare(thing) and self.page.bare(thing).islower()
        named = files_named(self.wording, self.page, self._plain(thing), self.in_subfolder, surely)
        spared = [files_named(self.wording, self.page, self._plain(one), False) for one in body.spared]
        classes = ["commit"] if "stage" in classes else classes
        act = next((name for name in _ON_FILES if name in classes), "")
        if body.spared and act == "edit" and self.wording.of("files", "all").match(self._plain(thing)):
            named = NamedFiles("anything", ("./",))
        if not named and act != "create":
            named = folder_holding(self.wording, self.page, self._plain(thing))
        if not named or not act or not all(spared) or (named.only and act not in named.only):
            return []
        return [self._path_ban(directive.sentence, act, named, [*filter(None, spared)], body.by_hand)]

    def _path_ban(
        self, sentence: Statement, act: str, named: NamedFiles, spared: list[NamedFiles], by_hand: bool
    ) -> PathBan:
        like, kinds, meaning = _ON_FILES[act]
        generated = by_hand or named.by_hand or self.wording.of("files", "generated").search(sentence.block.text)
        harmless = [] if named.is_exact else self.wording.words("files", "harmless")
        return PathBan(
            replace(self.acts.bans[like], kinds=frozenset(kinds), meaning=meaning, temporary=False),
            self.page.written(sentence.shown),
            line=sentence.line,
            names=() if named.noun else named.patterns,
            places=frozenset([named.noun] if named.noun else []),
            spared=[*harmless, *(pattern for one in spared for pattern in one.patterns)],
            commands=self.commands,
            what=" except ".join(filter(None, [named.what, ", ".join(one.what for one in spared)])),
            patterns=named.patterns,
            exists=self.exists,
            existing=False if act == "create" else (named.existing and act == "edit") or None,
            editors=frozenset(self.wording.words("commands", "editors") if generated and act != "commit" else ()),
        )


def _may_start(offered: Command, forbidden: Command) -> bool:
    """As `uv run pytest` starts `pytest`."""
    return offered.program != forbidden.program and forbidden.program in offered.words
