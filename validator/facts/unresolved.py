"""The files that a path may stand for, where part of it is only known when the call runs."""

import glob
import posixpath
import re
from fnmatch import fnmatchcase

from ..shell.scope import NOW, NUMBER
from . import files
from .losses import is_generated
from .view import ProjectView

_UNKNOWN = re.compile(r"\$(?:\{[^}]*\}|\w+|[@*#?$!])")
_MADE_TO_BE_NEW = frozenset({NOW.text, "$$", "$RANDOM"})


def possible_paths(view: ProjectView, name: str) -> list[str] | None:
    """Those that are there. Where the folder is unknown too, only the project's. None where it may be any file."""
    if not _MADE_TO_BE_NEW.isdisjoint(_UNKNOWN.findall(name)):
        return []
    if name.startswith("/"):
        file = view.resolve(name.partition("$")[0].rpartition("/")[0] or "/")
        return [] if is_generated(view, file) else view.expand(_as_pattern(name))
    pattern = _as_pattern(posixpath.basename(name))
    if not pattern.strip("*."):
        return None
    repository = view.repository(view.root)
    if repository is None:
        found = files.walk(view.root) if view.rules.can_be_project(view.root) else []
    elif survey := view.git_status.survey(repository, [view.root]):
        found = [*survey.changed, *survey.conflicted, *survey.untracked, *survey.ignored]
    else:
        return None
    return [path for path in found or () if fnmatchcase(posixpath.basename(path), pattern)][: files.MAX_MATCHES]


def _as_pattern(name: str) -> str:
    pieces = (map(glob.escape, _UNKNOWN.split(part)) for part in name.split(NUMBER.text))
    return re.sub(r"\*+", "*", "[0-9]*".join("*".join(known) for known in pieces))
