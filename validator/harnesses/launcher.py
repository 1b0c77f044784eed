"""The command that a harness runs, and the small file that ties it to this installation."""

import shlex
import sys

from ..config.files import write_atomically
from ..config.folders import HOOKS, LAUNCHER, Folders

TIMEOUT_SECONDS = 20  # what the harness grants a hook. hooks/client.py stays inside it
SCOPE_VARIABLE = "REMIT_HOOK_SCOPE"  # tells two hooks apart, where a harness runs both the user's and the project's


def hook_command(harness: str, *options: str, managed: bool = False) -> str:
    """The same on every machine and in every release: a team can commit it, and an upgrade changes nothing.

    Where remit is not installed it does nothing. The launcher is sourced, which saves starting a second shell.
    It sets no variable of its own, since Gemini CLI fills in variables from its environment first.
    """
    launcher = f'"{Folders.of().managed_launcher}"' if managed else f'"$HOME/{LAUNCHER}"'
    return f"[ ! -r {launcher} ] || {{ set -- {shlex.join([harness, *options])}; . {launcher}; }}"


def is_hook_command(command: object) -> bool:
    launchers = (f"$HOME/{LAUNCHER}", str(Folders.of().managed_launcher))
    return isinstance(command, str) and any(launcher in command for launcher in launchers)


def launcher_text() -> str:
    """`-X utf8` spares Python the look at the locale."""
    python, client = shlex.quote(sys.executable), shlex.quote(str(HOOKS / "client.py"))
    return (
        "# Written by `remit init`. Python exits with 2 for a missing script, which a harness takes for a refusal.\n"
        f'[ -x {python} ] && [ -r {client} ] && exec {python} -I -S -X utf8 {client} "$@"\n'
        """echo '{"systemMessage": "remit is off: it was moved or removed. Run `remit init` again."}'\n"""
    )


def write_launcher(folders: Folders) -> None:
    write_atomically(folders.launcher, launcher_text(), 0o644)


def write_managed_launcher(folders: Folders) -> None:
    """One for all users, who then need no `remit init` of their own."""
    write_atomically(folders.managed_launcher, f"export {SCOPE_VARIABLE}=managed\n{launcher_text()}", 0o644)
