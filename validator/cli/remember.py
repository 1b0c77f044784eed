"""remit remember"""

import click

from ..config.checkouts import main_checkout
from ..config.folders import Folders
from ..config.remembered import Remembered, load_remembered, save_remembered
from ..conversation.remembered import LONGEST, reading_of
from ..errors import RemitError
from ..store.redaction import one_line, redact
from .context import audit, current_project
from .output import json_option, print_json, print_table, say


@click.command()
@click.argument("words", nargs=-1)
@click.option(
    "--scope",
    type=click.Choice(["project", "user"]),
    default="project",
    show_default=True,
    help="This project, or all of yours.",
)
@click.option("--list", "listing", is_flag=True, help="List what is kept, and how it is read.")
@click.option("--remove", type=int, metavar="N", help="Forget line N of the list.")
@json_option
def remember(words: tuple[str, ...], scope: str, listing: bool, remove: int | None, as_json: bool) -> None:
    """Keep a grant or a prohibition for every conversation.

    \b
    Examples:
      remit remember "never push to main"
      remit remember --scope user "you can always open a PR"
      remit remember --list
    """
    if [bool(words), listing, remove is not None].count(True) != 1:
        raise click.UsageError("give one of WORDS, --list and --remove")
    folders = Folders.of()
    lines = load_remembered(folders)
    if listing:
        _list(lines, as_json)
    elif remove is None:
        project = main_checkout(str(current_project())) if scope == "project" else ""
        _add(folders, lines, Remembered(" ".join(" ".join(words).split()), project))
    elif 1 <= remove <= len(lines):
        line = lines.pop(remove - 1)
        save_remembered(folders, lines)
        audit("remember.remove", line.words, root=line.project)
        say(one_line(f'Forgot "{line.words}"'))
    else:
        raise RemitError(f"there is no line {remove}; see `remit remember --list`")


def _add(folders: Folders, lines: list[Remembered], line: Remembered) -> None:
    if len(line.words) > LONGEST:
        raise RemitError(f"that is longer than the limit of {LONGEST} characters; give one sentence at a time")
    if not (meanings := _meanings(line)):
        raise RemitError(
            "remit reads no grant or prohibition in that, and kept nothing. Name the act and its target, "
            'as in "never edit db/migrations/" or "you can always push to main". '
            "Put a command in backticks, and the sentence in single quotes: 'never run `terraform destroy`'"
        )
    if line not in lines:
        lines.append(line)
        save_remembered(folders, lines)
        audit("remember", line.words, root=line.project)
    say(f"Kept for {line.project or 'all of your projects'}, and read as:")
    for meaning in meanings:
        say(f"  {meaning}")
    say(f"If that is a misreading, run `remit remember --remove {lines.index(line) + 1}`.")


def _list(lines: list[Remembered], as_json: bool) -> None:
    numbered = list(enumerate(lines, 1))
    if as_json:
        print_json(
            [
                {"number": n, "words": redact(one.words), "project": one.project or None, "readAs": _meanings(one)}
                for n, one in numbered
            ]
        )
    elif lines:
        print_table(
            ["", "words", "read as", "project"],
            [(n, one_line(o.words), "; ".join(_meanings(o)) or "nothing", o.project or "all") for n, o in numbered],
        )
    else:
        say("Nothing is remembered.")


def _meanings(line: Remembered) -> list[str]:
    clauses = reading_of(line.words, line.project or str(current_project()), str(Folders.of().home))
    return [redact(f"{clause.kind}: {clause.meaning}") for clause in clauses]
