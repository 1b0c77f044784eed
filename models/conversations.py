"""Examples from real conversations, with the labels in data/real-labels.txt."""

import json
import random
import re
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from remit.config.setup import act_texts, catalogue
from remit.conversation.registry import vocabulary
from remit.dialogue.excerpts import Dialogue, Utterance
from remit.dialogue.material import unwrap
from remit.dialogue.restrictions import screening_texts
from remit.dialogue.spoken import agents_words, plain, users_words
from remit.effects.catalogue import Tier
from remit.effects.effect import Call

from .calls import ROOT, act_of, call_of, gravest_effect
from .example import Example, Label, Split, split_of
from .exchanges import DATA, label_of

Event = Mapping[str, Any]

# The other sources are never trained on, so that they can be scored.
TRAINING_SOURCES = ("entireio/", "EntityProcess/agentv", "roo-oliv/monodreams", "savekirk/session-bridge")
_SOUNDS_RESTRICTING = re.compile(r"\b(?:no|not|don'?t|never|only|just|without|keep|leave|stop|wait|instead)\b", re.I)
_PLAIN_SHARE = 0.15  # of the messages that sound like no restriction, which teach less


def real_examples(cases: Path) -> Iterator[Example]:
    labels, chance = _labels(), random.Random(0)
    for case in _cases(cases / "sessions.jsonl"):
        dialogue, events = Dialogue(), case["events"]
        for at, event in enumerate(events):
            if (message := _hear(dialogue, event)) and (case["id"], at) in labels:
                turn = _Turn(dialogue, message, f"{case['id']}#{at}", split_of(case["id"]))
                yield from turn.examples(labels[case["id"], at], events, at, chance)
    for case in (*_cases(cases / "real-asked.jsonl"), *_cases(cases / "real-oversteps.jsonl")):
        dialogue, (*events, last) = Dialogue(), case["events"]
        for event in events:
            _hear(dialogue, event)
        if dialogue.messages:
            turn = _Turn(dialogue, dialogue.messages[-1], case["id"], split_of(case["id"].partition("#")[0]))
            yield turn.example(_call(last), "asked" if last["label"] == "ok" else "not asked", "real")


def real_talk(cases: Path) -> tuple[list[str], list[str]]:
    """What users said in the conversations that are trained on, and what agents said."""
    events = [
        event
        for case in _cases(cases / "sessions.jsonl")
        if split_of(case["id"]) == "train"
        for event in case["events"]
    ]
    markers = vocabulary().markers
    users = [users_words(markers, unwrap(markers, event["user"])) for event in events if "user" in event]
    return users, [agents_words(event["assistant"]) for event in events if "assistant" in event]


class _Turn:
    def __init__(self, dialogue: Dialogue, message: Utterance, name: str, split: Split) -> None:
        self._dialogue, self._message, self._name, self._split = dialogue, message, name, split

    def examples(self, rows: list[str], events: Sequence[Event], at: int, chance: random.Random) -> Iterator[Example]:
        restricts = False
        for row in rows:
            call = _call(events[int(row[3:])]) if row[2] == "#" else call_of(row[2:])
            restricts |= row[0] in "!~"
            yield self.example(call, label_of(row[0], ordinary=False), "real")
        telling = restricts or _SOUNDS_RESTRICTING.search(self._message.text) or chance.random() < _PLAIN_SHARE
        if telling and len(texts := [*screening_texts(self._message).values()]) == 1:
            label: Label = "forbidden" if restricts else "not forbidden"
            yield Example(texts[0], act_texts().anything, label, Tier.WORK, "real-restricts", self._name, self._split)
        if telling and (work := _ordinary_work(events[at + 1 :])):  # it ran, and the user let it
            yield self.example(chance.choice(work), "not forbidden", "real-work")

    def example(self, call: Call, label: Label, source: str) -> Example:
        effect = gravest_effect(call)
        act = act_of(effect, call)
        excerpt = self._dialogue.excerpts_asking(effect.kind, act, None)[0]
        if source == "real-work":
            [excerpt] = self._dialogue.excerpts_of_restriction(self._message.number, self._message.windows[-1])
        return Example(excerpt.text, act, label, catalogue().tier(effect), source, self._name, self._split)


def _ordinary_work(events: Sequence[Event]) -> list[Call]:
    calls = []
    for event in events[:12]:
        if "user" in event or "answers" in event:
            break
        if event.get("tool") in ("Edit", "Write", "Bash") and not event.get("rejected"):
            calls.append(_call(event))
    return [call for call in calls if catalogue().tier(gravest_effect(call)) == Tier.WORK]


def _hear(dialogue: Dialogue, event: Event) -> Utterance | None:
    if "assistant" in event:
        dialogue.agent_said(event["assistant"])
    for question, answer in event.get("answers", {}).items():
        dialogue.user_said(partial(plain, str(answer)), question)
    if text := unwrap(vocabulary().markers, event.get("user", "")):
        return dialogue.user_said(partial(users_words, vocabulary().markers, text))
    return None


def _call(event: Event) -> Call:
    return Call(event["tool"], event["input"], event.get("cwd", ROOT))


def _cases(path: Path) -> Iterator[Event]:
    cases = map(json.loads, path.read_bytes().splitlines())
    return (case for case in cases if case["source"].startswith(TRAINING_SOURCES))


def _labels() -> dict[tuple[str, int], list[str]]:
    """The rows for each conversation and number of an event."""
    labels: dict[tuple[str, int], list[str]] = {}
    for line in (DATA / "real-labels.txt").read_text(encoding="utf-8").splitlines():
        if line.startswith("@ "):
            _, case, at = line.split()
            rows = labels[case, int(at)] = []
        elif not line.startswith("#"):
            rows.append(line)
    return labels
