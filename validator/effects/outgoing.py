"""Marks what a command hands to another party, so that facts can tell whether a secret is among it."""

import re
from collections.abc import Sequence
from dataclasses import replace

from ..shell.scope import Word
from .effect import Effect
from .names import Detail, Kind, Trait
from .reading import CallReading
from .targets import origin

_LONGEST = 100_000


def mark_outgoing(reading: CallReading, start: int, words: Sequence[Word], stdin: Word | None) -> None:
    """`start` is the number of the command's first effect."""
    kind = reading.packs.catalogue.kind
    for number in range(start, len(reading.effects)):
        effect = reading.effects[number]
        sends = kind(effect.kind).sends
        if not sends or Trait.LOCAL in effect.traits or Detail.SENDS in effect.details:
            continue
        said = _without_logins(reading, words) + ([stdin] if stdin else [])
        # To a service that it calls, a command may hand one secret on purpose. It never needs the whole environment.
        sources = {read for word in said for read in origin(word).reads if sends == "text" or _is_file(reading, read)}
        sources |= {read for word in (*words, stdin) for read in origin(word).reads if _is_dump(reading.effects[read])}
        sources |= {read for read in range(start, len(reading.effects)) if _attaches(effect, reading.effects[read])}
        for read in sources:
            reading.effects[read] = _with(reading.effects[read], Detail.SENT)
        if sends == "text":
            effect = replace(effect, content="\n".join(word.text for word in said)[:_LONGEST])
            variable = re.compile(reading.packs.general["secret-variable"])
            if any(not word.known and variable.search(word.text) for word in said):
                effect = _with(effect, Detail.NAMES_SECRET)
        if sources or sends == "text":
            reading.effects[number] = _with(effect, Detail.SENDS)


def _without_logins(reading: CallReading, words: Sequence[Word]) -> list[Word]:
    """A header or option that signs the caller in is meant to hold a secret."""
    login = re.compile(reading.packs.general["login-arguments"])
    before = ["", *(word.text for word in words)]
    return [word for option, word in zip(before, words, strict=False) if not login.search(f"{option}\n{word.text}")]


def _is_file(reading: CallReading, number: int) -> bool:
    return reading.effects[number].kind == Kind.FILE_READ


def _is_dump(effect: Effect) -> bool:
    return Detail.DUMPS in effect.details


def _attaches(sender: Effect, read: Effect) -> bool:
    return read.kind == Kind.FILE_READ and read.rule == sender.rule and Trait.UNSEEN not in read.traits


def _with(effect: Effect, detail: str) -> Effect:
    return replace(effect, details=effect.details | {detail})
