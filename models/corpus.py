"""Reads the phrasings in data/acts/, and the frames and names that go with them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

DATA = Path(__file__).parent / "data"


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
    def __init__(self) -> None:
        names, frames = _read(DATA / "names.yaml"), _read(DATA / "frames.yaml")
        self.words: list[str] = names["words"].split()
        self.pools: Mapping[str, Any] = names["pools"]
        self.qualifiers: Mapping[str, Any] = frames.pop("qualifiers")
        self.frames = {name: text.splitlines() for name, text in frames.items()}
        self.talk: Mapping[str, list[str]] = {
            name: text.splitlines() for name, text in _read(DATA / "talk.yaml").items()
        }
        turns = _read(DATA / "turns.yaml")
        self.conditions: Sequence[Sequence[Sequence[str]]] = turns.pop("conditions")
        self.act_stems: list[str] = turns.pop("acts").split()
        self.signals: list[str] = turns.pop("signals").split()
        self.turns: Mapping[str, list[str]] = {name: text.splitlines() for name, text in turns.items()}
        self.topics = [Topic(row["files"], row["requests"]) for row in _read(DATA / "topics.yaml").values()]
        self.acts = {
            name: self._act(name, path.stem, entry)
            for path in sorted(DATA.glob("acts/*.yaml"))
            for name, entry in _read(path).items()
        }

    def _act(self, name: str, family: str, entry: Mapping[str, Any]) -> Act:
        links = (entry.get(key, ()) for key in ("covers", "unsure", "qualifiers", "assumes"))
        lines = (entry[key].splitlines() for key in ("orders", "hints", "not"))
        return Act(name, family, [row | {"act": name} for row in entry["effects"]], *links, *lines)


def _read(path: Path) -> Any:
    return yaml.safe_load(path.read_bytes())
