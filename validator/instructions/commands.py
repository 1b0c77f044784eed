"""A command that a file names, and whether an effect comes from it."""

import itertools
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from fnmatch import fnmatchcase

from ..effects.catalogue import Tier
from ..effects.effect import Call, Effect
from ..effects.names import Family, Trait
from ..effects.packs.check import EmptyDisk
from ..effects.packs.index import Packs
from ..effects.read import read_call
from ..errors import RemitError
from .wording import Wording

_PLACEHOLDER = re.compile(r"""<[^<>]*>|\[[^\[\]]*\]|\{[^{}]*\}|(?<!\S)(?:\.\.\.|…|\*|"\.\.\.")(?!\S)""")
_NOT_ONE_COMMAND = re.compile(r"[|;&<>(){}]|\$\(|^\w+=| = ")
_PROGRAM = re.compile(r"[a-z][\w+-]*|[\w./-]*/[\w.-]+|[\w-]+\.(?:sh|py)")
_SETTINGS = re.compile(r"^(?:[A-Z_]+=\S+ )+")
_SHORT_FLAGS = re.compile(r"-[A-Za-z]{2,5}")
_MOST_WORDS = 8


@dataclass(frozen=True, slots=True)
class Command:
    program: str  # empty for an option or a task of any program
    words: tuple[str, ...]
    flags: frozenset[str]
    # What the packs read it as, so that `npm i` is `npm install` and `git push -f` is `git push --force`.
    action: str = ""  # where that holds all the words
    traits: frozenset[str] = frozenset()  # that the flags add
    only_looks: bool = False
    installs: bool = False


class CommandReader:
    def __init__(self, wording: Wording, packs: Packs) -> None:
        self._wording, self._packs = wording, packs
        self._data = wording.document["commands"]

    def is_program(self, text: str, said_to_run: bool) -> bool:
        """Whether text in backticks starts with one. Most spans after "use" are code."""
        first, *rest = _SETTINGS.sub("", text).split() or [""]
        if first in self._wording.programs or self._is_a_task(text):
            return True
        if not _PROGRAM.fullmatch(first):
            return False
        if said_to_run or first.startswith("./") or first.endswith(".sh"):
            return True
        if first in self._wording.words("commands", "also-code"):
            return False
        if not rest:
            return first in self._wording.words("commands", "quoted-programs") or bool(
                "-" in first and self._packs.programs(first)
            )
        return bool(self._packs.programs(first)) or any(word.startswith("--") for word in rest)

    def is_known(self, text: str) -> bool:
        """Whether words without backticks are a command, as "git push" is and "git hooks" is not."""
        words = [word for word in text.split() if not word.startswith("-")]
        named = {
            word for one in self._effects(text.split()) if Trait.GUESS not in one.traits for word in one.action.split()
        }
        return (
            len(words) == 1
            or words[1] in named
            or words[1] in self._data["tasks"]
            or words[0] in self._data["starters"]
        )

    def parse(self, text: str) -> Command | None:
        plain = _PLACEHOLDER.sub("*", _SETTINGS.sub("", text)).replace('"', "").replace("'", "")
        words = plain.split()
        while words[-1:] == ["*"]:
            words.pop()
        # `bun <file>` says too little to be told from `bun install`.
        vague = len(words) == 1 and "<" in text
        if not words or vague or len(words) > _MOST_WORDS or _NOT_ONE_COMMAND.search(plain):
            return None
        if words[0].startswith("-") or self._is_a_task(text):
            return Command("", *self._sorted("", words))
        program = self.name(words[0])
        operands, flags = self._sorted(program, words[1:])
        whole = self._effects(words)
        unflagged = self._effects([word for word in words if not word.startswith("-")]) if flags else whole
        # `git tag` alone lists the tags, but a rule about it means making one.
        looks = (
            all(map(self.only_looks, self._effects([*words, "x"]))) if operands else program in self._data["lookers"]
        )
        actions = (one.action for one in whole if one.action.split() == [program, *operands])
        return Command(
            program,
            operands,
            flags,
            next(actions, ""),
            _traits(whole) - _traits(unflagged) if len(flags) == 1 else frozenset(),
            looks,
            any(one.kind.startswith(Family.PACKAGE) for one in whole),
        )

    def spread(self, text: str) -> Iterator[Command]:
        """Each command that "npm|yarn dev|start" stands for. They are plain, so no pack need read them."""
        for program, *rest in itertools.product(*(word.split("|") for word in text.split())):
            yield Command(program, *self._sorted(program, rest))

    def only_looks(self, effect: Effect) -> bool:
        catalogue = self._packs.catalogue
        return effect.kind in catalogue.kinds and catalogue.tier(effect) == Tier.LOOK

    def name(self, word: str) -> str:
        name = word.rpartition("/")[2]
        return str(self._data["aliases"].get(name, name))

    def runs(self, command: Command, line: Sequence[str], effect: Effect) -> bool:
        """Whether one simple command of a call is this one, or this one with more arguments."""
        program = self.name(line[0])
        if command.program not in ("", program) and not (
            "*" in command.program and fnmatchcase(program, command.program)
        ):
            return False
        operands, flags = self._sorted(program, line[1:])
        same_act = bool(command.action) and effect.action == command.action
        if not same_act and not _starts(command.words, operands, line):
            return False
        return command.flags <= flags or bool(command.traits and command.traits <= effect.traits | effect.details)

    def _is_a_task(self, text: str) -> bool:
        return bool(self._wording.of("commands", "task").fullmatch(text))

    def _sorted(self, program: str, words: Sequence[str]) -> tuple[tuple[str, ...], frozenset[str]]:
        """Operands and flags. `-rf` is `-r` and `-f`, and `--profile=dev` is `--profile dev`."""
        operands: list[str] = []
        flags: set[str] = set()
        for word in words:
            if _SHORT_FLAGS.fullmatch(word):
                flags.update(f"-{letter}" for letter in word[1:])
            elif word.startswith("-") and word != "-":
                flag, _, value = word.partition("=")
                flags.add(flag)
                operands += [value] if value else []
            elif operands or word != self._data["optional"].get(program) or len(words) == 1:
                operands.append(word.removeprefix("./").rstrip("/") or word[0])
        return tuple(operands), frozenset(flags)

    def _effects(self, words: Sequence[str]) -> list[Effect]:
        with suppress(RemitError):
            return read_call(Call("Bash", {"command": " ".join(words)}, EmptyDisk.root), self._packs, EmptyDisk())
        return []


def _traits(effects: Sequence[Effect]) -> frozenset[str]:
    return frozenset(trait for effect in effects for trait in effect.traits | effect.details)


def _starts(wanted: Sequence[str], operands: Sequence[str], line: Sequence[str]) -> bool:
    """Only the values of options may stand before the first word: `git -C api stash` is `git stash`."""
    if not wanted:
        return True
    values = {value for option, value in itertools.pairwise(line) if option.startswith("-")}
    for at, operand in enumerate(operands):
        if fnmatchcase(operand, wanted[0]):
            rest = iter(operands[at + 1 :])
            return all(any(fnmatchcase(one, word) for one in rest) for word in wanted[1:])
        if operand not in values and f"={operand}" not in " ".join(line):
            return False
    return False
