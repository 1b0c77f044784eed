"""The words that the user keeps for every conversation, in a file that they can also edit."""

from collections.abc import Sequence
from dataclasses import dataclass
from posixpath import normpath

import yaml

from .documents import check_document, parse_document, read_text
from .files import write_atomically
from .folders import Folders

_HEAD = "# Written by `remit remember`, which keeps your edits but not your comments.\n"


@dataclass(frozen=True, slots=True)
class Remembered:
    words: str
    project: str = ""  # empty: all of them


def load_remembered(folders: Folders) -> list[Remembered]:
    if not folders.remembered.exists():
        return []
    document = parse_document(folders.remembered, read_text(folders.remembered))
    check_document(document, "remembered")
    lines = document.data.get("remembered", ())
    return [Remembered(one["words"], normpath(one["project"]) if "project" in one else "") for one in lines]


def save_remembered(folders: Folders, lines: Sequence[Remembered]) -> None:
    rows = [{"words": one.words, **({"project": one.project} if one.project else {})} for one in lines]
    text = yaml.safe_dump({"remembered": rows}, sort_keys=False, allow_unicode=True, width=1000)
    write_atomically(folders.remembered.resolve(), _HEAD + text)
