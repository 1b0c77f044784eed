"""Where remit's own files are."""

import os
import sys
from collections.abc import Mapping
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path

PACKAGE = Path(__file__).parent.parent
RULES = Path(str(files("remit.rules")))
HOOKS = Path(str(files("remit.hooks")))
MODELS = Path(str(files("remit.models")))

MANAGED = Path("/Library/Application Support/remit" if sys.platform == "darwin" else "/etc/remit")
PROJECT_PACKS = ".remit/packs"
LAUNCHER = ".local/share/remit/hook.sh"  # below the home folder. Installed hook commands name it, so it never moves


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
            return (Path(value) if value.startswith("/") else home / default) / "remit"

        return cls(home, base("XDG_CONFIG_HOME", ".config"), base("XDG_STATE_HOME", ".local/state"))

    @property
    def settings(self) -> Path:
        return self.config / "config.yaml"

    @property
    def managed(self) -> Path:
        """No variable moves it, since a user sets those."""
        return MANAGED

    @property
    def managed_settings(self) -> Path:
        return self.managed / "config.yaml"

    @property
    def managed_launcher(self) -> Path:
        return self.managed / "hook.sh"

    @property
    def remembered(self) -> Path:
        return self.config / "remembered.yaml"

    @property
    def database(self) -> Path:
        return self.state / "remit.db"

    @property
    def undo(self) -> Path:
        return self.state / "undo"

    @property
    def launcher(self) -> Path:
        return self.home / LAUNCHER

    def own_paths(self) -> list[str]:
        """What an agent must not change."""
        kept = (self.config, self.state, self.launcher.parent, self.managed)
        return [str(path) for path in (*kept, PACKAGE, RULES, HOOKS, MODELS)]

    def make_state(self) -> None:
        """Make the state folder, closed to other users: it holds prompts and the service's socket."""
        self.state.mkdir(mode=0o700, parents=True, exist_ok=True)
        found = self.state.stat()
        if found.st_uid != os.getuid():
            raise PermissionError(f"{self.state} belongs to another user")
        if found.st_mode & 0o077:
            self.state.chmod(found.st_mode & 0o700)
