"""The accounts as one HTML page, which has no script and loads nothing."""

from collections.abc import Sequence
from html import escape

from .account import Account
from .outline import OutlineLine, heading, sections

_HEAD = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>remit summary</title>
<style>
:root { color-scheme: light dark; }
body { font: 15px/1.45 system-ui, sans-serif; max-width: 60rem; margin: 2rem auto; padding: 0 1rem; }
section { border-top: 1px solid #8884; margin-top: 2rem; overflow-wrap: anywhere; }
h2 { margin-bottom: 0; }
h3 { font-size: 1rem; margin-bottom: 0; }
ul { margin-top: .2rem; }
small { display: block; font-size: .9em; opacity: .7; }
code { background: #8882; padding: .1rem .4rem; user-select: all; }
</style>
<h1>What the agents did</h1>
"""


def render_page(accounts: Sequence[Account]) -> str:
    return _HEAD + ("".join(map(_conversation, accounts)) or "<p>No conversation was active in that time.</p>\n")


def _conversation(account: Account) -> str:
    project, about = heading(account)
    lists = (
        f"<h3>{title}</h3>\n<ul>\n{''.join(map(_item, lines))}</ul>\n" for title, lines in sections(account).items()
    )
    return f"<section>\n<h2>{escape(project)}</h2>\n<small>{escape(about)}</small>\n{''.join(lists)}</section>\n"


def _item(line: OutlineLine) -> str:
    note = f"<small>{escape(line.note)}</small>" if line.note else ""
    command = f" <code>{escape(line.command)}</code>" if line.command else ""
    return f"<li>{escape(line.text)}{note}{command}</li>\n"
