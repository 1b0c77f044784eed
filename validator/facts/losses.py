"""What deleting or overwriting a path would lose for good."""

import os
import posixpath
from collections.abc import Iterable

from ..effects.names import Trait
from . import files
from .git import Survey
from .places import Label, within
from .repository import Repository
from .view import ProjectView, ResolvedPath


def count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def lost_with(view: ProjectView, file: ResolvedPath) -> list[str] | None:
    """The files at or below a path whose content exists nowhere else. None where that is not known."""
    path = file.path
    if moved := view.history.moves_into(path):
        return moved
    if not file.known or files.status(path) is None:
        return None
    repository = view.repository(posixpath.dirname(path))
    if repository is None or within(path, repository.folder):
        found = files.walk(path) if files.is_folder(path) else [path]
        return None if found is None else users_work(view, found, file.checkout)
    return _lost_in_repository(view, file, repository)


def lost_inside(view: ProjectView, folder: ResolvedPath) -> list[str] | None:
    """The same where its files are replaced and the folder stays, with any repository that it holds."""
    repository = view.repository(folder.path)
    if repository and repository.top == folder.path and not view.history.moves_into(folder.path):
        return _lost_in_repository(view, folder, repository)
    return lost_with(view, folder)


def _lost_in_repository(view: ProjectView, file: ResolvedPath, repository: Repository) -> list[str] | None:
    path, status = file.path, view.git_status
    survey, tracked = status.survey(repository, [path]), status.tracked(repository, [path])
    if survey is None or tracked is None:
        return None
    unwatched = [*(status.overlooked(repository, [path]) or ()), *(status.submodules(repository, [path]) or ())]
    edited = [name for name in (*survey.changed, *survey.conflicted, *unwatched) if files.status(name)]
    untracked = _untracked(path, survey)
    if not (edited or untracked or tracked) and files.walk(path) != []:
        return None  # git says nothing of it, as when the case of its name differs
    return [name for name in edited if not view.only_agent_changed(name)] + users_work(view, untracked, file.checkout)


def _untracked(path: str, survey: Survey) -> list[str]:
    names = [*survey.untracked, *survey.ignored]
    # Git may name only the ignored folder or nested repository above it.
    return names if all(within(name, path) for name in names) else [path]


def expect_questions(view: ProjectView, paths: Iterable[str]) -> None:
    """Lets git be asked about all these paths at once."""
    view.git_status.expect(view.rules.places.output_folder(path, view.root) for path in paths if files.status(path))


def users_work(view: ProjectView, untracked: Iterable[str], project: str) -> list[str]:
    """Of files that git does not hold, those that neither a build nor the agent made."""
    labels = view.rules.places.labels
    return [
        name
        for name in untracked
        if Trait.GENERATED not in labels(name, project if within(name, project) else "")
        and not _is_agents(view, name)
        and not (os.path.isdir(name) and is_generated(view, view.resolve(name, follow=False)))
    ]


def _is_agents(view: ProjectView, name: str) -> bool:
    """Git names an ignored folder as a whole."""
    return view.made_by_agent(name) and not any(map(view.touched_since, files.walk(name) or ()))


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
    return repository is None or files.status(folder) is None or view.git_status.tracked(repository, [folder]) == []
