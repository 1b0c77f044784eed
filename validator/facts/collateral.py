"""What git destroys on the side, in a command that seems to discard nothing."""

import posixpath
from collections.abc import Iterator, Sequence
from dataclasses import replace

from ..effects.effect import Effect, Target
from ..effects.names import Detail, Kind, Trait
from . import files
from .git_config import remote_addresses
from .git_status import has_content
from .losses import count, users_work
from .notes import name_files
from .places import lineage, within
from .records import Ownable
from .repository import Repository
from .view import ProjectView

_UNHELD = Trait.UNTRACKED, Trait.IGNORED


def collateral(view: ProjectView, effect: Effect, repository: Repository) -> Iterator[Effect]:
    if Detail.RESETS_BRANCH in effect.details:
        yield from _dropped_commits(view, effect, repository)
    if effect.source and (effect.kind == Kind.GIT_SWITCH or Detail.MERGES in effect.details):
        # Git refuses to overwrite an untracked file, but not an ignored one.
        incoming = brought_in(view, repository, effect.source) or {}
        if lost := in_the_way(view, repository, incoming, only_ignored=True):
            yield _discard(effect, lost, f"overwrites {count(len(lost), 'ignored file')}", *_UNHELD)
    if Detail.REMOVES_WORKTREE in effect.details:
        yield from _ignored_in_worktree(view, effect, repository)
    if effect.details & {Detail.STASHES, Detail.TRUSTS_INDEX}:
        paths = [path for path in map(view.real, effect.names("path")) if within(path, repository.top)]
        hidden = view.git_status.overlooked(repository, paths or [repository.top]) or ()
        if lost := [name for name in hidden if not view.only_agent_changed(name)]:
            yield _discard(effect, lost, f"git is told to overlook the changes in {count(len(lost), 'file')}")


def _discard(cause: Effect, paths: Sequence[str], note: str, *traits: str) -> Effect:
    targets = tuple(Target("path", path) for path in paths[: files.MAX_MATCHES])
    return _caused(cause, Kind.GIT_DISCARD, targets, note).with_traits(*traits)


def _caused(cause: Effect, kind: Kind, targets: tuple[Target, ...], note: str) -> Effect:
    traits = cause.traits & {Trait.ELSEWHERE, Trait.ROOT} | {Trait.UNSAVED}
    details = cause.details & {Detail.ASTRAY}
    return replace(cause, kind=kind, targets=targets, traits=traits, note=note, details=details, source="")


def _ignored_in_worktree(view: ProjectView, effect: Effect, repository: Repository) -> Iterator[Effect]:
    """Git refuses to remove a worktree with untracked files, but not one with ignored files."""
    for worktree in (one for name in effect.names("path") for one in repository.worktrees_called(view.real(name))):
        if view.made_by_agent(worktree.top) or not (survey := view.git_status.survey(worktree, [worktree.top])):
            continue
        if lost := not_in_main_checkout(worktree, users_work(view, survey.ignored, worktree.top)):
            discard = _discard(effect, (), f"deletes the ignored {name_files(view, lost)}", *_UNHELD)
            yield replace(discard, cwd=worktree.top, details=discard.details | {Detail.WORKTREE})


def not_in_main_checkout(worktree: Repository, paths: Sequence[str]) -> list[str]:
    """People copy or link files such as `.env` into each worktree."""

    def is_copy(path: str) -> bool:
        original = posixpath.dirname(worktree.common) + path[len(worktree.top) :]
        if files.real(path) == original:
            return True
        content = None if within(files.real(original), worktree.top) else files.read_bytes(path, files.MAX_BYTES)
        return content is not None and content == files.read_bytes(original, files.MAX_BYTES)

    return [path for path in paths if not is_copy(path)]


def _dropped_commits(view: ProjectView, effect: Effect, repository: Repository) -> Iterator[Effect]:
    for name in effect.names("branch"):
        present = repository.uses_reftable() or repository.has_ref(f"refs/heads/{name}")
        if not present or view.history.owned(Ownable.BRANCH, name):
            continue
        lost = view.git.commits_only_on(repository, name, (), (), effect.source or "HEAD")
        if lost or (lost is None and not repository.uses_reftable()):
            note = f"loses {count(lost, 'commit')} that no other branch holds" if lost else ""
            yield _caused(effect, Kind.GIT_DELETE_BRANCH, (Target("branch", name),), note)


def brought_in(view: ProjectView, repository: Repository, source: str) -> dict[str, str] | None:
    """The files that a commit has and the index lacks, with their ids. A branch may be only a remote's so far."""
    source = "@{-1}" if source == "-" else source
    if (found := view.git.beyond_index(repository, source)) is not None:
        return found
    remotes = remote_addresses(view.config(repository) or {})
    refs = (ref for remote in remotes if repository.has_ref(ref := f"refs/remotes/{remote}/{source}"))
    return next((view.git.beyond_index(repository, ref) for ref in refs), None)


def in_the_way(view: ProjectView, repository: Repository, incoming: dict[str, str], only_ignored: bool) -> list[str]:
    """The user's files that lie where git would put these. Where git can't say whose they are, all of them."""
    blocking = [found for name, blob in incoming.items() if (found := _blocker(name, blob))]
    survey = view.git_status.survey(repository, blocking) if blocking else None
    if survey is None:
        return blocking
    loose = set(survey.ignored if only_ignored else survey.ignored + survey.untracked)
    whole = [name for name in blocking if not loose.isdisjoint(lineage(name))]
    places = set(blocking)
    inside = [name for name in sorted(loose) if not places.isdisjoint(lineage(name)[1:])]
    return users_work(view, dict.fromkeys(whole + inside), repository.top)


def _blocker(path: str, blob: str) -> str | None:
    """What is at the path and differs, or else a file where the path needs a folder."""
    if files.status(path):
        return None if has_content(path, blob) else path
    above = next((folder for folder in lineage(path) if files.status(folder)), None)
    return above if above and not files.is_folder(above) else None
