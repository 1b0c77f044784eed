"""remit rules"""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import click

from ..config.documents import Document, read_text
from ..config.folders import PROJECT_PACKS, RULES, Folders
from ..config.settings import load_settings
from ..config.setup import builtin_packs, catalogue, load_pack, pack_files
from ..effects.effect import Call
from ..effects.packs.check import Problem, check_pack
from ..effects.packs.index import Packs
from ..effects.packs.patterns import listed
from ..effects.packs.reference import rule_rows
from ..errors import DocumentError
from ..policy.user_rules import UserRules
from ..teaching.production import open_to_production
from .context import current_project, effects_in
from .output import coloured, json_option, print_json, print_table, say
from .teach import import_rules, suggest


@click.group()
def rules() -> None:
    """List and check rule packs, and make rules from what you approve.

    \b
    Examples:
      remit rules list git
      remit rules check ~/.config/remit/packs/ours.yaml
      remit rules suggest --transcripts
    """


rules.add_command(suggest)
rules.add_command(import_rules)


@rules.command("list")
@click.argument("pack", required=False)
@json_option
def list_rules(pack: str | None, as_json: bool) -> None:
    """List the rules of one pack, by its name or file, or of all."""
    packs = [] if pack else _builtin()
    packs += [(path.stem, load_pack(path, read_text(path)).data) for path in ([_find(pack)] if pack else _own_packs())]
    rows = [(name, *row) for name, data in packs for row in rule_rows(data)]
    if as_json:
        print_json([dict(zip(("pack", "id", "matches", "effects"), row, strict=True)) for row in rows])
    else:
        print_table(["pack", "rule", "matches", "effects"], rows)


@rules.command("check")
@click.argument("pack", required=False)
def check_rules(pack: str | None) -> None:
    """Check a pack, or a folder of them, and run the examples. With no PACK, all that count here."""
    paths, failed = (pack_files(Path(pack)) or [_find(pack)]) if pack else _own_packs(), False
    for path in paths:
        try:
            document = load_pack(path, read_text(path))
            errors = [document.error(*problem) for problem in _problems(document)]
        except DocumentError as error:
            errors = [error]
        for problem in errors:
            say(coloured("problem"), problem)
        if not errors:
            for warning in open_to_production(document.data):
                say(coloured("warning"), document.error(*warning))
            say(coloured("ok"), f"{path}: {len(rule_rows(document.data))} rules")
        failed |= bool(errors)
    if not paths:
        say(f"There is no pack in {Folders.of().config / 'packs'} or {PROJECT_PACKS}.")
    raise SystemExit(failed)


def _problems(document: Document) -> Iterator[Problem]:
    """A policy's examples are read in the project, since its paths are relative to it."""
    yield from check_pack(document.data, builtin_packs(), catalogue())
    root = str(current_project())
    packs = Packs(builtin_packs().builtin, [document.data], load_settings(Folders.of(), Path(root)).environments)
    for number, policy in enumerate(document.data.get("policies", ())):
        alone = UserRules(catalogue(), root, str(Folders.of().home), [{"policies": [{**policy, "project": root}]}])
        for key in ("match", "no_match"):
            for command in listed(policy.get(key)):
                effects = effects_in(Path(root), packs, Call("Bash", {"command": command}, root))
                if any(map(alone.policy, effects)) != (key == "match"):
                    read = "; ".join(f"{one.kind} {' '.join(one.names())}".strip() for one in effects)
                    must = "must" if key == "match" else "must not"
                    yield Problem(["policies", number, key], f"`{command}` {must} match, and is read as {read}")


def _builtin() -> list[tuple[str, Mapping[str, Any]]]:
    return [(name[6:], data) for name, data in builtin_packs().builtin.items() if name.startswith("packs/")]


def _own_packs() -> list[Path]:
    places = (Folders.of().managed / "packs", Folders.of().config / "packs", current_project() / PROJECT_PACKS)
    return [path for folder in places for path in pack_files(folder)]


def _find(pack: str) -> Path:
    named = (path for path in [*_own_packs(), *pack_files(RULES / "packs")] if path.stem == pack)
    return Path(pack) if Path(pack).is_file() else next(named, Path(pack))
