"""Where remit's own files are."""

import os
from collections.abc import Mapping
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path

RULES = Path(str(files("remit.rules")))
HOOKS = Path(str(files("remit.hooks")))
MODELS = Path(str(files("remit.models")))


@dataclass(frozen=True)
class Folders:
    """One user's folders. They follow XDG on macOS too, because the hook client must find them with no imports."""

    home: Path
    config: Path
    state: Path

    @classmethod
    def of(cls, environment: Mapping[str, str] = os.environ) -> "Folders":
        home = Path(environment.get("HOME") or Path.home())

        def base(variable: str, default: str) -> Path:
            value = environment.get(variable, "")
            return Path(value) if value.startswith("/") else home / default

        return cls(home, base("XDG_CONFIG_HOME", ".config") / "remit", base("XDG_STATE_HOME", ".local/state") / "remit")
