"""What deleting or overwriting a path would lose for good."""

import os
import posixpath
from collections.abc import Iterable, Mapping, Sequence

from ..effects.names import Trait
from . import files
from .git import Survey
from .places import Label, within
from .repository import Repository
from .view import ProjectView, ResolvedPath


def count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def lost_with(view: ProjectView, file: ResolvedPath, beside: Sequence[str] = ()) -> list[str] | None:
    """The files at or below a path whose content exists nowhere else. None where that is not known.

    `beside` are the other paths of the effect, so that git is asked once for all of them.
    """
    path = file.path
    if not file.known or files.status(path) is None:
        return None
    repository = view.repository(posixpath.dirname(path))
    if repository is None or within(path, repository.folder):
        found = files.walk(path) if os.path.isdir(path) and not os.path.islink(path) else [path]
        return None if found is None else users_work(view, found, file.checkout)
    return _lost_in_repository(view, file, repository, beside)


def _lost_in_repository(
    view: ProjectView, file: ResolvedPath, repository: Repository, beside: Sequence[str]
) -> list[str] | None:
    path = file.path
    paths = sorted({path, *(other for other in beside if within(other, repository.top))})
    survey, tracked = view.git.survey(repository, paths, ignored=True), view.git.tracked(repository, paths)
    if survey is None or tracked is None:
        return None
    edited, untracked = _edited(path, survey, tracked), _untracked(path, survey)
    if not (edited or untracked or any(within(name, path) for name in tracked)) and files.walk(path) != []:
        return None  # git says nothing of it, as when the case of its name differs
    return [name for name in edited if not view.only_agent_changed(name)] + users_work(view, untracked, file.checkout)


def _edited(path: str, survey: Survey, tracked: Mapping[str, bool]) -> list[str]:
    """The tracked files at or below the path that have changed, or whose changes git would not show."""
    unwatched = [name for name, watched in tracked.items() if not watched and files.status(name)]
    return [name for name in (*survey.changed, *survey.conflicted, *unwatched) if within(name, path)]


def _untracked(path: str, survey: Survey) -> list[str]:
    names = [*survey.untracked, *survey.ignored]
    if any(name != path and within(path, name) for name in names):
        return [path]  # git names only the ignored folder or nested repository above it
    return [name for name in names if within(name, path)]


def users_work(view: ProjectView, untracked: Iterable[str], project: str) -> list[str]:
    """Of files that git does not hold, those that neither a build nor the agent made."""
    labels = view.rules.places.labels
    return [
        name
        for name in untracked
        if Trait.GENERATED not in labels(name, project if within(name, project) else "")
        and not view.made_by_agent(name)
        and not (os.path.isdir(name) and is_generated(view, view.resolve(name, follow=False)))
    ]


def is_generated(view: ProjectView, file: ResolvedPath) -> bool:
    if not file.known and "$" in file.path:  # only the folder before the unknown part is known
        file = view.resolve(file.path.partition("$")[0].rpartition("/")[0])
    if view.history.holds_moved(file.path):
        return False
    if Trait.GENERATED in file.labels:
        return True
    if Label.OFTEN_GENERATED not in file.labels or not file.checkout:
        return False
    folder = view.rules.places.output_folder(file.path, file.checkout)
    repository = view.repository(posixpath.dirname(folder))
    if files.status(f"{folder}/.git"):
        return False
    return repository is None or files.status(folder) is None or view.git.tracked(repository, [folder]) == {}
