"""What the user is told: whether a loss can be undone, and what went missing in a turn."""

from collections.abc import Sequence

from ..effects.effect import Effect
from ..effects.names import Kind, Trait
from ..facts.places import within
from .output import BUILD_OUTPUT
from .snapshot import Gap, SavedContents

_NAMED = 3


def ending(losses: Sequence[Effect], covered: Sequence[Effect], saved: SavedContents, root: str, home: str) -> str:
    """The last sentence of a question. Of the `covered` effects, all is `saved` but for its gaps."""
    # What root changes, the user may not be able to put back.
    beyond = [
        one for one in losses if (one not in covered or Trait.ROOT in one.traits) and one.kind != Kind.UNDO_RESTORE
    ]
    if not beyond and not covered and not saved.gaps:
        return "This can be undone with `remit undo`."  # an undo saves what it replaces
    if len(beyond) == len(losses) and not any(one in covered for one in losses):
        return f"This can't be undone: {saved.gaps[0].why}." if saved.gaps and not covered else "This can't be undone."
    if not saved.items:
        return (
            f"This can't be undone: {_gap(saved.gaps[0], root, home) if saved.gaps else 'remit found nothing to save'}."
        )
    if gaps := [gap for gap in saved.gaps if gap.why != BUILD_OUTPUT]:
        more = f", and {len(gaps) - 1:,} more" if len(gaps) > 1 else ""
        return f"Part of this can't be undone: {_gap(gaps[0], root, home)}{more}."
    if beyond:
        return f"Part of this can't be undone: remit can't take back {beyond[0].action or beyond[0].kind}."
    if any(item.place == "remote" for item in saved.items):
        return "This can be undone: `remit undo` prints the command that puts back the tip as last fetched."
    if saved.gaps:
        return f"This can be undone with `remit undo`, but for build output ({shown(saved.gaps[0].name, root, home)})."
    return "This can be undone with `remit undo`."


def loss_notice(losses: Sequence[tuple[int, Sequence[str]]], root: str, home: str) -> str:
    if not losses:
        return ""
    names = [shown(path, root, home) for _, paths in losses for path in paths]
    more = f" and {len(names) - _NAMED:,} more" if len(names) > _NAMED else ""
    commands = " and ".join(f"`remit undo {decision}`" for decision in dict.fromkeys(one for one, _ in losses))
    return (
        f"remit: unsaved work went missing in this turn: {', '.join(names[:_NAMED])}{more}. To get it back: {commands}."
    )


def shown(path: str, root: str, home: str) -> str:
    if within(path, root):
        return path[len(root) :].lstrip("/") or "."
    return "~" + path[len(home) :] if within(path, home) and home != "/" else path


def _gap(gap: Gap, root: str, home: str) -> str:
    return f"no copy of {shown(gap.name, root, home)} ({gap.why})" if gap.name else gap.why
