"""For a harness that loads a file which is all remit's: a plugin, an extension, or a file of hooks."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from ..config.documents import read_text
from ..config.files import write_atomically
from ..errors import DocumentError
from .harness import HookChange, Installation
from .launcher import hook_command


@dataclass(frozen=True)
class OwnFile:
    harness: str
    what: str  # as in "this is not remit's plugin"
    path: Callable[[Installation], Path]
    recognises: Callable[[str], bool]  # by its text, whichever release wrote it

    def installed(self, installation: Installation) -> list[str]:
        path = self.path(installation)
        command = hook_command(self.harness, managed=installation.scope == "managed")
        return [command] if path.exists() and self.recognises(read_text(path)) else []

    def write(self, installation: Installation, text: str) -> bool:
        """Whether that changed anything. Someone else's file of the same name is never replaced."""
        path = self.path(installation)
        if path.exists() and not self.installed(installation):
            raise DocumentError(f"{path}: this is not remit's {self.what}; move it away, and run `remit init` again")
        if path.exists() and read_text(path) == text:
            return False
        write_atomically(installation.real(path), text, 0o644)
        return True

    def uninstall(self, installation: Installation) -> HookChange:
        path = self.path(installation)
        if not self.installed(installation):
            return HookChange(path, False)
        (installation.real(path.parent) / path.name).unlink()
        with suppress(OSError):
            path.parent.rmdir()
            path.parent.parent.rmdir()
        return HookChange(path, True)
