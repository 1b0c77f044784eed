"""The YAML files in rules/. The tests check each against its schema, so that a start need not."""

import json
from contextlib import suppress
from typing import Any

import yaml

from .documents import Loader
from .files import stamp, write_atomically
from .folders import RULES, Folders

_documents: dict[str, Any] = {}


def builtin_documents() -> dict[str, Any]:
    """Each file's data under its path without the ending: "catalogue", "packs/git", "words/en"."""
    if not _documents:
        paths = sorted(RULES.rglob("*.yaml"))
        names = (path.relative_to(RULES).with_suffix("").as_posix() for path in paths)
        _documents.update({name: yaml.load(path.read_bytes(), Loader) for name, path in zip(names, paths, strict=True)})
    return _documents


def load_through_cache(folders: Folders) -> None:
    """Parsing the YAML is a third of a cold start, so the state folder keeps it as JSON until a file changes."""
    path = folders.state / "rules.json"
    key = repr([(str(file), stamp(file)) for file in sorted(RULES.rglob("*.yaml"))])
    with suppress(OSError):
        folders.make_state()  # only this user may write what is read here
        with suppress(OSError, ValueError, LookupError, TypeError):
            if (kept := json.loads(path.read_bytes()))["key"] == key:
                _documents.update(kept["documents"])
                return
        write_atomically(path, json.dumps({"key": key, "documents": builtin_documents()}), durable=False)
