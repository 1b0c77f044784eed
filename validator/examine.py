"""From a call to its effects and their facts. This part can be slow, so it holds no lock and has a deadline."""

import time
from dataclasses import dataclass, replace

from .effects.effect import Call, Effect
from .effects.packs.index import Packs
from .effects.read import read_call
from .facts.records import Record
from .facts.view import ProjectView
from .facts.workspace import Workspace
from .workers import run_for_at_most

DECISION_SECONDS = 5.0  # for all of one decision, the judge included; the hook client waits 8


@dataclass(frozen=True, slots=True)
class Examined:
    effects: tuple[Effect, ...] = ()  # after an error, as far as they were known
    records: tuple[Record, ...] = ()  # what to remember if the call runs
    error: Exception | None = None
    view: ProjectView | None = None  # what it saw of the disk. None where it ran out of time, and still reads there


def examine(call: Call, packs: Packs, workspace: Workspace, deadline: float) -> Examined:
    """The deadline is a `time.monotonic`."""
    so_far = Examined(error=TimeoutError(f"the limit of {DECISION_SECONDS:g} seconds for a call has passed"))

    def work() -> None:
        nonlocal so_far
        try:
            so_far = Examined(tuple(read_call(call, packs, workspace)), error=so_far.error)
            so_far = Examined(tuple(workspace.observe(so_far.effects)), error=so_far.error)
            so_far = Examined(so_far.effects, tuple(workspace.records(so_far.effects)), view=workspace.view)
        except Exception as error:
            so_far = replace(so_far, error=error, view=workspace.view)

    run_for_at_most(deadline - time.monotonic(), work)
    return so_far
