"""Of what a call would do in the wrong folder, after a failed `cd`, keeps what would do harm there."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ..effects.catalogue import Tier
from ..effects.effect import NOT_HERE, Effect, Target
from ..effects.names import Detail, Family, Kind, Trait
from . import files
from .places import is_pattern
from .view import ProjectView

_NOTE = "if an earlier step fails, it runs in the wrong folder"


def meets_something(view: ProjectView, effect: Effect) -> Effect | None:
    """The effect without the paths that the wrong folder does not have. None where nothing is left of it."""
    if Detail.ASTRAY not in effect.details or effect.traits & NOT_HERE:
        return effect
    if effect.kind == Kind.GIT_DELETE_BRANCH:
        return effect if any(_may_be_a_ref(view, effect, target) for target in effect.targets) else None
    if not effect.kind.startswith(Family.FILE) or (
        effect.kind == Kind.FILE_WRITE and view.history.moving == effect.step
    ):
        return effect
    targets = tuple(target for target in effect.targets if target.type != "path" or _may_be_there(view, target))
    return replace(effect, targets=targets) if any(target.type == "path" for target in targets) else None


def _may_be_a_ref(view: ProjectView, effect: Effect, target: Target) -> bool:
    repository = view.repository(effect.cwd)
    if not target.resolved or is_pattern(target.name) or repository is None or repository.uses_reftable():
        return True
    return any(repository.has_ref(f"refs/{kind}/{target.name}") for kind in ("heads", "tags"))


def _may_be_there(view: ProjectView, target: Target) -> bool:
    path = view.real(target.name, follow=False)
    if not target.resolved or files.status(path) or view.history.moves_into(path):
        return True
    return is_pattern(path) and view.expand(path) != []


def without_harmless_strays(view: ProjectView, effects: Sequence[Effect]) -> Iterator[Effect]:
    strays = any(Detail.ASTRAY in one.details for one in effects)
    meant = {replace(one, cwd="") for one in effects if strays and Detail.ASTRAY not in one.details}
    for effect in effects:
        if Detail.ASTRAY not in effect.details:
            yield effect
        elif replace(effect, cwd="") not in meant and _matters(view, effect):
            yield replace(effect, note="; ".join(filter(None, [effect.note, _NOTE])))


def _matters(view: ProjectView, effect: Effect) -> bool:
    """A change to files or commits does even as mere work, since the user may have forbidden it."""
    catalogue = view.rules.catalogue
    least = Tier.WORK if catalogue.kind(effect.kind).facts in ("files", "git") else Tier.REACH
    return catalogue.tier(effect) >= least and Trait.GUESS not in effect.traits
