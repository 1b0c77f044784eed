"""remit config"""

import json

import click

from ..config.folders import Folders
from ..config.managed import is_managed
from ..config.settings import load_settings
from ..config.setup import pack_files
from .context import current_project
from .output import json_option, print_json, print_table, say


@click.command()
@json_option
def config(as_json: bool) -> None:
    """Show each setting in force here, and where it came from."""
    folders = Folders.of()
    settings = load_settings(folders, current_project())
    packs = [str(path) for path in pack_files(folders.managed / "packs")] if is_managed(folders) else []
    rows = [(key, value, settings.sources.get(key, "default")) for key, value in settings.values.items()]
    if as_json:
        values = {key: {"value": value, "from": source} for key, value, source in rows}
        print_json({"settings": values, "ignored": settings.ignored, "managedPacks": packs})
        return
    print_table(["setting", "value", "from"], [(key, json.dumps(value), source) for key, value, source in rows])
    for path in packs:
        say(f"managed pack: {path}")
    for line in settings.ignored:
        say(f"ignored: {line}")
