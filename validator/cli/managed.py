"""remit init --scope managed, remit uninstall --scope managed"""

import os
import sys
from collections.abc import Sequence
from pathlib import Path

from ..config import managed
from ..config.folders import HOOKS
from ..errors import RemitError
from ..harnesses.harness import Harness, Installation
from ..harnesses.launcher import write_managed_launcher
from ..harnesses.registry import HARNESSES
from .output import say


def install_for_all(installation: Installation, targets: Sequence[str]) -> None:
    harnesses, folders = _harnesses(targets), installation.folders
    _require_open(Path(sys.executable), Path(sys.executable).resolve(), HOOKS / "client.py")
    if (HOOKS / "client.py").stat().st_uid != managed.OWNER:
        say(f"Root does not own {HOOKS.parent}. Whoever does can change what every user's hooks run.")
    mask = os.umask(0o022)  # every user must be able to read what is written here
    try:
        (folders.managed / "packs").mkdir(parents=True, exist_ok=True)
        write_managed_launcher(folders)
        for harness in harnesses:
            change = harness.install(installation)
            say(f"{harness.name}: {'added remit to' if change.changed else 'remit is already in'} {change.path}")
    finally:
        os.umask(mask)
    say(f"Settings go in {folders.managed_settings}, and packs in {folders.managed / 'packs'}.")


def uninstall_for_all(installation: Installation, targets: Sequence[str]) -> None:
    for harness in _harnesses(targets):
        change = harness.uninstall(installation)
        say(f"{harness.name}: {'removed remit from' if change.changed else 'remit is not in'} {change.path}")


def _harnesses(targets: Sequence[str]) -> list[Harness]:
    """With none named, each that can be managed, since root's PATH says nothing of what users run."""
    for name in targets:
        if not HARNESSES[name].manageable:
            raise RemitError(
                f"remit knows no managed place for the hooks of {name}. Each user runs "
                f"`remit init --target {name} --scope user`, and the managed settings and packs then hold there too"
            )
    if os.geteuid() != managed.OWNER:
        raise RemitError("--scope managed is for every user of this machine: run it with sudo")
    return [HARNESSES[name] for name in targets or HARNESSES if HARNESSES[name].manageable]


def _require_open(*files: Path) -> None:
    """`sudo pipx install` puts remit in root's home folder, where the hooks would do nothing for anyone else."""
    for folder in (folder for file in files for folder in file.parents):
        if not folder.stat().st_mode & 0o001:
            raise RemitError(f"other users can't enter {folder}, so their hooks would not run; install remit elsewhere")
