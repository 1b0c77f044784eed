"""Reads a call as the gate does, so that the judge trains on the sentences that it will be given."""

import json
from functools import cache

from remit.config.builtin import builtin_documents
from remit.config.setup import act_texts, builtin_packs, catalogue
from remit.effects.effect import Call, Effect
from remit.effects.read import read_call
from remit.errors import RemitError
from remit.facts.history import History
from remit.facts.workspace import Facts

HOME, ROOT = "/home/dev", "/home/dev/project"


def call_of(text: str, root: str = ROOT, home: str = HOME) -> Call:
    """A shell command, `Edit PATH [:: OLD => NEW]`, `Write PATH`, `Read PATH`, or an MCP tool and its arguments."""
    tool, _, rest = text.partition(" ")
    if tool in ("Edit", "Write", "Read"):
        path, _, change = rest.partition(" :: ")
        path = home + path[1:] if path[0] == "~" else path if path[0] == "/" else f"{root}/{path}"
        old, _, new = (change or "Never a => b").partition(" =>")
        texts = {"Edit": {"old_string": old, "new_string": new.strip()}, "Write": {"content": "b"}, "Read": {}}
        return Call(tool, {"file_path": path, **texts[tool]}, root)
    if tool.startswith("mcp__"):
        return Call(tool, json.loads(rest or "{}"), root)
    return Call("Bash", {"command": text}, root)


def effects_of(call: Call) -> list[Effect]:
    workspace = _facts().workspace(ROOT, History())
    try:
        effects: list[Effect] = workspace.observe(read_call(call, builtin_packs(), workspace))
    except RemitError:
        return [Effect("unknown")]
    return effects


def gravest_effect(call: Call) -> Effect:
    """Of several that are as grave, the last: what comes before it mostly prepares it."""
    return max(reversed(effects_of(call)), key=catalogue().tier)


def sentence_of(effect: Effect) -> str:
    sentence: str = catalogue().sentence(effect, ROOT, HOME)
    return sentence


def act_of(effect: Effect, call: Call) -> str:
    text: str = act_texts().of(effect, sentence_of(effect), call)
    return text


@cache
def _facts() -> Facts:
    return Facts(builtin_documents(), HOME, [])
