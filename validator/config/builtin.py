"""The YAML files in rules/. The tests check each against its schema, so that a start need not."""

from functools import cache
from typing import Any

import yaml

from .documents import Loader
from .folders import RULES


@cache
def builtin_documents() -> dict[str, Any]:
    """Each file's data under its path without the ending: "catalogue", "packs/git", "words/en"."""
    return {
        path.relative_to(RULES).with_suffix("").as_posix(): yaml.load(path.read_bytes(), Loader)
        for path in sorted(RULES.rglob("*.yaml"))
    }
