"""The dependencies that an edit adds to a manifest, so that "no new dependencies" also holds for an edit."""

import posixpath
import re
from fnmatch import fnmatchcase

from ..effects.effect import Effect, Target
from ..effects.names import Kind, Trait
from . import files
from .contents import before_and_after
from .view import ProjectView

_NAMED = 50


def declared(view: ProjectView, write: Effect) -> list[Effect]:
    if not write.content or not write.traits.isdisjoint((Trait.SCRATCH, Trait.GENERATED)):
        return []
    names: list[str] = []
    for path in write.names("path"):
        for pattern, regex in view.rules.manifests.items():
            if fnmatchcase(posixpath.basename(path), pattern):
                old, new = before_and_after(write, files.read_text(path)) or ("", "")
                names += sorted(set(re.findall(regex, new)).difference(re.findall(regex, old)))
    targets = tuple(Target("package", name) for name in names[:_NAMED])
    return [Effect(Kind.PACKAGE_DECLARE, targets, frozenset(), write.rule, write.action, write.cwd)] if targets else []
