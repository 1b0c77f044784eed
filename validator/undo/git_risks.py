"""Which files, staged changes, refs and stashes a call's git commands put at risk."""

from collections.abc import Sequence

from ..effects.effect import Effect
from ..effects.names import Detail, Kind, Trait
from ..facts.files import status
from ..facts.places import within
from .at_risk import AtRisk, is_local
from .checkout import Checkout
from .file_risks import UNKNOWN_TARGET, plain_folder
from .snapshot import Gap, Item, Occasion

_CLEAN_FILES_NOTED = 5000


def may_lose(effect: Effect) -> bool:
    """Without asking anything, so that an ordinary git command costs nothing."""
    if effect.kind == Kind.GIT_PUSH:
        return not effect.traits.isdisjoint((Trait.FORCED, Trait.LEASE))
    if effect.kind in (Kind.GIT_SWITCH, Kind.GIT_CHANGE):
        return bool(effect.names("branch")) and (effect.kind == Kind.GIT_CHANGE or Trait.NEW in effect.traits)
    kinds = Kind.GIT_DISCARD, Kind.GIT_REWRITE, Kind.GIT_DELETE_BRANCH, Kind.GIT_PURGE, Kind.GIT_DELETE_REMOTE
    return effect.kind in kinds


def add_git_losses(risk: AtRisk, effect: Effect, call: Sequence[Effect]) -> Occasion | None:
    repository = risk.view.repository(effect.cwd)
    if repository is None:
        risk.gaps += [Gap("", UNKNOWN_TARGET)] if not effect.cwd or "$" in effect.cwd else []
        return None
    checkout = risk.checkout(repository)
    match effect.kind:
        case Kind.GIT_DISCARD if Detail.WORKTREE in effect.details:
            if repository.is_main:
                return None
            risk.walk(repository.top)
            risk.walk(repository.folder)
        case Kind.GIT_DISCARD:
            _add_discarded(risk, checkout, effect, call)
        case Kind.GIT_REWRITE:
            _add_rewritten(risk, checkout, effect, call)
        case Kind.GIT_DELETE_BRANCH:
            risk.add_refs(checkout, _named_refs(checkout, effect, "refs/heads/"))
        case Kind.GIT_PURGE if Detail.DROPS_STASH in effect.details:
            risk.add_stashes(checkout)
        case Kind.GIT_PURGE:
            risk.add_refs(checkout, list(filter(is_local, checkout.refs)))
            risk.add_stashes(checkout)
            risk.gaps.append(Gap("the commits that no branch, tag or stash holds", "remit doesn't copy them"))
        case Kind.GIT_PUSH | Kind.GIT_DELETE_REMOTE:
            _add_remote_tips(risk, checkout, effect)
        case _:  # `git checkout -B` and `git tag -f` move a ref that is there already
            prefix = "refs/tags/" if Trait.TAG in effect.traits else "refs/heads/"
            names = [prefix + name for name in effect.names("branch") if repository.has_ref(prefix + name)]
            if not names:
                return None
            risk.add_refs(checkout, names)
            return "loss" if Trait.NEW in effect.traits else "change"
    return "loss"


def _add_discarded(risk: AtRisk, checkout: Checkout, effect: Effect, call: Sequence[Effect]) -> None:
    paths = [plain_folder(risk.view.real(name, follow=False)) for name in effect.names("path")]
    if not all(target.resolved and within(target.name, "/") for target in effect.targets) or not all(
        within(path, checkout.top) for path in paths
    ):
        paths = []
    if Trait.UNTRACKED in effect.traits:
        for path in checkout.others(paths, ignored=Trait.IGNORED in effect.traits):
            with risk.trying(path):
                risk.walk(path)
        return
    # Another commit's files overwrite untracked ones of the same name.
    moves = any(one.kind in (Kind.GIT_SWITCH, Kind.GIT_REWRITE) for one in call)
    work = checkout.uncommitted(paths, untracked=moves or bool(paths))
    risk.add_changes(checkout, work)
    for path in work.untracked:
        if status(path) and not risk.is_output(path):
            risk.add_file(path)
    if moves:
        risk.add_refs(checkout, ["HEAD"], going=False)
    if paths and len(entries := checkout.tracked(paths)[0]) <= _CLEAN_FILES_NOTED:
        risk.note_tracked(checkout, paths)
        for path, entry in entries.items():
            risk.add_file(path)
            risk.add_item(Item("index", path, entry, checkout.top, (entry,)))


def _add_rewritten(risk: AtRisk, checkout: Checkout, effect: Effect, call: Sequence[Effect]) -> None:
    """The files are saved too: when the tip goes back, they say which changes were there before."""
    risk.add_changes(checkout, checkout.uncommitted())
    switches = (name for one in call if one.kind == Kind.GIT_SWITCH for name in one.names("branch"))
    names = effect.names("branch") or [checkout.repository.head() or checkout.head.rpartition("refs/heads/")[2]]
    risk.add_refs(checkout, [f"refs/heads/{name}" for name in (*names, *switches)])
    if not checkout.repository.merging():  # else HEAD is one step of many
        risk.add_refs(checkout, ["HEAD"])
    # `git rebase main topic` moves a branch that the effect doesn't name.
    risk.add_refs(checkout, [name for name in checkout.refs if name.startswith("refs/heads/")], going=False)


def _add_remote_tips(risk: AtRisk, checkout: Checkout, effect: Effect) -> None:
    remote = next(iter(effect.names("remote")), "origin")
    names = [] if Trait.TAG in effect.traits else _named_refs(checkout, effect, f"refs/remotes/{remote}/")
    known = [name for name in names if name in checkout.refs and not name.endswith("/HEAD")]
    risk.add_refs(checkout, known)
    if not known or len(known) < len(effect.names("branch")):
        risk.gaps.append(Gap("the remote's old tip", "it isn't known on this machine"))


def _named_refs(checkout: Checkout, effect: Effect, prefix: str) -> list[str]:
    """All of its kind, where a name is only known when the call runs."""
    prefix = "refs/tags/" if Trait.TAG in effect.traits else prefix
    targets = [target for target in effect.targets if target.type == "branch"]
    if not targets or Trait.EVERYTHING in effect.traits or not all(target.resolved for target in targets):
        return [name for name in checkout.refs if name.startswith(prefix)]
    return [target.name if target.name.startswith("refs/") else prefix + target.name for target in targets]
