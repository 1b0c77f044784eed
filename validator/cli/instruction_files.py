"""What this project's instruction files say as they stand, for `remit intent`, `init` and `trust`."""

import os
from pathlib import Path

from ..config.folders import Folders
from ..config.instructions import FoundFiles, Wanted, find_instructions, folders_with_instructions
from ..config.struck import Struck
from ..config.trust import Trust
from ..conversation.plain_text import in_plain_text
from ..conversation.registry import new_digest
from ..harnesses.registry import HARNESSES, INSTRUCTION_FILES
from ..intent.clauses import Clause
from ..store.redaction import one_line, redact
from .output import say

_SHOWN_BY_INIT = 20


def instruction_files(root: Path) -> FoundFiles:
    """Those of every harness."""
    folders = Folders.of()
    own = [path for one in HARNESSES.values() for path in one.own_instructions(folders.home, os.environ)]
    subfolders, note = folders_with_instructions(INSTRUCTION_FILES, root)
    found = find_instructions(
        Wanted(INSTRUCTION_FILES, own), root, root, subfolders, folders.home, Trust(folders, root)
    )
    found.problems += [note] if note else []
    return found


def clauses_of(found: FoundFiles, root: Path) -> list[Clause]:
    folders = Folders.of()
    digest, struck = new_digest(str(root), str(folders.home)), Struck(folders)
    for entry in found.entries:
        for one in (*struck.of(entry.about), entry):
            digest.add(in_plain_text(one))
    return digest.clauses()


def where(clause: Clause) -> str:
    return f"{clause.source}:{clause.line}" if clause.line else clause.source


def read_as(clause: Clause) -> str:
    return redact(clause.meaning) + (" (if the judge agrees)" if clause.unsure else "")


def say_problems(problems: list[str]) -> None:
    for problem in problems:
        say(one_line(f"Not read in full: {problem}"))


def say_what_is_enforced(root: Path) -> None:
    found = instruction_files(root)
    if clauses := clauses_of(found, root):
        say("From your instruction files:")
        for clause in clauses[:_SHOWN_BY_INIT]:
            say("  " + one_line(f"{where(clause)}: {read_as(clause)}"))
        more = f"the other {len(clauses) - _SHOWN_BY_INIT}" if len(clauses) > _SHOWN_BY_INIT else "their words"
        say(f"`remit intent --files` shows {more}, and `remit intent drop --files N` strikes out a misreading.")
    say_problems(found.problems)
