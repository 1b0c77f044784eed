"""remit trust"""

import os
from pathlib import Path

import click

from ..config.folders import PROJECT_PACKS, Folders
from ..config.settings import PROJECT_FILE
from ..config.setup import Setups, pack_files
from ..config.trust import Trust
from ..errors import DocumentError
from ..harnesses.registry import HARNESSES
from .context import audit, current_project
from .instruction_files import instruction_files
from .output import say


@click.command()
@click.argument("files", nargs=-1, type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--remove", is_flag=True, help="Take the trust back.")
def trust(files: tuple[Path, ...], remove: bool) -> None:
    """Let this project's configuration, instruction files and slash commands grant, as they stand now.

    Until then they can only forbid. An edit ends a file's trust, but a pack's stops outlast it.
    FILES narrows it, or names your own files.

    \b
    Examples:
      remit trust
      remit trust ~/.claude/CLAUDE.md
    """
    folders, root = Folders.of(), current_project()
    setup = Setups(folders).of(str(root))
    paths = [Path(os.path.abspath(file)) for file in files] or _project_files(root)
    gone = [] if files else [path for path in Trust(folders).packs_in(root / PROJECT_PACKS) if not path.exists()]
    if remove:
        Trust(folders, root).remove(paths)
    elif setup.problem:
        raise DocumentError(setup.problem)
    else:
        Trust(folders).add(paths)
    for path in paths:
        audit("trust.remove" if remove else "trust", str(path), root=root if path.is_relative_to(root) else None)
        say(f"{'no longer trusted' if remove else 'trusted'}: {path}")
    for path in gone:
        Trust(folders).remove([path])
        audit("trust.remove", str(path), root=root)
        say(f"gone, and no longer in force: {path}")
    if not paths and not gone:
        say(f"{root} has no file to trust.")


def _project_files(root: Path) -> list[Path]:
    paths = [root / PROJECT_FILE, *pack_files(root / PROJECT_PACKS)]
    paths += [path for path in instruction_files(root).paths if path.is_relative_to(root)]
    for harness in HARNESSES.values():
        paths += harness.settings_files(root) + harness.command_files(root)
    return [path for path in paths if path.is_file()]
