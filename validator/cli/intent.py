"""remit intent"""

import os
import shlex
from pathlib import Path

import click

from ..config.folders import Folders
from ..config.settings import Settings, load_settings
from ..config.struck import Struck
from ..conversation.export import digest_text
from ..conversation.registry import load_conversation
from ..conversation.state import Conversation
from ..errors import RemitError
from ..intent.clauses import Clause
from ..intent.entries import Entry
from ..store.database import Database
from ..store.redaction import one_line, redact
from .context import audit, current_project, find_conversation, stored
from .instruction_files import clauses_of, instruction_files, read_as, say_problems, where
from .output import json_option, print_json, print_table, say

session_option = click.option("--session", metavar="ID", help="Default: this project's latest conversation.")
files_option = click.option("--files", is_flag=True, help="Only the instruction files, as they stand now.")


@click.group(invoke_without_command=True)
@click.option(
    "--format", "form", type=click.Choice(["summary", "raw"]), default="summary", help="raw: the digest's text."
)
@session_option
@files_option
@json_option
@click.pass_context
def intent(context: click.Context, form: str, session: str | None, files: bool, as_json: bool) -> None:
    """Show what remit takes to be allowed and forbidden, with the words that said so.

    \b
    Examples:
      remit intent
      remit intent drop 3
      remit intent --files
    """
    if context.invoked_subcommand:
        context.obj = session, files
        return
    if files:
        _show_files(as_json)
        return
    with stored() as database:
        conversation, settings = _load(database, session)
    clauses = conversation.digest.clauses()
    if as_json:
        print_json({"session": conversation.session, "clauses": _rows(clauses)})
    elif form == "raw":
        say(digest_text(conversation.digest, settings))
    else:
        said = conversation.digest.has_words
        _print(clauses, "No request or prohibition is in force." if said else "The user has said nothing yet.")
        say_problems(instruction_files(Path(conversation.root)).problems)


@intent.command()
@click.argument("number", type=int)
@session_option
@files_option
@click.pass_obj
def drop(outer: tuple[str | None, bool], number: int, session: str | None, files: bool) -> None:
    """Strike out a line that remit misread. One from an instruction file stays out in later conversations too."""
    if files or outer[1]:
        root = current_project()
        clause = _numbered(clauses_of(instruction_files(root), root), number, "remit intent --files")
    else:
        with stored() as database:
            conversation, _ = _load(database, session or outer[0])
            root, clause = Path(conversation.root), _numbered(conversation.digest.clauses(), number, "remit intent")
            conversation.add(Entry("dropped", clause.text, clause.label))
    say(one_line(redact(f'Dropped the {clause.kind} ({clause.meaning}) in "{clause.text}"')))
    if clause.line and (file := _file_of(clause, root)).is_file():
        Struck(Folders.of()).add(str(file), Entry("dropped", clause.text, clause.label))
        audit("intent.drop", redact(f"{where(clause)}: {clause.meaning}"), root=root)
        say(one_line(f"It stays out of later conversations. To undo: remit intent restore {shlex.quote(str(file))}"))


@intent.command()
@click.argument("file", type=click.Path(dir_okay=False))
def restore(file: str) -> None:
    """Bring back what was struck out of an instruction file, from the next conversation on."""
    if not (restored := Struck(Folders.of()).restore(os.path.abspath(file))):
        raise RemitError(f"nothing is struck out of {file}")
    for dropped in restored:
        say(one_line(redact(f'Restored "{dropped.text}" ({dropped.about})')))


def _show_files(as_json: bool) -> None:
    root = current_project()
    found = instruction_files(root)
    clauses = clauses_of(found, root)
    if as_json:
        print_json(
            {"files": [one.about for one in found.entries], "clauses": _rows(clauses), "problems": found.problems}
        )
        return
    _print(clauses, f"No rule that remit can enforce stands in this project's {len(found.entries)} instruction files.")
    say_problems(found.problems)


def _rows(clauses: list[Clause]) -> list[dict[str, object]]:
    return [
        {"number": number, "kind": one.kind, "meaning": read_as(one), "words": redact(one.text), "source": one.source}
        | ({"line": one.line} if one.line else {})
        for number, one in enumerate(clauses, 1)
    ]


def _print(clauses: list[Clause], if_none: str) -> None:
    rows = [[str(n), one.kind, read_as(one), redact(one.text), where(one)] for n, one in enumerate(clauses, 1)]
    if rows:
        print_table(["", "kind", "read as", "words", "from"], [[*map(one_line, row)] for row in rows])
    else:
        say(if_none)


def _numbered(clauses: list[Clause], number: int, listing: str) -> Clause:
    if not 1 <= number <= len(clauses):
        raise RemitError(f"there is no line {number}; `{listing}` lists {len(clauses)}")
    return clauses[number - 1]


def _file_of(clause: Clause, root: Path) -> Path:
    return Folders.of().home / clause.source[2:] if clause.source.startswith("~/") else root / clause.source


def _load(database: Database, session: str | None) -> tuple[Conversation, Settings]:
    row, folders = find_conversation(database, session), Folders.of()
    settings = load_settings(folders, Path(row.root))
    conversation = load_conversation(database, row, str(folders.home), settings.recent_messages)
    conversation.refresh()
    return conversation, settings
