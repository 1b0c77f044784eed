"""The `opencode-castlegate` block of opencode's configuration, as a settings file."""

import json
from contextlib import suppress
from pathlib import Path

import yaml

from ..errors import DocumentError
from .documents import MAX_BYTES, Document, decode, parse_document, plain_json, read_start, read_text

BLOCK = "opencode-castlegate"
FILE_NAMES = ("opencode.json", "opencode.jsonc")


def castlegate_files(root: Path) -> list[Path]:
    """Where a project's block can be. As in opencode, the later file wins."""
    return [folder / name for folder in (root, root / ".opencode") for name in FILE_NAMES]


def mentions_castlegate(path: Path) -> bool:
    """A file that doesn't is none of remit's business, however broken it is."""
    return path.is_file() and BLOCK in decode(read_start(path, MAX_BYTES), errors="replace")


def read_block(path: Path) -> Document | None:
    """None where there is no block. Its `model` is one of opencode's, which remit's settings call `judge`."""
    if not mentions_castlegate(path):
        return None
    data, text = read_jsonc(path)
    if not isinstance(data, dict) or data.get(BLOCK) is None:
        return None
    block = data[BLOCK]
    if isinstance(block, dict):
        block = {"judge" if key == "model" else key: value for key, value in block.items()}
    return Document(path, block, _node(path, text))


def block_text(block: Document) -> str:
    """What the user trusts: only the block, since opencode itself edits the rest of the file."""
    return json.dumps(block.data, sort_keys=True)


def read_jsonc(path: Path) -> tuple[object, str]:
    """The data, and the text as plain JSON on the same lines. opencode allows comments and trailing commas."""
    text = plain_json(read_text(path))
    try:
        return json.loads(text), text
    except json.JSONDecodeError as error:
        raise DocumentError(f"{path}:{error.lineno}: not valid JSON: {error.msg}") from None
    except RecursionError:
        raise DocumentError(f"{path}:1: nested too deeply") from None


def _node(path: Path, text: str) -> yaml.Node | None:
    """Only for the line numbers in errors. Nearly all JSON is YAML."""
    with suppress(DocumentError):
        root = parse_document(path, text.replace("\t", " ")).node
        return next((value for key, value in root.value if key.value == BLOCK), None) if root else None
    return None
