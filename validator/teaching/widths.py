"""From one effect to a policy that a pack could hold, at each width that is offered."""

import re
from collections.abc import Iterable
from dataclasses import replace
from typing import Any, Literal

from ..config.builtin import builtin_documents
from ..config.setup import catalogue
from ..effects.catalogue import Tier
from ..effects.effect import Effect, Target
from ..effects.names import Family, Kind, Trait
from ..effects.packs.patterns import WordPattern
from ..effects.reading import UNREADABLE
from ..errors import RemitError
from ..policy.targets import is_on_database, own_targets, places_of
from ..policy.user_rules import action_of
from ..store.redaction import redact

# target: this act on these targets. command: this subcommand, on any. program: this kind of act by this program.
# local: this kind of act on anything that is on this machine.
Width = Literal["target", "command", "program", "local"]
PolicyEntry = dict[str, Any]

_ID_LENGTH = 60
_NOT_LITERAL = re.compile(r"[*?\[\\]|[\x00-\x1f]|^[!#]|^/.*/$| $")


class WidthError(RemitError):
    """No rule of this width would be true to the effect."""


def allowing(effect: Effect, width: Width, root: str) -> PolicyEntry:
    """It never takes in a graver form, another place or production."""
    known = catalogue()
    tier = known.tier(effect)
    if tier == Tier.NEVER:
        raise WidthError("remit never allows this")
    if Trait.PRODUCTION in effect.traits:
        raise WidthError("this is in production; to allow it for good, write the policy yourself")
    if known.kind(effect.kind).carries_command:
        raise WidthError("it can carry any command elsewhere; `--for project` allows this one")
    if effect.rule == UNREADABLE:
        raise WidthError("remit could not read it, so a rule would allow all else that it can't read")
    if effect.kind == Kind.UNKNOWN and width != "program" and _runs_anything(effect):
        raise WidthError("it would allow anything that this program runs")
    if width == "local" and Trait.LOCAL not in effect.traits:
        raise WidthError("this is not known to be a database or service on this machine")
    if width in ("command", "program") and (tier == Tier.LOSS or effect.kind.startswith(Family.FILE)):
        what = "a loss" if tier == Tier.LOSS else "a file"
        raise WidthError(f"{what} is allowed by its target, never by the program")
    needed = (one for one in effect.traits & known.mild if one == Trait.LOCAL or _lowers(one, effect))
    limits = {"traits": sorted(needed), "at-most": sorted(effect.traits - known.mild)}
    if not limits["traits"]:
        del limits["traits"]
    if width != "local":
        limits["places"] = [_literal(place, root) for place in places_of(effect)]
    return _entry("allow", effect, width, root, limits)


def stopping(effect: Effect, width: Width, root: str, verdict: str = "deny") -> PolicyEntry:
    """A rule made from a forced push stops only forced ones. It holds in every place."""
    graver = sorted(effect.traits - catalogue().mild - {Trait.UNSAVED, Trait.REPLACE})
    return _entry(verdict, effect, width, root, {"traits": graver} if graver else {})


def distinct(policies: Iterable[PolicyEntry]) -> list[PolicyEntry]:
    return list({repr(policy): policy for policy in policies}.values())


def name_of(*words: str) -> str:
    return "-".join(re.findall(r"[a-z0-9]+", " ".join(words).lower()))[:_ID_LENGTH].rstrip("-")


def _entry(verdict: str, effect: Effect, width: Width, root: str, limits: PolicyEntry) -> PolicyEntry:
    entry: PolicyEntry = {"effect": str(effect.kind)}
    named = own_targets(effect)
    if verdict != "allow" and any(one.type == "resource" for one in named):
        named = [one for one in named if one.type != "host"]  # one name is enough to stop a call
    # It makes no odds which tool writes a file or a database. Other kinds hold many acts.
    any_tool = bool(named) and (effect.kind.startswith(Family.FILE) or is_on_database(effect))
    if width == "program":
        program = _action(effect).split()[0]
        entry["action"] = [program, f"{program} *"]
    elif width == "command" or (width == "target" and not any_tool):
        entry["action"] = _action(effect)
    if width == "target" and (named or verdict == "allow"):
        entry["targets"] = [_literal(target, root) for target in named]
    last = [one.rpartition("/")[2] for one in entry.get("targets", ())[-1:]]
    words = [entry["action"][0]] if width == "program" else [] if width == "target" and last else [effect.action]
    name = name_of(verdict, effect.kind, *(["local"] if width == "local" else [*words, *last]))
    plain = {key: list(map(str, names)) for key, names in limits.items()}
    return {"id": name, "verdict": verdict, **entry, **plain}


def _runs_anything(effect: Effect) -> bool:
    pattern = WordPattern(builtin_documents()["teaching"]["run-anything"])
    programs = [*effect.action.split()[:1], *effect.names("program")]
    return any(pattern.matches(name.rpartition("/")[2]) for name in programs)


def _lowers(trait: str, effect: Effect) -> bool:
    return catalogue().tier(replace(effect, traits=effect.traits - {trait})) > catalogue().tier(effect)


def _action(effect: Effect) -> str:
    if not effect.action.strip():
        raise WidthError("remit could not tell which program does it")
    return _literal(Target("program", action_of(effect)), "")


def _literal(target: Target, root: str) -> str:
    """A pattern for this name alone. A path with no slash would match in every folder, so it stays absolute."""
    name = target.name
    if not target.resolved:
        raise WidthError(f"{name} is only known when the call runs")
    if not name or _NOT_LITERAL.search(name) or redact(name) != name or (target.type != "path" and name == "local"):
        raise WidthError(f"{name!r} can't stand in a rule as it is")
    inner = name.removeprefix(root + "/")
    return inner if target.type == "path" and "/" in inner and not _NOT_LITERAL.search(inner) else name
