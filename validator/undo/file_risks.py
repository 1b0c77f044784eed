"""Which files a call's deletes, writes and database changes put at risk."""

import glob
import os
import posixpath
from collections.abc import Iterator, Sequence

from ..effects.effect import Effect
from ..effects.names import Detail, Kind, Trait
from ..facts.files import status
from ..facts.places import Label, is_pattern, lineage, whole_folder
from ..facts.records import Changed, Made, Record
from ..facts.view import ProjectView
from .at_risk import MAX_FILES, AtRisk
from .deadline import TimeLimit
from .output import is_output, may_be_kept, why_left_out
from .snapshot import Gap, Occasion, UndoError
from .sqlite_files import is_database

UNKNOWN_TARGET = "its target is only known when it runs"


def add_deleted(risk: AtRisk, effect: Effect) -> Occasion | None:
    if Trait.FOLDER in effect.traits or _is_agents_scratch(risk.view, effect):
        return None
    if Trait.GENERATED in effect.traits:
        return _add_kept_output(risk, effect)
    risk.add_trees(list(paths_of(risk, effect, follow=False)))
    return "change" if Trait.SCRATCH in effect.traits else "loss"


def _add_kept_output(risk: AtRisk, effect: Effect) -> Occasion | None:
    view = risk.view
    if not any(Label.OFTEN_GENERATED in view.resolve(name, follow=False).labels for name in effect.names("path")):
        return None
    paths = [path for path in paths_of(risk, effect, follow=False) if _is_kept_output(view, path)]
    for path in paths:
        with risk.trying(path):
            risk.walk(path)
    return "change" if paths else None


def add_overwritten(risk: AtRisk, effect: Effect, records: Sequence[Record]) -> Occasion | None:
    """`records` say which files hold nothing of the user's, so an ordinary edit needs no question to git."""
    view, replaces = risk.view, _replaces(effect)
    if Trait.GENERATED in effect.traits or (effect.traits & {Trait.APPEND, Trait.FOLDER} and not replaces):
        return None
    own = {record.path for record in records if isinstance(record, Changed | Made)}
    occasion: Occasion | None = None
    for path in paths_of(risk, effect, follow=True):
        if path.startswith(("/dev/", "/proc/")) and not path.startswith("/dev/shm/"):
            continue
        written = view.history.written(path) is not None
        if Trait.SCRATCH in effect.traits and not view.resolve(path).checkout:
            if written or view.made_by_agent(path):
                continue
        elif path in own and not (replaces and (written or _is_kept_output(view, path))):
            risk.incidental += [path] if replaces else []
            continue
        if not os.path.isdir(path):
            risk.add_file(path)
        elif replaces:
            risk.add_trees([path])
        else:
            continue  # a formatter, say. The snapshot of the prompt covers it
        grave = replaces and path not in own and Trait.SCRATCH not in effect.traits
        occasion = "loss" if grave else occasion or "change"
    if replaces and (occasion or Detail.LINKS in effect.details):  # `mv` and `ln` replace a link, not its target
        for link in filter(os.path.islink, paths_of(risk, effect, follow=False)):
            risk.add_file(link)
    return occasion


def add_written(risk: AtRisk, effect: Effect) -> Occasion | None:
    """For a write that is a loss by what it says, such as a change of settings: even a new or a clean file."""
    for target in effect.targets:
        if target.type == "path" and target.resolved and not status(path := risk.view.real(target.name)):
            risk.add_file(path)
    paths = list(paths_of(risk, effect, follow=True))
    for path in (*paths, *paths_of(risk, effect, follow=False)):
        risk.add_file(path)
    if _replaces(effect):
        risk.add_trees(list(filter(os.path.isdir, paths)))
    elif Trait.FOLDER not in effect.traits:
        risk.gaps += [Gap(path, "remit can't tell which of its files change") for path in filter(os.path.isdir, paths)]
    return "loss" if _replaces(effect) and paths else "change"


def add_databases(risk: AtRisk, effect: Effect) -> Occasion | None:
    """The file that the call names. A reset that names none may mean any SQLite file of the project."""
    if Trait.SCRATCH in effect.traits and _is_agents_scratch(risk.view, effect):
        return None
    if effect.names("path"):
        paths = list(paths_of(risk, effect, follow=True))
    elif effect.kind == Kind.DB_WIPE and Trait.PRODUCTION not in effect.traits and not effect.names("host"):
        paths = list(filter(is_database, _named_like_databases(risk)))
        risk.gaps += [Gap("any database that is no SQLite file of the project", "remit can't copy it")] if paths else []
    else:
        return None
    for path in paths:
        risk.add_file(path)
    return ("loss" if effect.kind == Kind.DB_WIPE else "change") if paths else None


def paths_of(risk: AtRisk, effect: Effect, *, follow: bool) -> Iterator[str]:
    """The targets that are on the disk, with patterns expanded."""
    view = risk.view
    for target in effect.targets:
        if target.type != "path":
            continue
        name = target.name
        if name.startswith("/") and status(path := view.real(name, follow)):
            yield path
            if not follow and Detail.ENTERS in effect.details and os.path.islink(path):
                yield view.real(name)
        elif not name.startswith("/") or (not target.resolved and ("$" in name or not is_pattern(name))):
            risk.gaps.append(Gap("", UNKNOWN_TARGET))
        elif is_pattern(name):
            yield from (view.real(match, follow) for match in _matches(name, risk.limit))


def _replaces(effect: Effect) -> bool:
    return Trait.REPLACE in effect.traits or Detail.FILLS in effect.details


def _matches(pattern: str, limit: TimeLimit) -> list[str]:
    if (folder := whole_folder(pattern)) and not is_pattern(folder) and "**" in pattern:
        return [folder]
    found: list[str] = []
    start, deep, rest = pattern.replace("[^", "[!").partition("/**/")
    for top in glob.iglob(start):
        # glob's own `**` follows links, skips hidden folders and can't be stopped.
        for folder in (walked[0] for walked in os.walk(top)) if deep else ():
            found += glob.iglob(f"{glob.escape(folder)}/{rest}", include_hidden=True)
            limit.check()
        found += [] if deep else [top]
        limit.check()
        if len(found) > MAX_FILES:
            raise UndoError("it matches too many files")
    return found


def _is_kept_output(view: ProjectView, path: str) -> bool:
    return may_be_kept(view, path) and is_output(view, path) and not why_left_out(view, path)


def _is_agents_scratch(view: ProjectView, effect: Effect) -> bool:
    """A temporary file of the agent's own, outside the project."""
    files = (view.resolve(name, follow=False) for name in effect.names("path"))
    return Trait.SCRATCH in effect.traits and all(not one.checkout and view.made_by_agent(one.path) for one in files)


def _named_like_databases(risk: AtRisk) -> list[str]:
    view = risk.view
    endings = view.rules.sqlite_endings
    if not view.rules.can_be_project(view.root):
        return []
    tops, names = [view.root], []
    if repository := view.repository(view.root):
        checkout = risk.checkout(repository)
        tops, names = checkout.others([], ignored=True), checkout.matching([f"*{ending}" for ending in endings])
    for top in tops:
        names += [top] if not os.path.isdir(top) or os.path.islink(top) else _files_below(risk, top)
    return [view.real(name) for name in names if name.endswith(endings)]


def _files_below(risk: AtRisk, top: str) -> Iterator[str]:
    """Also in folders such as tmp/, where a framework may keep its database."""
    for folder, inner, names in os.walk(top):
        risk.limit.check()
        if posixpath.basename(folder) == ".git" or Trait.GENERATED in risk.view.resolve(folder).labels:
            inner.clear()
        else:
            yield from (f"{folder}/{name}" for name in names)


def plain_folder(path: str) -> str:
    """The path, or the folder that holds a pattern's matches."""
    return next((up for up in lineage(path) if not is_pattern(up) or status(up)), "/")
