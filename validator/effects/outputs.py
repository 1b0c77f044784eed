"""Finds where a tool is told to put its output, for the many tools whose rules do not say."""

import re
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Any

from ..shell.scope import Word

_LEAVES = ("/", "../")


def distant_outputs(words: Sequence[Word], general: Mapping[str, Any]) -> list[Word]:
    """Only a value that leads out of the folder counts: it is surely a path, and no usual place for a build."""
    found = []
    for before, word in pairwise([Word(""), *words]):
        option, equals, value = word.text.partition("=")
        if not (equals and option.startswith("-")):
            option, value = before.text, word.text
        if value.startswith(_LEAVES) and word.known and re.fullmatch(general["output-options"], option):
            found.append(word._replace(text=value))
    return found
