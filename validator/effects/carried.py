"""Reads what the arguments of an unread script or tool plainly say: a destructive verb, or a whole command."""

import re
from collections.abc import Sequence
from dataclasses import replace

from ..shell.scope import Scope, Word
from .catalogue import Tier
from .effect import Effect
from .names import Kind, Trait
from .packs.matching import match
from .reading import CallReading
from .targets import EffectDraft, is_url

RULE = "verbs.argument"

_VERB_WORDS = 3  # a verb stands among the first operands
_MOST_TEXTS = 20
_OPTION_OR_PATH = re.compile(r"\s(?:--?[A-Za-z]|[~./]|\S*/)")
_VERB_OPTION = re.compile(r"--(?:force-)?([a-z]+)(?:-all|-everything)?")
_SQL = re.compile(
    r"\s*(?:(?:drop|alter)\s+(?:table|schema|database)\s+\S|truncate\s+(?:table\s+\S|[\w.\"]+\s*(?:[;,]|cascade|$))"
    r"|delete\s+from\s+[\w.\"`]+\s*(?:;|where\b|$)|update\s+\S+\s+set\s+\S+\s*=|insert\s+into\s+\S+\s*(?:\(|values|select))",
    re.IGNORECASE,
)


def read_arguments(reading: CallReading, name: str, words: Sequence[Word], scope: Scope) -> None:
    """For a program of the project whose text was not read. It can only add effects."""
    words = _without_prose(reading, words)
    if not (words and _read_command(reading, words, scope, quoted=False)):
        _read_verb(reading, name, words, scope)
    read_texts(reading, words, scope)


def read_texts(reading: CallReading, words: Sequence[Word], scope: Scope) -> None:
    """Each argument that is a whole shell command or SQL statement."""
    for word in [word for word in _without_prose(reading, words) if " " in word.text][:_MOST_TEXTS]:
        text = re.sub(r"\A--?[\w-]+=", "", word.text)
        if _SQL.match(text):
            found = reading.packs.inline.read("sql", text, scope.cwd, reading.disk.home)
            _keep(reading, found.effects)
        else:
            _read_command(reading, [Word(piece) for piece in text.split(" ")], scope, quoted=True)


def _without_prose(reading: CallReading, words: Sequence[Word]) -> list[Word]:
    """Leaves out messages, prompts and patterns, which may speak of any command."""
    prose = re.compile(reading.packs.general["prose-options"])
    before = ["", *(word.text for word in words)]
    return [
        word
        for option, word in zip(before, words, strict=False)
        if not (prose.fullmatch(option) or prose.fullmatch(word.text.partition("=")[0]) or word.text == "--")
    ]


def _read_command(reading: CallReading, words: Sequence[Word], scope: Scope, quoted: bool) -> bool:
    """Many programs are named by everyday words, so it also takes a subcommand, or in quotes an option or a path."""
    text = " ".join(word.text for word in words)
    programs = reading.packs.programs(words[0].text)
    subcommand = any(match(one, words[1:], scope, None).strength for one in programs)
    if not (subcommand or (programs and quoted and _OPTION_OR_PATH.search(text))):
        return False
    if quoted:
        return _keep(reading, reading.suppose(lambda: reading.shell.script(text, scope.child())))
    return _keep(reading, reading.suppose(lambda: reading.command(words, scope.child(), None)))


def _keep(reading: CallReading, effects: Sequence[Effect]) -> bool:
    tier = reading.packs.catalogue.tier
    kept = [one for one in effects if tier(one) >= Tier.LOSS or one.kind in (Kind.DB_WRITE, Kind.GIT_PUSH)]
    for effect in kept:
        reading.add(replace(effect, traits=effect.traits | effect.details))
    return bool(kept)


def _read_verb(reading: CallReading, name: str, words: Sequence[Word], scope: Scope) -> None:
    verbs = reading.packs.verbs
    operands = [word for word in words if not word.text.startswith("-")]
    options = [found[1] for word in words if (found := _VERB_OPTION.fullmatch(word.text))]
    methods = ["delete" for word in words if word.text.rpartition("=")[2] == "DELETE"]
    for texts in (methods, [word.text for word in operands[:_VERB_WORDS]], *([option] for option in options)):
        meaning = verbs.classify(texts, known_tool=False)
        if meaning and meaning.kind in (Kind.RESOURCE_DELETE, Kind.DB_WIPE):
            verb = texts[meaning.position]
            end = next((number + 1 for number, word in enumerate(operands) if word.text.lower() == verb.lower()), 0)
            draft = EffectDraft(traits={Trait.GUESS})
            for word in operands[end:]:
                draft.add("host" if is_url(word.text) else "resource", [word], scope, None)
            reading.emit(meaning.kind, draft, RULE, f"{name} {verb}", scope)
            return
