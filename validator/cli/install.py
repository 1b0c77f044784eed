"""remit init, remit uninstall"""

import os
import shutil
from pathlib import Path

import click

from ..config.folders import Folders
from ..errors import RemitError
from ..harnesses.harness import Scope, Site
from ..harnesses.launcher import write_launcher
from ..harnesses.registry import HARNESSES
from .output import say

target_option = click.option(
    "--target", "targets", type=click.Choice(list(HARNESSES)), multiple=True, help="The agent. Default: each one found."
)
scope_option = click.option(
    "--scope",
    type=click.Choice(["project", "user"]),
    default="project",
    show_default=True,
    help="This folder, or all of your projects.",
)


@click.command()
@target_option
@scope_option
def init(targets: tuple[str, ...], scope: Scope) -> None:
    """Add remit's hooks to an agent's settings.

    \b
    Examples:
      remit init --target claude-code
      remit init --target claude-code --scope user
    """
    site = Site(scope, Path.cwd(), Folders.of(), os.environ)
    names = targets or [name for name, harness in HARNESSES.items() if shutil.which(harness.PROGRAM)]
    if not names:
        raise RemitError(f"found no coding agent on PATH; name one with --target {'|'.join(HARNESSES)}")
    for name in names:
        change = HARNESSES[name].install(site)
        write_launcher(site.folders)
        say(f"{name}: {'added remit to' if change.changed else 'remit is already in'} {change.path}")
        if change.advice:
            say(change.advice)


@click.command()
@target_option
@scope_option
def uninstall(targets: tuple[str, ...], scope: Scope) -> None:
    """Take remit's hooks out of an agent's settings, and nothing else."""
    site = Site(scope, Path.cwd(), Folders.of(), os.environ)
    for name in targets or HARNESSES:
        change = HARNESSES[name].uninstall(site)
        say(f"{name}: {'removed remit from' if change.changed else 'remit is not in'} {change.path}")
