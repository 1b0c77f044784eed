"""remit init, remit uninstall"""

import json
import os
import shutil
import sys
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import click

from ..config.builtin import load_through_cache
from ..config.castlegate import BLOCK, read_block
from ..config.documents import read_text
from ..config.edit import set_setting, set_user_setting
from ..config.files import inside
from ..config.folders import Folders
from ..config.settings import PROJECT_FILE, load_settings, setting_schemas
from ..config.trust import Trust
from ..errors import RemitError
from ..harnesses.harness import Installation, Scope
from ..harnesses.launcher import write_launcher
from ..harnesses.refusals import write_refusals
from ..harnesses.registry import HARNESSES
from ..store.redaction import one_line
from .context import current_project
from .instruction_files import say_what_is_enforced
from .managed import install_for_all, uninstall_for_all
from .output import say

_APPROVING = [harness for harness in HARNESSES.values() if harness.approving_risk]

target_option = click.option(
    "--target", "targets", type=click.Choice(list(HARNESSES)), multiple=True, help="The agent. Default: each one found."
)
scope_option = click.option(
    "--scope",
    type=click.Choice(["project", "user", "managed"]),
    default="project",
    show_default=True,
    help="This folder, all of your projects, or (as root) every user of this machine.",
)


@click.command()
@target_option
@scope_option
@click.option(
    "--understanding",
    type=click.Choice(setting_schemas()["understanding"]["enum"]),
    help="When the agent must say what it understood before it changes anything.",
)
@click.option(
    "--approve-prompts",
    is_flag=True,
    help=f"In {' and '.join(one.title for one in _APPROVING)}, answer the agent's own permission prompt for a call "
    f"that remit allows. That can let a call {', or '.join(one.approving_risk for one in _APPROVING)}.",
)
@click.option("--launcher-only", is_flag=True, hidden=True)  # for the plugin, which brings the hooks itself
def init(
    targets: tuple[str, ...], scope: Scope, understanding: str | None, approve_prompts: bool, launcher_only: bool
) -> None:
    """Add remit's hooks to an agent's settings.

    \b
    Examples:
      remit init
      remit init --target codex --scope user
      remit init --target opencode --understanding risky
    """
    installation = Installation(scope, Path.cwd(), Folders.of(), os.environ, approve_prompts)
    if launcher_only:
        _prepare(installation.folders)
        return
    if scope == "managed":
        if understanding or approve_prompts:
            raise click.UsageError(f"with --scope managed, settings go in {installation.folders.managed_settings}")
        install_for_all(installation, targets)
        return
    names = targets or [name for name, harness in HARNESSES.items() if shutil.which(harness.program)]
    if not names:
        raise RemitError(f"found no coding agent on PATH; name one with --target {'|'.join(HARNESSES)}")
    if approve_prompts and not any(HARNESSES[name].approving_risk for name in names):
        only = " and ".join(sorted(f"--target {one.name}" for one in _APPROVING))
        raise click.UsageError(f"--approve-prompts is only for {only}")
    if understanding:
        _set_understanding(installation, understanding)
    _prepare(installation.folders)
    for name in names:
        change = HARNESSES[name].install(installation)
        say(f"{name}: {'added remit to' if change.changed else 'remit is already in'} {change.path}")
        for line in change.advice.splitlines():
            say(f"  {line}")
    root = current_project()
    if scope == "project" and installation.project != root:
        say(f"This is for agents that start in {Path.cwd()}. For the whole project, run `remit init` in {root}.")
    for name in names:
        _offer_trust(installation.folders, root, HARNESSES[name].settings_files(root))
    say_what_is_enforced(root)


@click.command()
@target_option
@scope_option
def uninstall(targets: tuple[str, ...], scope: Scope) -> None:
    """Take remit's hooks out of an agent's settings, and nothing else."""
    installation = Installation(scope, Path.cwd(), Folders.of(), os.environ)
    if scope == "managed":
        uninstall_for_all(installation, targets)
        return
    other = replace(installation, scope="user" if scope == "project" else "project")
    for name in targets or HARNESSES:
        change = HARNESSES[name].uninstall(installation)
        say(f"{name}: {'removed remit from' if change.changed else 'remit is not in'} {change.path}")
        with suppress(RemitError):
            if HARNESSES[name].installed(other):
                say(f"  It is still in the {other.scope}'s settings: run `remit uninstall --scope {other.scope}`.")


def _prepare(folders: Folders) -> None:
    write_launcher(folders)
    write_refusals(folders)
    load_through_cache(folders)  # so that the first hook is as quick as later cold starts


def _set_understanding(installation: Installation, value: str) -> None:
    folders, root = installation.folders, current_project()
    path = folders.settings if installation.scope == "user" else root / PROJECT_FILE
    if installation.scope == "user":
        set_user_setting(folders, "understanding", value)
    else:
        # The user has just chosen this value. Whatever else stands in the file needs their trust as before.
        vouched = not path.exists() or Trust(folders).holds(path, read_text(path))
        set_setting(inside(root, path), "understanding", value)
        if vouched:
            Trust(folders).add([path])
    say(f"understanding: set to {value} in {path}")
    if (actual := load_settings(folders, root).understanding) != value:
        fix = f"the project's own settings say {actual}" if installation.scope == "user" else "run `remit trust`"
        say(f"  That does not count here yet: {fix}.")


def _offer_trust(folders: Folders, root: Path, files: list[Path]) -> None:
    """A project's castlegate block can only tighten until the user has seen what it loosens."""
    for path in files:
        settings = load_settings(folders, root)
        if not (block := read_block(path)) or not any(line.startswith(f"{path}:") for line in settings.ignored):
            continue
        say(f"The {BLOCK} block of {path} waits for your trust, for every agent in this project:")
        for key, value in settings.overlaid(block, from_project=True).values.items():
            if value != settings.values[key] and f"{path}: {key} waits for `remit trust`" in settings.ignored:
                say(f"  {key}: {json.dumps(settings.values[key])} -> {one_line(json.dumps(value))}")
        if sys.stdin.isatty() and click.confirm("Trust it?"):
            Trust(folders).add([path])
        else:
            say(f"Not trusted. To trust it, run `remit trust {os.path.relpath(path)}`.")
