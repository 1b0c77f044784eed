"""Whether remit is on here, for `remit status`."""

import os
import time
from contextlib import suppress
from pathlib import Path
from typing import Literal, NamedTuple, get_args

from ..config.folders import Folders
from ..config.settings import is_unattended
from ..config.setup import Setups
from ..errors import RemitError
from ..harnesses.harness import Harness, Installation, Scope
from ..harnesses.registry import HARNESSES
from ..store.pause import paused_until
from ..store.redaction import one_line


class GateState(NamedTuple):
    name: Literal["off", "shadow", "paused", "broken", "unattended", "on"]
    meaning: str
    harnesses: list[str]  # those that have remit's hooks here
    paused_until: float | None

    @property
    def line(self) -> str:
        end = time.strftime(" until %a %H:%M", time.localtime(self.paused_until)) if self.name == "paused" else ""
        return f"remit: {self.name}{end}"


def gate_state(root: Path) -> GateState:
    """Where several hold, the one that overrides the others."""
    folders = Folders.of()
    setup, until = Setups(folders).of(str(root)), paused_until(folders)
    places = [Installation(scope, at, folders, os.environ) for scope in get_args(Scope) for at in {root, Path.cwd()}]
    hooked = [name for name, harness in HARNESSES.items() if any(_has_hooks(harness, place) for place in places)]
    if not hooked:
        return GateState("off", "No agent has its hooks here; `remit init` adds them.", hooked, until)
    if setup.settings.shadow:
        return GateState("shadow", "It records its verdicts, and acts on none.", hooked, until)
    if until:
        return GateState("paused", "Calls are left to the agent's own permissions.", hooked, until)
    if setup.problem:
        return GateState("broken", one_line(f"It asks about every call: {setup.problem}"), hooked, until)
    if is_unattended(setup.settings, os.environ):
        return GateState("unattended", "A call that needs a yes is held; `remit summary` lists them.", hooked, until)
    return GateState("on", f"It checks the calls of {', '.join(hooked)}.", hooked, until)


def _has_hooks(harness: Harness, installation: Installation) -> bool:
    if not harness.takes(installation):
        return False
    with suppress(RemitError):  # the agent can't read such a file either, and `remit doctor` names it
        return bool(harness.installed(installation)) or harness.by_plugin(installation)
    return False
