"""Changes one top-level key of a settings file, and keeps the rest of its text, comments included."""

from pathlib import Path
from typing import Any

import yaml

from .documents import parse_document, read_text
from .files import write_atomically
from .folders import Folders
from .settings import default_settings


def set_user_setting(folders: Folders, key: str, value: Any) -> None:
    set_setting(folders.settings.resolve(), key, value)


def set_setting(path: Path, key: str, value: Any) -> None:
    text = read_text(path) if path.exists() else ""
    document = parse_document(path, text)
    default_settings().overlaid(document)  # refuse to edit a file that is already broken
    node = document.node
    if isinstance(node, yaml.MappingNode) and node.flow_style:
        text = yaml.safe_dump({**document.data, key: value}, sort_keys=False)
    else:
        lines = text.splitlines()
        first, last = len(lines), len(lines)
        for name, old in node.value if isinstance(node, yaml.MappingNode) else ():
            if name.value == key:
                first, last = name.start_mark.line, _last_line(old) + 1
        lines[first:last] = yaml.safe_dump({key: value}, sort_keys=False).splitlines()
        text = "\n".join(lines) + "\n"
    default_settings().overlaid(parse_document(path, text))
    write_atomically(path, text, 0o644)


def _last_line(node: yaml.Node) -> int:
    """A block's own end mark lies after the comments that follow it, so take its last value's."""
    if isinstance(node, yaml.CollectionNode) and not node.flow_style:
        return _last_line(node.value[-1][1] if isinstance(node, yaml.MappingNode) else node.value[-1])
    return int(node.end_mark.line)
