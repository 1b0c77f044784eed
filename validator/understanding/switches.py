"""The UNDERSTANDING_GATE_* variables, and the pause file that one of them names."""

import time
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Literal

from .exports import read_json
from .report import MODES

SHORTEST_FORCE_REASON = 10

# "endless": the file gives no usable end, which is more likely a slip than a choice.
Pause = Literal["", "paused", "endless"]


@dataclass(frozen=True, slots=True)
class Switches:
    environment: Mapping[str, str]
    cwd: str  # what a relative path starts from

    @property
    def disabled(self) -> bool:
        return self._is_on("DISABLE")

    @property
    def forced(self) -> bool:
        return self._is_on("FORCE")

    @property
    def force_reason(self) -> str:
        """Empty where it is too short to count."""
        reason = self._value("FORCE_REASON")
        return reason if len(reason) >= SHORTEST_FORCE_REASON else ""

    @property
    def mode(self) -> str:
        mode = self._value("MODE").lower()
        return mode if mode in MODES else ""

    @property
    def task(self) -> str:
        return self._value("TASK_ID")

    @property
    def report_folder(self) -> Path | None:
        return self._path("REPORT_DIR")

    def pause(self) -> Pause:
        path = self._path("PAUSE_FILE")
        sentinel = read_json(path) if path else None
        if not isinstance(sentinel, dict) or not isinstance(sentinel.get("pausedAt"), str) or not sentinel["pausedAt"]:
            return ""
        if "expiresAt" not in sentinel:
            return "endless"
        if (end := sentinel["expiresAt"]) is None:
            return "paused"
        if not isinstance(end, str) or not end:
            return ""
        seconds = _seconds(end)
        return "endless" if seconds is None else "paused" if seconds > time.time() else ""

    def _value(self, name: str) -> str:
        return self.environment.get(f"UNDERSTANDING_GATE_{name}", "").strip()

    def _is_on(self, name: str) -> bool:
        return self._value(name).lower() in ("1", "true", "yes", "on")

    def _path(self, name: str) -> Path | None:
        return Path(self.cwd).resolve() / value if (value := self._value(name)) else None


def _seconds(date: str) -> float | None:
    """ISO 8601, or what `date -R` prints."""
    from email.utils import parsedate_to_datetime  # slow to import

    for parse in (datetime.fromisoformat, parsedate_to_datetime):
        with suppress(ValueError, OverflowError):
            return parse(date.strip()).timestamp()
    return None
