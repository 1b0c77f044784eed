"""Which build output is left out of a snapshot. Where only its name says so, a small one is saved all the same."""

import os
import posixpath

from ..effects.names import Trait
from ..facts.files import status
from ..facts.losses import is_generated
from ..facts.places import Label
from ..facts.view import ProjectView

BUILD_OUTPUT = "it is build output"
_TOO_LARGE = "it looks like build output, and is large"
_MOST_FILES = 1000
_MOST_BYTES = 50_000_000


def is_output(view: ProjectView, path: str) -> bool:
    return "/.git/" not in path and is_generated(view, view.resolve(path, follow=False))


def why_left_out(view: ProjectView, path: str) -> str:
    """Empty for what is to be saved."""
    if not is_output(view, path):
        return ""
    if not may_be_kept(view, path):
        return BUILD_OUTPUT
    return "" if _is_small(path) else _TOO_LARGE


def may_be_kept(view: ProjectView, path: str) -> bool:
    """It is named like output, but people use that name too, or nobody has told git to ignore it."""
    file = view.resolve(path, follow=False)
    if Trait.GENERATED in file.labels or Label.OFTEN_GENERATED not in file.labels or not file.checkout:
        return False
    if Label.SOMETIMES_KEPT in file.labels:
        return True
    folder = view.rules.places.output_folder(file.path, file.checkout)
    repository = view.repository(posixpath.dirname(folder))
    return not (repository and view.git.ignores(repository, folder))


def _is_small(top: str) -> bool:
    size = count = 0
    for folder, inner, names in os.walk(top) if os.path.isdir(top) and not os.path.islink(top) else [("", [], [top])]:
        if (count := count + len(inner) + len(names)) > _MOST_FILES:
            return False
        size += sum(found.st_size for name in names if (found := status(os.path.join(folder, name))))
    return size <= _MOST_BYTES
