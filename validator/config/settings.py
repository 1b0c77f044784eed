"""Settings: the defaults in the schema, then the user's file, then the project's, then the managed one."""

import os
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from functools import cache
from pathlib import Path
from typing import Any, Literal, TypedDict

from ..effects.packs.patterns import PatternError, WordPattern
from .castlegate import block_text, castlegate_files, read_block
from .documents import Document, check_document, load_schema, parse_document, read_text
from .folders import Folders
from .managed import is_managed, read_managed
from .trust import Trust

PROJECT_FILE = ".remit.yaml"
_PRODUCTION = ("production", "prod", "prd")
Mode = Literal["heuristic", "llm", "both"]


class ModelChoice(TypedDict, total=False):
    path: str
    url: str
    name: str
    apiKeyEnv: str


@dataclass(frozen=True)
class Settings:
    """rules/schemas/config.schema.json explains each key, and holds its default."""

    approve: bool = field(metadata={"key": "approve"})
    profile: Literal["balanced", "strict"] = field(metadata={"key": "profile"})
    shadow: bool = field(metadata={"key": "shadow"})
    unattended: bool = field(metadata={"key": "unattended"})
    environments: Mapping[str, Sequence[str]] = field(metadata={"key": "environments"})
    only_tools: Sequence[str] | None = field(metadata={"key": "validate.tools"})
    skipped_tools: Sequence[str] = field(metadata={"key": "validate.skip"})
    stop_on_mismatch: bool = field(metadata={"key": "validate.requireApprovalOnMismatch"})
    fail_open: bool = field(metadata={"key": "validate.failOpenOnError"})
    cache_ttl_ms: int = field(metadata={"key": "validate.cacheTtlMs"})
    mode: Mode = field(metadata={"key": "validate.mode"})
    digest_max_chars: int = field(metadata={"key": "intent.maxChars"})
    digest_compact_share: float = field(metadata={"key": "intent.compactThreshold"})
    recent_messages: int = field(metadata={"key": "intent.maxRecentMessages"})
    digest_folder: str | None = field(metadata={"key": "storage.directory"})
    keep_days: int = field(metadata={"key": "storage.keepDays"})
    undo: bool = field(metadata={"key": "undo.enabled"})
    undo_max_gb: float = field(metadata={"key": "undo.maxGb"})
    undo_keep_days: int = field(metadata={"key": "undo.keepDays"})
    logging: bool = field(metadata={"key": "logging"})
    audit_endpoint: str | None = field(metadata={"key": "audit.endpoint"})
    understanding: Literal["off", "on-request", "risky", "always"] = field(metadata={"key": "understanding"})
    approval_minutes: int = field(metadata={"key": "understandingExpiresMinutes"})
    judge: Literal["local", "host"] | Mapping[str, str] = field(metadata={"key": "judge"})
    model: ModelChoice = field(metadata={"key": "model"})
    sources: Mapping[str, str] = field(default_factory=dict)  # key: the file that set it
    ignored: tuple[str, ...] = ()  # what a project's file asked for and did not get
    managed: frozenset[str] = frozenset()  # the keys that the managed file sets

    @classmethod
    def of(cls, values: Mapping[str, Any], sources: Mapping[str, str], ignored: Sequence[str]) -> "Settings":
        names = {one.metadata.get("key"): one.name for one in fields(cls)}
        return cls(**{names[key]: value for key, value in values.items()}, sources=sources, ignored=tuple(ignored))

    @property
    def values(self) -> dict[str, Any]:
        """Under the keys that users write, for showing them and for laying a file on top."""
        return {one.metadata["key"]: getattr(self, one.name) for one in fields(self) if one.metadata}

    def checks(self, tool: str) -> bool:
        """Whether validate.tools and validate.skip leave this tool to remit."""
        tool, only = tool.lower(), self.only_tools
        short = tool.removeprefix("mcp__").replace("__", "_", 1)  # as opencode and Gemini CLI name an MCP tool
        names = {tool, short, f"mcp_{short}"} if tool.startswith("mcp__") else {tool}
        if not names.isdisjoint(map(str.lower, self.skipped_tools)):
            return False
        return only is None or not names.isdisjoint(map(str.lower, only))

    def overlaid(self, document: Document, *, trusted: bool = True, from_project: bool = False) -> "Settings":
        """These settings with a file's on top. The file is checked first."""
        if isinstance(document.data, dict) and document.data.get("understanding") is False:
            document = Document(document.path, {**document.data, "understanding": "off"}, document.node)  # YAML's `off`
        check_document(document, "config")
        values, sources, ignored = self.values, dict(self.sources), list(self.ignored)
        for key, value in _flatten(document.data):
            if key == "environments":
                added = _checked_environments(document, value)
                waiting = [name for name in added if not trusted and name not in _PRODUCTION]
                ignored += [f"{document.path}: {key}.{name} waits for `remit trust`" for name in waiting]
                merged = {name: [*values[key].get(name, ()), *added[name]] for name in added if name not in waiting}
                values[key], sources[key] = {**values[key], **merged}, str(document.path)
            elif value != values[key] and from_project and key in ("model", "audit.endpoint"):
                ignored.append(f"{document.path}: {key} can only be set in the user's own config")
            elif value != values[key] and not trusted and not _tightens(key, values[key], value):
                ignored.append(f"{document.path}: {key} waits for `remit trust`")
            else:
                values[key], sources[key] = value, str(document.path)
        return Settings.of(values, sources, ignored)


def is_unattended(settings: Settings, environment: Mapping[str, str]) -> bool:
    """The variable can only switch it on."""
    return settings.unattended or environment.get("REMIT_UNATTENDED", "").strip().lower() in ("1", "true", "yes", "on")


def default_settings() -> Settings:
    return Settings.of({key: schema["default"] for key, schema in setting_schemas().items()}, {}, ())


def load_settings(folders: Folders, root: Path | None = None) -> Settings:
    settings = default_settings()
    if folders.settings.exists():
        settings = settings.overlaid(parse_document(folders.settings, read_text(folders.settings)))
    for path in castlegate_files(root) if root else ():
        if block := read_block(path):
            settings = settings.overlaid(
                block, trusted=Trust(folders, root).holds(path, block_text(block)), from_project=True
            )
    if root and (path := root / PROJECT_FILE).exists():
        text = read_text(path)
        trusted = Trust(folders, root).holds(path, text)
        settings = settings.overlaid(parse_document(path, text), trusted=trusted, from_project=True)
    return under_management(settings, folders)


def under_management(settings: Settings, folders: Folders) -> Settings:
    """With the managed file on top."""
    if not is_managed(folders) or not os.path.lexists(path := folders.managed_settings):
        return settings
    managed = settings.overlaid(parse_document(path, read_managed(path)))
    keys = frozenset(key for key, source in managed.sources.items() if source == str(path))
    lost = [
        f"{source}: {key} is set by the managed file {path}"
        for key, source in settings.sources.items()
        if key in keys and key != "environments" and source != str(path) and settings.values[key] != managed.values[key]
    ]
    return replace(managed, ignored=(*managed.ignored, *lost), managed=keys)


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


def _checked_environments(document: Document, named: Mapping[str, Sequence[str]]) -> dict[str, Sequence[str]]:
    for name, patterns in named.items():
        for number, pattern in enumerate(patterns):
            try:
                WordPattern(pattern, user=True)
            except PatternError as error:
                raise document.error(["environments", name, number], str(error)) from None
    return {name.lower(): patterns for name, patterns in named.items()}


def _tightens(key: str, old: Any, new: Any) -> bool:
    if key == "validate.skip":
        return set(new) <= set(old)
    if key == "validate.tools":
        return new is None or (old is not None and set(new) >= set(old))
    if key == "validate.cacheTtlMs":
        return bool(new < old)
    order = setting_schemas()[key].get("x-tighter")
    return order is not None and order.index(new) > order.index(old)
