"""Names the files that a loss would take, those that matter most first."""

import posixpath
from collections.abc import Iterable

from ..effects.names import Trait
from . import files
from .places import within
from .view import ProjectView

_NAMED = 2
_COMPARED = 300


def name_files(view: ProjectView, paths: Iterable[str]) -> str:
    """Such as ".env, dev.db and 3 more": secrets, then the largest. Of very many, only the shallowest are compared."""

    def weight(path: str) -> tuple[bool, int]:
        found = files.status(path)
        return Trait.SECRET in view.rules.places.labels(path, ""), found.st_size if found else 0

    every = sorted(set(paths), key=lambda path: (path.count("/"), path))
    first = sorted(every[:_COMPARED], key=weight, reverse=True)[: _NAMED + (len(every) == _NAMED + 1)]
    names = [posixpath.relpath(path, view.root) if within(path, view.root) else path for path in first]
    *others, last = names + ([f"{len(every) - len(first)} more"] if len(every) > len(first) else [])
    return f"{', '.join(others)} and {last}" if others else last
