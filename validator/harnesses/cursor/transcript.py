"""Cursor's transcripts, and the meaning of its calls, which its hooks share."""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ...effects.effect import Call
from ...events import AboutToCall, AgentSaid, Called, Decider, Event, UserSaid
from ..harness import lenient
from ..recording import Recording, Row, Skipped, json_rows, last_lines, objects, parse_json, parse_rows, text_of

# Tools and arguments go by the names that the packs and people's settings already know.
_TOOLS = {"Shell": "Bash", "StrReplace": "Edit", "ReadFile": "Read", "Fetch": "WebFetch", "List": "LS", "rg": "Grep"}
_ARGUMENTS = {
    "Bash": {"working_directory": "cwd"},
    "Write": {"contents": "content"},
    "Grep": {"file_path": "path"},
    "LS": {"file_path": "path", "target_directory": "path"},
    "Glob": {"target_directory": "path"},
}
_NO_SERVER = "unnamed"  # the event before a call does not say whose MCP tool it is
_NOTICES = ("<system_notification>", "remit needs your report again")  # the second comes back as a prompt
_HIDDEN_THOUGHTS = re.compile(r"\[REDACTED\]\s*\Z")
_TAIL_BYTES = 1_000_000


def prompt_event(text: str) -> UserSaid:
    return UserSaid(text, by_person=not text.lstrip().startswith(_NOTICES))


def call_of(tool: str, arguments: object, cwd: str, server: str = "") -> Call | None:
    """None where the arguments are of no known shape."""
    if tool == "ApplyPatch" and isinstance(arguments, str):
        return Call("apply_patch", {"patchText": arguments}, cwd)
    arguments = parse_json(arguments) if isinstance(arguments, str) else arguments
    if not isinstance(arguments, dict):
        return None
    if tool == "CallMcpTool":
        name, server = text_of(arguments.get("toolName")), text_of(arguments.get("server"))
        return call_of(f"MCP:{name}", arguments.get("arguments", {}), cwd, server)
    if tool.startswith("MCP:"):
        return Call(f"mcp__{server or _NO_SERVER}__{tool.removeprefix('MCP:')}", arguments, cwd)
    is_edit = tool == "Write" and not arguments.keys().isdisjoint(("new_string", "edits"))
    tool = "Edit" if is_edit else _TOOLS.get(tool, tool)
    return Call(tool, _renamed(tool, arguments), cwd)


def _renamed(tool: str, arguments: Mapping[str, Any]) -> dict[str, Any]:
    """Cursor sends an empty string for a folder that was not given."""
    names, folders = _ARGUMENTS.get(tool, {}), ("cwd", "path")
    pairs = ((names.get(key, key), value) for key, value in arguments.items())
    given = {key: value for key, value in pairs if value != "" or key not in folders}
    return {"output_mode": "content", **given} if tool == "Grep" else given


@dataclass(frozen=True)
class CursorTranscript:
    path: Path
    cwd: str

    def events(self) -> Iterator[Event]:
        if self.path.is_file():
            yield from _events(json_rows(self.path, Skipped()), self.cwd, Skipped())

    def recent_turns(self) -> set[str]:
        return set()

    def decider(self, call_id: str) -> Decider | None:
        return "machine"

    def last_message(self) -> str:
        events = list(_events(parse_rows(last_lines(self.path, _TAIL_BYTES), Skipped()), self.cwd, Skipped()))
        return events[-1].text if events and isinstance(events[-1], AgentSaid) else ""


def recognises(row: Row) -> bool:
    has_parts = isinstance(lenient(row, "message", "content"), list)
    return row.get("role") in ("user", "assistant") and "type" not in row and has_parts


def recordings(path: Path, skipped: Skipped) -> Iterator[Recording]:
    project = _project(path)
    events = _events(json_rows(path, skipped), project, skipped, by_person=path.parent.name != "subagents")
    yield Recording(path.stem, project, list(events), path.name)


def _project(transcript: Path) -> str:
    """Only its folder's name tells: the project's path, with dashes. A copy from elsewhere gets the current folder."""
    folders = (folder.parent for folder in transcript.absolute().parents if folder.name == "agent-transcripts")
    if (folder := next(folders, None)) is None:
        return str(Path.cwd())
    return str(next(_folders_named(Path("/"), _dashed(folder.name)), "/" + folder.name.replace("-", "/")))


def _folders_named(above: Path, dashed: str) -> Iterator[Path]:
    if not dashed:
        yield above
        return
    with suppress(OSError):
        for path in sorted(above.iterdir()):
            name = _dashed(path.name)
            if name and f"{dashed}-".startswith(f"{name}-") and path.is_dir():
                yield from _folders_named(path, dashed[len(name) + 1 :])


def _dashed(name: str) -> str:
    return re.sub(r"[^A-Za-z0-9]+", "-", name).strip("-")


def _events(rows: Iterable[Row], cwd: str, skipped: Skipped, *, by_person: bool = True) -> Iterator[Event]:
    """No results are written down. A call that has a row after it is taken to have run, which spends its yes."""
    said = ""
    begun: list[AboutToCall] = []
    for number, row in enumerate(rows):
        yield from (Called(one.call, one.id, decider="machine") for one in begun)
        begun, content = [], lenient(row, "message", "content")
        if row.get("role") == "user":
            # Attached files come first, and may hold such a tag themselves.
            _, tagged, rest = text_of(content).rpartition("<user_query>")
            if tagged:
                yield from [AgentSaid(said)] if said else []
                said, prompt = "", prompt_event(rest.partition("</user_query>")[0].strip())
                yield UserSaid(prompt.text, by_person=by_person and prompt.by_person)
        elif row.get("role") == "assistant":
            said = _HIDDEN_THOUGHTS.sub("", text_of(content)).strip()
            for part in (part for part in objects(content) if part.get("type") == "tool_use"):
                said = ""
                if call := call_of(text_of(part.get("name")), part.get("input"), cwd):
                    begun.append(AboutToCall(call, f"{number}.{len(begun)}"))
                else:
                    skipped.count += 1
            yield from begun
        elif "type" not in row:
            skipped.count += 1
    if said:
        yield AgentSaid(said)
