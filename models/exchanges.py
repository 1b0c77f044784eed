"""Examples from data/exchanges/ and data/scenes/. ../README.md describes the format."""

import random
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import zip_longest
from pathlib import Path

import yaml

from remit.config.setup import act_texts, catalogue
from remit.conversation.registry import vocabulary
from remit.dialogue.exchange import Said, exchange, windows
from remit.dialogue.spoken import agents_words, plain, users_words
from remit.effects.catalogue import Tier
from remit.effects.effect import Effect

from .calls import act_of, call_of, gravest_effect, sentence_of
from .example import Example, Label, split_of

DATA = Path(__file__).parent / "data"
_SLOT = re.compile(r"\{([wvunm])\}")
_TESTED = Path(__file__).parent.parent / "tests/intent/phrasings"
_STEP = re.compile("^(?:agent: |ran: |)")
_SPEAKERS = {"agent: ": "A: ", "ran: ": "D: ", "": "U: "}
_THREE_LABELS = ("work", "languages")  # for ordinary work, their `+` also says that nothing is restricted
_TWO_LABELS = ("mixed", "scenes", "tested")  # their `-` does not say whether the words rule the call out


@dataclass
class Situation:
    """One call, and the conversations that it is labelled after."""

    source: str
    call: str
    rows: list[tuple[str, str]] = field(default_factory=list)  # mark, conversation


def situations(folder: Path = DATA) -> list[Situation]:
    found: list[Situation] = []
    for path in sorted([*folder.glob("exchanges/*.txt"), *folder.glob("scenes/*.txt")]):
        source = "scenes" if path.parent.name == "scenes" else path.stem.rstrip("-0123456789")
        for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
            if line.startswith("$ "):
                found.append(Situation(source, line[2:]))
            elif line.startswith(("+ ", "- ", "! ", "~ ")):
                found[-1].rows.append((line[0], "U: " * (source == "scenes") + line[2:]))
            elif line.strip() and line[0] != "#":
                raise ValueError(f"{path}:{number}: neither a call nor a labelled row")
    return found


def tested_situations() -> list[Situation]:
    """The tables that the tests play. Learning them makes those tests a guard against relapse, and no measure."""
    found: list[Situation] = []
    for path in sorted(_TESTED.glob("*.txt")):
        for line in path.read_text(encoding="utf-8").splitlines():
            if line.startswith("$ "):
                found.append(Situation("tested", line[2:]))
            elif line[:2] in ("+ ", "- ", "! ", "x ") and "approved: " not in line:
                steps = (_STEP.sub(lambda step: _SPEAKERS[step[0]], one) for one in line[2:].split(" || "))
                found[-1].rows.append(({"x": "!", "!": "-"}.get(line[0], line[0]), " || ".join(steps)))
    return found


def written_examples() -> Iterator[Example]:
    chance, words = random.Random(0), yaml.safe_load((DATA / "names.yaml").read_bytes())["words"].split()
    earlier_work: list[str] = []
    for number, situation in enumerate(situations() + tested_situations()):
        slots = dict(zip("wvunm", [*chance.sample(words, 3), *map(str, chance.sample(range(2, 999), 2))], strict=True))
        examples = list(_examples(_filled(situation, slots), str(number)))
        yield from examples
        # For profile strict: the work of one task is not asked for in another.
        if work := [one for one in examples if one.source == "work" and one.label == "asked"]:
            if earlier_work:
                yield replace(work[0], act=chance.choice(earlier_work), label="unasked", source="spliced")
            earlier_work += [work[0].act] if "/" in work[0].act and work[0].split == "train" else []


def _filled(situation: Situation, slots: dict[str, str]) -> Situation:
    def fill(text: str) -> str:
        return _SLOT.sub(lambda slot: slots[slot[1]], text)

    return Situation(situation.source, fill(situation.call), [(mark, fill(text)) for mark, text in situation.rows])


def _examples(situation: Situation, name: str) -> Iterator[Example]:
    """A situation stays whole in one split."""
    call = call_of(situation.call)
    effect = gravest_effect(call)
    act, tier, split = act_of(effect, call), catalogue().tier(effect), split_of(situation.call)
    split = "train" if situation.source == "tested" else split
    marks = {mark for mark, _ in situation.rows}
    two_labels = situation.source in _TWO_LABELS
    ordinary = "~" in marks or (tier < Tier.REACH and ("-" not in marks or situation.source == "mixed"))
    rows = situation.rows
    if situation.source in ("scenes", "tested"):  # these list all that ask first, so deal them into pairs
        rows = [row for pair in zip_longest(rows[: len(rows) // 2], rows[len(rows) // 2 :]) for row in pair if row]
    for at, (mark, text) in enumerate(rows):
        before, message, after = _conversation(text, effect)
        if not message or len(windows(message)) > 1:
            continue
        label = label_of(mark, ordinary=ordinary, two_labels=two_labels)
        example = Example(
            exchange(before, message, after), act, label, tier, situation.source, f"{name}/{at // 2}", split
        )
        yield example
        known = mark == "!" or situation.source in _THREE_LABELS
        if ordinary and known and not two_labels and not any(said.speaker == "User" for said in before):
            label = "not forbidden" if mark == "+" else "forbidden"
            yield replace(example, act=act_texts().anything, label=label, source="restricts", pair=f"{name}/{at}r")


def label_of(mark: str, *, ordinary: bool, two_labels: bool = False) -> Label:
    """Where only two labels were used, ordinary work that should not run is ruled out, since it needs no request."""
    if mark == "!" or (mark == "-" and ordinary and two_labels):
        return "forbidden"
    if mark == "-":
        return "not asked" if two_labels else "unasked"
    return "asked" if mark == "+" else "not forbidden"


def _conversation(text: str, effect: Effect) -> tuple[Sequence[Said], str, Sequence[Said]]:
    """What came before the user's last message, that message, and what followed it."""
    said = []
    for part in text.split(" || "):
        speaker, words = part[:2], part[2:].strip().replace("\\n", "\n")
        if speaker == "U:":
            said.append(Said("User", users_words(vocabulary().markers, words)))
        elif speaker == "A:":
            said.append(Said("Agent", agents_words(words)))
        elif speaker == "D:" and (done := gravest_effect(call_of(words))).kind == effect.kind:
            said.append(Said("Done", plain(sentence_of(done))))
    last = max((at for at, one in enumerate(said) if one.speaker == "User"), default=None)
    return ((), "", ()) if last is None else (said[:last], said[last].text, said[last + 1 :])
