"""remit config"""

import json

import click

from ..config.folders import Folders
from ..config.settings import load_settings
from .context import current_project
from .output import json_option, print_json, print_table, say


@click.command()
@json_option
def config(as_json: bool) -> None:
    """Show each setting in force here, and where it came from."""
    settings = load_settings(Folders.of(), current_project())
    rows = [(key, value, settings.sources.get(key, "default")) for key, value in settings.values.items()]
    if as_json:
        values = {key: {"value": value, "from": source} for key, value, source in rows}
        print_json({"settings": values, "ignored": settings.ignored})
        return
    print_table(["setting", "value", "from"], [(key, json.dumps(value), source) for key, value, source in rows])
    for line in settings.ignored:
        say(f"ignored: {line}")
