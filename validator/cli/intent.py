"""remit intent"""

from pathlib import Path

import click

from ..config.folders import Folders
from ..config.settings import Settings, load_settings
from ..conversation.export import digest_text
from ..conversation.registry import load_conversation
from ..conversation.state import Conversation
from ..errors import RemitError
from ..intent.entries import Entry
from ..store.database import Database
from ..store.redaction import one_line, redact
from .context import find_conversation, stored
from .output import json_option, print_json, print_table, say

session_option = click.option("--session", metavar="ID", help="Default: this project's latest conversation.")


@click.group(invoke_without_command=True)
@click.option(
    "--format", "form", type=click.Choice(["summary", "raw"]), default="summary", help="raw: the digest's text."
)
@session_option
@json_option
@click.pass_context
def intent(context: click.Context, form: str, session: str | None, as_json: bool) -> None:
    """Show what remit takes to be allowed and forbidden, with the words that said so.

    \b
    Examples:
      remit intent
      remit intent drop 3
    """
    if context.invoked_subcommand:
        context.obj = session
        return
    with stored() as database:
        conversation, settings = _load(database, session)
    rows = [
        {"number": n, "kind": one.kind, "meaning": redact(one.meaning), "words": redact(one.text), "source": one.source}
        for n, one in enumerate(conversation.digest.clauses(), 1)
    ]
    if as_json:
        print_json({"session": conversation.session, "clauses": rows})
    elif form == "raw":
        say(digest_text(conversation.digest, settings))
    elif rows:
        print_table(
            ["", "kind", "read as", "words", "from"], [[one_line(str(v)) for v in row.values()] for row in rows]
        )
    else:
        say(
            "No request or prohibition is in force."
            if conversation.digest.has_words
            else "The user has said nothing yet."
        )


@intent.command()
@click.argument("number", type=int)
@session_option
@click.pass_obj
def drop(outer_session: str | None, number: int, session: str | None) -> None:
    """Strike out a line that remit misread."""
    with stored() as database:
        conversation, _ = _load(database, session or outer_session)
        clauses = conversation.digest.clauses()
        if not 1 <= number <= len(clauses):
            raise RemitError(f"there is no line {number}; `remit intent` lists {len(clauses)}")
        clause = clauses[number - 1]
        conversation.add(Entry("dropped", clause.text, clause.label))
    say(one_line(redact(f'Dropped the {clause.kind} ({clause.meaning}) in "{clause.text}"')))


def _load(database: Database, session: str | None) -> tuple[Conversation, Settings]:
    row, folders = find_conversation(database, session), Folders.of()
    settings = load_settings(folders, Path(row.root))
    conversation = load_conversation(database, row, str(folders.home), settings.recent_messages)
    conversation.refresh()
    return conversation, settings
