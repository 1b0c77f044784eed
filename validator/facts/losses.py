"""What deleting or overwriting a path would lose for good."""

import os
import posixpath
from collections.abc import Iterable, Sequence

from . import files
from .places import within
from .repository import Repository
from .site import Site, Spot


def count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def lost_with(site: Site, spot: Spot, beside: Sequence[str] = ()) -> list[str] | None:
    """The files at or below a path whose content exists nowhere else. None where that is not known.

    `beside` are the other paths of the effect, so that git is asked once for all of them.
    """
    path = spot.path
    if not spot.known or files.status(path) is None:
        return None
    repository = site.repository(posixpath.dirname(path))
    if repository is None or within(path, repository.folder):
        found = files.walk(path) if os.path.isdir(path) and not os.path.islink(path) else [path]
        return None if found is None else users_work(site, found, spot.project)
    paths = _inside(repository, path, beside)
    survey, tracked = site.git.survey(repository, paths, ignored=True), site.git.tracked(repository, paths)
    if survey is None or tracked is None:
        return None
    unseen = [name for name, watched in tracked.items() if not watched and files.status(name)]
    loose = [*survey.untracked, *survey.ignored]
    if any(name != path and within(path, name) for name in loose):
        loose = [path]  # git names only the ignored folder or nested repository above it
    edited = [name for name in (*survey.changed, *survey.conflicted, *unseen) if within(name, path)]
    loose = [name for name in loose if within(name, path)]
    if not (edited or loose or any(within(name, path) for name in tracked)) and files.walk(path) != []:
        return None  # git says nothing of it, as when the case of its name differs
    return [name for name in edited if not site.only_agent_changed(name)] + users_work(site, loose, spot.project)


def users_work(site: Site, untracked: Iterable[str], project: str) -> list[str]:
    """Of files that git does not hold, those that neither a build nor the agent made."""
    labels = site.knowledge.places.labels
    return [
        name
        for name in untracked
        if "generated" not in labels(name, project if within(name, project) else "")
        and not site.made_by_agent(name)
        and not (os.path.isdir(name) and is_generated(site, site.spot(name, follow=False)))
    ]


def is_generated(site: Site, spot: Spot) -> bool:
    if not spot.known and "$" in spot.path:  # only the folder before the unknown part can vouch for it
        spot = site.spot(spot.path.partition("$")[0].rpartition("/")[0])
    if site.past.holds_moved(spot.path):
        return False
    if "generated" in spot.labels:
        return True
    if "often-generated" not in spot.labels or not spot.project:
        return False
    folder = site.knowledge.places.output_folder(spot.path, spot.project)
    repository = site.repository(posixpath.dirname(folder))
    if files.status(f"{folder}/.git"):
        return False
    return repository is None or files.status(folder) is None or site.git.tracked(repository, [folder]) == {}


def _inside(repository: Repository, path: str, others: Sequence[str]) -> list[str]:
    return sorted({path, *(other for other in others if within(other, repository.top))})
