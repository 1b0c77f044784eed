"""Settings: the defaults in the schema, then the user's file, then the project's."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

from .castlegate import block_text, castlegate_files, read_block
from .documents import Document, check_document, load_schema, parse_document, read_text
from .folders import Folders
from .trust import Trust

PROJECT_FILE = ".remit.yaml"
MODES = ("heuristic", "llm", "both")


@dataclass(frozen=True)
class Settings:
    """Values under dotted keys, such as "validate.skip"."""

    values: Mapping[str, Any]
    sources: Mapping[str, str] = field(default_factory=dict)  # key: the file that set it
    ignored: tuple[str, ...] = ()  # what a project's file asked for and did not get

    def __getitem__(self, key: str) -> Any:
        return self.values[key]

    @property
    def model(self) -> Mapping[str, Any]:
        model: Mapping[str, Any] = self["model"]
        return model

    def checks(self, tool: str) -> bool:
        """Whether validate.tools and validate.skip leave this tool to remit."""
        tool, only = tool.lower(), self["validate.tools"]
        short = tool.removeprefix("mcp__").replace("__", "_", 1)  # as opencode and Gemini CLI name an MCP tool
        names = {tool, short, f"mcp_{short}"} if tool.startswith("mcp__") else {tool}
        if not names.isdisjoint(map(str.lower, self["validate.skip"])):
            return False
        return only is None or not names.isdisjoint(map(str.lower, only))

    def overlaid(self, document: Document, *, trusted: bool = True, from_project: bool = False) -> "Settings":
        """These settings with a file's on top. The file is checked first."""
        if isinstance(document.data, dict) and document.data.get("understanding") is False:
            document = Document(document.path, {**document.data, "understanding": "off"}, document.node)  # YAML's `off`
        check_document(document, "config")
        values, sources, ignored = dict(self.values), dict(self.sources), list(self.ignored)
        for key, value in _flatten(document.data):
            if value != values[key] and from_project and key == "model":
                ignored.append(f"{document.path}: model can only be set in the user's own config")
            elif value != values[key] and not trusted and not _tightens(key, values[key], value):
                ignored.append(f"{document.path}: {key} waits for `remit trust`")
            else:
                values[key], sources[key] = value, str(document.path)
        return Settings(values, sources, tuple(ignored))


def default_settings() -> Settings:
    return Settings({key: schema["default"] for key, schema in setting_schemas().items()})


def load_settings(folders: Folders, root: Path | None = None) -> Settings:
    settings = default_settings()
    if folders.settings.exists():
        settings = settings.overlaid(parse_document(folders.settings, read_text(folders.settings)))
    for path in castlegate_files(root) if root else ():
        if block := read_block(path):
            settings = settings.overlaid(
                block, trusted=Trust(folders).holds(path, block_text(block)), from_project=True
            )
    if root and (path := root / PROJECT_FILE).exists():
        text = read_text(path)
        trusted = Trust(folders).holds(path, text)
        settings = settings.overlaid(parse_document(path, text), trusted=trusted, from_project=True)
    return settings


@cache
def setting_schemas() -> dict[str, Any]:
    schemas = {}
    for name, schema in load_schema("config")["properties"].items():
        if "default" in schema:
            schemas[name] = schema
        else:
            schemas |= {f"{name}.{inner}": leaf for inner, leaf in schema["properties"].items()}
    return schemas


def _flatten(data: Mapping[str, Any]) -> Iterator[tuple[str, Any]]:
    for name, value in data.items():
        if name in setting_schemas():
            yield name, value
        else:
            yield from ((f"{name}.{inner}", leaf) for inner, leaf in (value or {}).items())


def _tightens(key: str, old: Any, new: Any) -> bool:
    if key == "validate.skip":
        return set(new) <= set(old)
    if key == "validate.tools":
        return new is None or (old is not None and set(new) >= set(old))
    if key == "validate.cacheTtlMs":
        return bool(new < old)
    order = setting_schemas()[key].get("x-tighter")
    return order is not None and order.index(new) > order.index(old)
