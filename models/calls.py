"""Reads a call as the gate does, so that the judge trains on the sentences that it will be given."""

import json
from functools import cache

from remit.config.builtin import builtin_documents
from remit.config.setup import builtin_packs, catalogue
from remit.effects.effect import Call, Effect
from remit.effects.read import read_call
from remit.errors import RemitError
from remit.facts.history import History
from remit.facts.workspace import Facts

HOME, ROOT = "/home/dev", "/home/dev/project"


def call_of(text: str, root: str = ROOT, home: str = HOME) -> Call:
    """A shell command, `Edit PATH`, `Read PATH`, or an MCP tool and its arguments."""
    tool, _, rest = text.partition(" ")
    if tool in ("Edit", "Read"):
        path = home + rest[1:] if rest[0] == "~" else rest if rest[0] == "/" else f"{root}/{rest}"
        edit = {"old_string": "Never a", "new_string": "b"} if tool == "Edit" else {}
        return Call(tool, {"file_path": path, **edit}, root)
    return Call(tool, json.loads(rest), root) if tool.startswith("mcp__") else Call("Bash", {"command": text}, root)


def effects_of(call: Call) -> list[Effect]:
    workspace = _facts().workspace(ROOT, History())
    try:
        effects: list[Effect] = workspace.observe(read_call(call, builtin_packs(), workspace))
    except RemitError:
        return [Effect("unknown")]
    return effects


def gravest_effect(text: str) -> Effect:
    return max(effects_of(call_of(text)), key=catalogue().tier)


@cache
def _facts() -> Facts:
    return Facts(builtin_documents(), HOME, [])
