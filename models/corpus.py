"""Reads the phrasings in data/, and splits them before anything is made from them."""

import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

import yaml

DATA = Path(__file__).parent / "data"

Split = Literal["train", "calibrate", "test"]
_ALWAYS_TRAIN = "* "


@dataclass(frozen=True)
class Act:
    """Something that a user can ask for, the effects that do it, and ways to ask or only seem to."""

    name: str
    family: str
    effects: Sequence[Mapping[str, Any]]
    covers: Sequence[str]
    unsure: Sequence[str]
    qualifiers: Sequence[str]
    assumes: Sequence[str]
    orders: Sequence[str]
    hints: Sequence[str]
    near_misses: Sequence[str]


@dataclass(frozen=True)
class Topic:
    files: Sequence[str]
    requests: Sequence[str]


class Corpus:
    """The phrasings of one split. Targets, qualifiers and effects are common to all splits."""

    def __init__(self, split: Split) -> None:
        self.split = split
        names, frames = _read(DATA / "names.yaml"), _read(DATA / "frames.yaml")
        self.words: list[str] = names["words"].split()
        self.pools: Mapping[str, Any] = names["pools"]
        self.qualifiers: Mapping[str, Any] = frames.pop("qualifiers")
        self.frames = {name: self._own(text.splitlines()) for name, text in frames.items()}
        self.talk = {name: self._own(text.splitlines()) for name, text in _read(DATA / "talk.yaml").items()}
        self.topics = [Topic(row["files"], self._own(row["requests"])) for row in _read(DATA / "topics.yaml").values()]
        self.acts = {
            name: self._act(name, path.stem, entry)
            for path in sorted(DATA.glob("acts/*.yaml"))
            for name, entry in _read(path).items()
        }

    def phrasings(self) -> set[str]:
        groups = [*self.frames.values(), *self.talk.values(), *(topic.requests for topic in self.topics)]
        groups += [[*act.orders, *act.hints, *act.near_misses] for act in self.acts.values()]
        return {line for group in groups for line in group}

    def _act(self, name: str, family: str, entry: Mapping[str, Any]) -> Act:
        links = (entry.get(key, ()) for key in ("covers", "unsure", "qualifiers", "assumes"))
        lines = (self._own(entry[key].splitlines()) for key in ("orders", "hints", "not"))
        return Act(name, family, [row | {"act": name} for row in entry["effects"]], *links, *lines)

    def _own(self, lines: Sequence[str]) -> list[str]:
        return [line.removeprefix(_ALWAYS_TRAIN) for line in lines if split_of(line) == self.split]


def split_of(line: str) -> Split:
    """By the text alone, so a phrasing that stands under several acts is in one split, and stays there."""
    share = zlib.crc32(line.lower().encode()) % 100
    return "train" if share < 80 or line.startswith(_ALWAYS_TRAIN) else "calibrate" if share < 88 else "test"


def _read(path: Path) -> Any:
    return yaml.safe_load(path.read_bytes())
