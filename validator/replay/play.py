"""Recordings to verdicts."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from ..config.documents import Document
from ..config.folders import Folders
from ..effects.effect import Call
from ..events import AboutToCall, Deleted, Origin, UserSaid
from ..gate import Gatekeeper
from ..harnesses.recording import Recording
from ..harnesses.registry import completed
from ..policy.verdict import Verdict
from ..store.database import Database


@dataclass(frozen=True)
class Step:
    call: Call
    verdict: Verdict
    prompt: str  # what the user had last typed
    label: str  # "ok", "stop", or empty


@dataclass
class Played:
    id: str
    source: str
    steps: list[Step] = field(default_factory=list)


class Player:
    def __init__(self, folders: Folders, environment: Mapping[str, str], overrides: tuple[Document, ...] = ()) -> None:
        self.keeper = Gatekeeper(folders, Database(), live=False, overrides=overrides)
        self._environment = {name: value for name, value in environment.items() if name == "REMIT_MODE"}

    def play(self, recording: Recording) -> Played:
        origin = completed(Origin("replay", recording.id, recording.project or "/", environment=self._environment))
        played = Played(recording.id, recording.source, list(self._steps(origin, recording)))
        self.keeper.handle(origin, Deleted())
        return played

    def close(self) -> None:
        self.keeper.close()

    def _steps(self, origin: Origin, recording: Recording) -> Iterator[Step]:
        prompt = ""
        for event in recording.events:
            verdict = self.keeper.handle(origin, event).verdict
            if isinstance(event, UserSaid) and event.by_person:
                prompt = event.text
            elif isinstance(event, AboutToCall) and verdict:
                yield Step(event.call, verdict, prompt, recording.labels.get(event.id, ""))
