"""The data in rules/ that facts go by."""

import posixpath
from collections.abc import Mapping, Sequence
from typing import Any

from ..effects.catalogue import Catalogue
from ..effects.names import Trait
from ..effects.packs.harnesses import HarnessSections
from . import files
from .contents import Contents
from .places import Label, Places


class FactRules:
    """The same for every project. It never changes, so threads share it."""

    def __init__(self, documents: Mapping[str, Any], home: str, gate_paths: Sequence[str]) -> None:
        document, harnesses = documents["places"], HarnessSections(documents)
        exact, trees, contents = (harnesses.added_to(document[key], key) for key in ("exact", "trees", "contents"))
        self.catalogue = Catalogue(documents["catalogue"])
        self.programs: Mapping[str, Any] = documents["programs"]
        self.home = posixpath.normpath(home)
        self.places = Places(exact, trees, files.real(home))
        self.contents = Contents(contents, documents["credentials"])
        self.gate_paths = tuple({files.real(str(path)) for path in gate_paths})
        self.settings_folders = harnesses.folders
        self.hook_files = harnesses.added_to({}, "hook-files")
        self.manifests: Mapping[str, str] = document["manifests"]
        self.default_branches = frozenset(document["default-branches"])
        self.sqlite_endings: tuple[str, ...] = tuple(document["sqlite-endings"])
        self.fleeting_endings: tuple[str, ...] = tuple(document["fleeting-endings"])
        self.shared_programs = frozenset(document["shared-programs"])

    def can_be_project(self, folder: str) -> bool:
        return self.places.labels(folder, "").isdisjoint((Trait.VITAL, Label.TEMP_FOLDER))
