"""From a call's effects to all that it puts at risk on this machine."""

from collections.abc import Sequence
from typing import NamedTuple

from ..config.setup import catalogue
from ..effects.effect import NOT_HERE, Effect
from ..effects.names import Kind, Trait
from ..facts.records import Record
from .at_risk import AtRisk
from .file_risks import add_databases, add_deleted, add_overwritten, add_written, paths_of
from .git_risks import add_git_losses, may_lose
from .snapshot import Occasion


class RisksFound(NamedTuple):
    occasion: Occasion
    covered: list[Effect]  # those whose losses were looked for


def may_destroy(effect: Effect) -> bool:
    local = effect.traits.isdisjoint(NOT_HERE)
    return local and bool(catalogue().kind(effect.kind).undo_saves or may_lose(effect))


def gather(risk: AtRisk, call: Sequence[Effect], losses: Sequence[Effect], records: Sequence[Record]) -> RisksFound:
    """`losses` are the effects of that tier, and `records` what the call will leave in the history."""
    effects = list(filter(may_destroy, call))
    moves = [one for one in effects if one.kind == Kind.FILE_DELETE and Trait.MOVED in one.traits]
    found: list[tuple[Effect, Occasion | None]] = []
    for effect in effects:
        occasion: Occasion | None = "loss"
        with risk.trying(next(iter(effect.names("path")), "")):
            if effect.kind == Kind.FILE_WRITE and effect in losses:
                occasion = add_written(risk, effect)
            else:
                occasion = None if effect in moves else _add(risk, effect, call, records)
        found.append((effect, occasion))
    occasions = {occasion for _, occasion in found}
    # A move destroys nothing, unless the call goes on to delete, or an undo puts back what the move replaced.
    if risk or any(one.kind == Kind.FILE_DELETE and one not in moves for one in effects):
        with risk.trying(""):
            moved = [path for effect in moves for path in paths_of(risk, effect, follow=False)]
            risk.add_trees([*moved, *risk.incidental])
    return RisksFound("loss" if "loss" in occasions else "change", [effect for effect, occasion in found if occasion])


def _add(risk: AtRisk, effect: Effect, call: Sequence[Effect], records: Sequence[Record]) -> Occasion | None:
    if effect.kind == Kind.FILE_DELETE:
        return add_deleted(risk, effect)
    if effect.kind == Kind.FILE_WRITE:
        return add_overwritten(risk, effect, records)
    if catalogue().kind(effect.kind).undo_saves == "database":
        return add_databases(risk, effect)
    return add_git_losses(risk, effect, call)
