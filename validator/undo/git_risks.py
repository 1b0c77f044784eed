"""Which files, staged changes, refs and stashes a call's git commands put at risk."""

from collections.abc import Sequence

from ..effects.effect import Effect
from ..effects.names import Detail, Kind, Trait
from ..facts.collateral import brought_in
from ..facts.discards import reaches_submodules
from ..facts.files import is_folder, status
from ..facts.places import lineage, within
from .at_risk import AtRisk, is_local
from .checkout import SUBMODULE, Checkout
from .file_risks import UNKNOWN_TARGET, plain_folder
from .snapshot import Gap, Item, Occasion

_CLEAN_FILES_NOTED = 5000
_MOVES_WORK = frozenset({Detail.STAGES, Detail.STASHES, Detail.UNSTAGES, Detail.UNTRACKS})


def may_lose(effect: Effect) -> bool:
    """For the kinds that destroy only in some forms. It asks nothing, so that an ordinary git command costs nothing."""
    if effect.kind == Kind.GIT_PUSH:
        return not effect.traits.isdisjoint((Trait.FORCED, Trait.LEASE))
    if Detail.GIVES_UP in effect.details:
        return True
    moves_a_ref = effect.kind == Kind.GIT_CHANGE or (effect.kind == Kind.GIT_SWITCH and Trait.NEW in effect.traits)
    return moves_a_ref and bool(effect.names("branch"))


def add_git_losses(risk: AtRisk, effect: Effect, call: Sequence[Effect]) -> Occasion | None:
    repository = risk.view.repository(effect.cwd)
    if repository is None:
        risk.gaps += [Gap("", UNKNOWN_TARGET)] if not effect.cwd or "$" in effect.cwd else []
        return None
    checkout = risk.checkout(repository)
    if effect.kind in (Kind.GIT_DISCARD, Kind.GIT_REWRITE, Kind.GIT_DELETE_BRANCH, Kind.GIT_PURGE):
        _add_moved_by_git(risk, checkout, [one for one in call if one.step < effect.step])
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
        case Kind.GIT_CHANGE if Detail.GIVES_UP in effect.details:
            risk.add_changes(checkout, checkout.uncommitted())
            return "change"
        case _:  # `git checkout -B` and `git tag -f` move a ref that is there already
            prefix = "refs/tags/" if Trait.TAG in effect.traits else "refs/heads/"
            names = [prefix + name for name in effect.names("branch") if repository.has_ref(prefix + name)]
            if not names:
                return None
            risk.add_refs(checkout, names)
            return "loss" if Trait.NEW in effect.traits else "change"
    return "loss"


def _add_moved_by_git(risk: AtRisk, checkout: Checkout, earlier: Sequence[Effect]) -> None:
    """Earlier steps may put work in harm's way, as in `git add -A && git reset --hard`. Git can't show that yet."""
    steps = [one for one in earlier if risk.view.repository(one.cwd) == checkout.repository]
    if any(Detail.UNSTASHES in one.details for one in steps):
        risk.add_stashes(checkout)
    if not (steps := [one for one in steps if one.kind == Kind.GIT_COMMIT or one.details & _MOVES_WORK]):
        return
    risk.add_changes(checkout, checkout.uncommitted())
    for one in steps:
        if Detail.STAGES in one.details or Trait.UNTRACKED in one.traits:
            ignored = not one.traits.isdisjoint((Trait.FORCED, Trait.IGNORED))
            for path in checkout.others(_paths_in(risk, checkout, one), ignored=ignored):
                with risk.trying(path):
                    risk.walk(path)


def _paths_in(risk: AtRisk, checkout: Checkout, effect: Effect) -> list[str]:
    """Empty for all of the checkout."""
    paths = [plain_folder(risk.view.real(name, follow=False)) for name in effect.names("path")]
    known = all(target.resolved for target in effect.targets) and all(within(path, checkout.top) for path in paths)
    return paths if known else []


def _add_discarded(risk: AtRisk, checkout: Checkout, effect: Effect, call: Sequence[Effect]) -> None:
    paths = _paths_in(risk, checkout, effect)
    if Trait.UNTRACKED in effect.traits:
        named = [path for path in paths if status(path) and not is_folder(path)]  # these may be ignored ones
        for path in (*named, *checkout.others(paths, ignored=Trait.IGNORED in effect.traits)):
            with risk.trying(path):
                risk.walk(path)
        return
    _add_submodules(risk, checkout, effect, paths)
    if Detail.ONLY_SUBMODULES in effect.details:
        return
    _add_in_the_way(risk, checkout, effect, paths)
    risk.add_changes(checkout, checkout.uncommitted(paths))
    for path in risk.view.git_status.overlooked(checkout.repository, paths or [checkout.top]) or ():
        risk.add_file(path)
    if any(one.kind in (Kind.GIT_SWITCH, Kind.GIT_REWRITE) for one in call):
        risk.add_refs(checkout, ["HEAD"], vanishing=False)
    if paths and len(entries := checkout.tracked(paths)[0]) <= _CLEAN_FILES_NOTED:
        risk.note_tracked(checkout, paths)
        for path, entry in entries.items():
            risk.add_file(path)
            risk.add_item(Item("index", path, entry, checkout.top, (entry,)))


def _add_in_the_way(risk: AtRisk, checkout: Checkout, effect: Effect, paths: Sequence[str]) -> None:
    """Untracked and ignored files that lie where a commit has one. Where the commit isn't known, all untracked ones."""
    if paths and not effect.source:
        return
    incoming = brought_in(risk.view, checkout.repository, effect.source or "HEAD")
    for name in checkout.others(paths, ignored=False) if incoming is None else incoming:
        blocker = next(path for path in (*lineage(name), "/") if status(path))
        if (blocker == name or not is_folder(blocker)) and any(within(name, path) for path in paths or ["/"]):
            with risk.trying(blocker):
                risk.walk(blocker)


def _add_submodules(risk: AtRisk, checkout: Checkout, effect: Effect, paths: Sequence[str]) -> None:
    view = risk.view
    if not reaches_submodules(view, effect, checkout.repository):
        return
    for folder, entry in checkout.tracked(paths)[0].items():
        if entry.startswith(SUBMODULE) and (inner := view.repository(folder)) and inner.top == folder:
            if Detail.REMOVES_SUBMODULES in effect.details:
                risk.walk(folder)
            else:
                risk.add_changes(risk.checkout(inner), risk.checkout(inner).uncommitted())
                _add_submodules(risk, risk.checkout(inner), effect, [])


def _add_rewritten(risk: AtRisk, checkout: Checkout, effect: Effect, call: Sequence[Effect]) -> None:
    """The files are saved too: when the tip goes back, they say which changes were there before."""
    risk.add_changes(checkout, checkout.uncommitted())
    switches = (name for one in call if one.kind == Kind.GIT_SWITCH for name in one.names("branch"))
    names = effect.names("branch") or [checkout.repository.head() or checkout.head.rpartition("refs/heads/")[2]]
    risk.add_refs(checkout, [f"refs/heads/{name}" for name in (*names, *switches)])
    if not checkout.repository.merging():  # else HEAD is one step of many
        risk.add_refs(checkout, ["HEAD"])
    # `git rebase main topic` moves a branch that the effect doesn't name.
    risk.add_refs(checkout, [name for name in checkout.refs if name.startswith("refs/heads/")], vanishing=False)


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
