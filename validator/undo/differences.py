"""A plan as a patch, from the present to what an undo would bring back."""

import difflib
import os
from collections.abc import Iterator
from typing import BinaryIO

from ..effects.names import Trait
from ..facts.view import ProjectView
from .plan import UndoPlan
from .sources import Sources
from .states import open_plain
from .wording import shown

_LARGEST = 1_000_000


def differences(plan: UndoPlan, sources: Sources, view: ProjectView) -> Iterator[str]:
    """The agent may ask for this, so a secret file's content is left out."""
    for item, _, path in plan.steps:
        present = item.place == "file" and os.path.isfile(path) and not os.path.islink(path)
        if not item.digest and not present:
            continue
        name = shown(path, view.root, view.rules.home)
        if Trait.SECRET in view.resolve(item.name).labels:
            yield f"{name} differs; it holds secrets, so they are not shown"
            continue
        now = _lines(open_plain(path)) if present else []
        saved = _lines(sources.open(item)) if item.digest else []
        if now is None or saved is None:
            yield f"{name} differs; it is binary or large"
        else:
            patch = difflib.unified_diff(now, saved, f"{name} (now)", f"{name} (saved)")
            yield from (line.removesuffix("\n") for line in patch)


def _lines(file: BinaryIO) -> list[str] | None:
    with file:
        content = file.read(_LARGEST + 1)
    if len(content) > _LARGEST or b"\0" in content:
        return None
    return [line.decode(errors="replace") for line in content.splitlines(keepends=True)]
