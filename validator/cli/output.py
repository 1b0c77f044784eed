"""Printing. What users and agents wrote is shown as text, never read as markup."""

import json
from collections.abc import Iterable, Sequence
from typing import Any

import click
from rich.console import Console
from rich.table import Table
from rich.text import Text

from ..store.redaction import redact

json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")

_COLOURS = {
    "allow": "green",
    "defer": "cyan",
    "ask": "yellow",
    "deny": "red",
    "ok": "green",
    "problem": "red",
    "warning": "yellow",
}


def console(*, stderr: bool = False) -> Console:
    """Rich leaves colour out in a pipe and under NO_COLOR. A pipe has no width, so nothing is folded there."""
    found = Console(stderr=stderr, highlight=False, markup=False, emoji=False)
    if not found.is_terminal:
        found.width = 10_000
    return found


def plain(value: object) -> Text:
    return value if isinstance(value, Text) else Text(redact(str(value)))


def coloured(word: str) -> Text:
    return Text(word, _COLOURS.get(word, ""))


def say(*parts: object) -> None:
    console().print(*map(plain, parts), soft_wrap=True)


def print_json(data: Any) -> None:
    click.echo(json.dumps(data, indent=2))


def print_table(headers: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """With empty headers, a list of labelled values."""
    table = Table(box=None, show_header=any(headers), pad_edge=False)
    for header in headers:
        table.add_column(header, overflow="fold")
    for row in rows:
        table.add_row(*map(plain, row))
    screen = console()
    with screen.capture() as captured:
        screen.print(table)
    screen.file.write("".join(line.rstrip() + "\n" for line in captured.get().splitlines()))
