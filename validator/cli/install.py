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
from ..config.castlegate import BLOCK, castlegate_files, read_block
from ..config.documents import read_text
from ..config.edit import set_setting, set_user_setting
from ..config.files import inside
from ..config.folders import Folders
from ..config.settings import PROJECT_FILE, load_settings, setting_schemas
from ..config.trust import Trust
from ..errors import RemitError
from ..harnesses import codex, opencode
from ..harnesses.harness import Installation, Scope
from ..harnesses.launcher import write_launcher
from ..harnesses.registry import HARNESSES
from ..store.redaction import one_line
from .context import current_project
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
@click.option(
    "--understanding",
    type=click.Choice(setting_schemas()["understanding"]["enum"]),
    help="When the agent must say what it understood before it changes anything.",
)
@click.option(
    "--approve-prompts",
    is_flag=True,
    help="In Codex and opencode, answer the agent's own permission prompt for a call that remit allows. "
    "That can let a call out of Codex's sandbox, or past your own `ask` rule in opencode.",
)
def init(targets: tuple[str, ...], scope: Scope, understanding: str | None, approve_prompts: bool) -> None:
    """Add remit's hooks to an agent's settings.

    \b
    Examples:
      remit init
      remit init --target codex --scope user
      remit init --target opencode --understanding risky
    """
    site = Installation(scope, Path.cwd(), Folders.of(), os.environ, approve_prompts)
    names = targets or [name for name, harness in HARNESSES.items() if shutil.which(harness.PROGRAM)]
    if not names:
        raise RemitError(f"found no coding agent on PATH; name one with --target {'|'.join(HARNESSES)}")
    if approve_prompts and not {codex.NAME, opencode.NAME} & set(names):
        raise click.UsageError("--approve-prompts is only for --target codex and --target opencode")
    if understanding:
        _set_understanding(site, understanding)
    write_launcher(site.folders)
    load_through_cache(site.folders)  # so that the first hook is as quick as later cold starts
    for name in names:
        change = HARNESSES[name].install(site)
        say(f"{name}: {'added remit to' if change.changed else 'remit is already in'} {change.path}")
        for line in change.advice.splitlines():
            say(f"  {line}")
    root = current_project()
    if scope == "project" and site.project != root:
        say(f"This is for agents that start in {site.project}. For the whole project, run `remit init` in {root}.")
    if opencode.NAME in names:
        _offer_trust(site.folders, root)


@click.command()
@target_option
@scope_option
def uninstall(targets: tuple[str, ...], scope: Scope) -> None:
    """Take remit's hooks out of an agent's settings, and nothing else."""
    site = Installation(scope, Path.cwd(), Folders.of(), os.environ)
    other = replace(site, scope="user" if scope == "project" else "project")
    for name in targets or HARNESSES:
        change = HARNESSES[name].uninstall(site)
        say(f"{name}: {'removed remit from' if change.changed else 'remit is not in'} {change.path}")
        with suppress(RemitError):
            if HARNESSES[name].installed(other):
                say(f"  It is still in the {other.scope}'s settings: run `remit uninstall --scope {other.scope}`.")


def _set_understanding(site: Installation, value: str) -> None:
    folders, root = site.folders, current_project()
    path = folders.settings if site.scope == "user" else root / PROJECT_FILE
    if site.scope == "user":
        set_user_setting(folders, "understanding", value)
    else:
        # The user has just chosen this value. Whatever else stands in the file needs their trust as before.
        vouched = not path.exists() or Trust(folders).holds(path, read_text(path))
        set_setting(inside(root, path), "understanding", value)
        if vouched:
            Trust(folders).add([path])
    say(f"understanding: set to {value} in {path}")
    if (actual := load_settings(folders, root).understanding) != value:
        fix = f"the project's own settings say {actual}" if site.scope == "user" else "run `remit trust`"
        say(f"  That does not count here yet: {fix}.")


def _offer_trust(folders: Folders, root: Path) -> None:
    """A project's castlegate block can only tighten until the user has seen what it loosens."""
    for path in castlegate_files(root):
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
