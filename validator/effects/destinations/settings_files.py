"""Finds a value in the text of a tool's settings file."""

import json
import re
import tomllib
from collections.abc import Iterator, Sequence
from configparser import Error, RawConfigParser
from typing import Any

import yaml

FORMATS = ("yaml", "toml", "ini", "dotenv")

_ASSIGNMENT = re.compile(
    r"""^[ \t]*(?:export[ \t]+)?([\w.]+)[ \t]*=[ \t]*(?:"([^"\n]*)"|'([^'\n]*)'|(\S*))""", re.MULTILINE
)
_TEMPLATE = re.compile(r"<%.{0,500}?%>")
_NESTING = re.compile(r"[\[{]|- ")
_MAX_NESTING = 10_000  # more would overflow the stack of libyaml
_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)  # every value stays text, and no tag is obeyed


class UnreadableError(Exception):
    """The text is not in the format that the tool expects."""


def parse_settings(text: str, format: str) -> Any:
    try:
        match format:
            case "dotenv":
                return {name: "".join(values) for name, *values in _ASSIGNMENT.findall(text)}
            case "toml":
                return tomllib.loads(text)
            case "ini":
                parser = RawConfigParser(strict=False, allow_no_value=True)
                parser.read_string(text)
                return {name: dict(section) for name, section in parser.items()}
        if text.lstrip().startswith("{"):
            return json.loads(text)
        if len(_NESTING.findall(text)) > _MAX_NESTING:
            raise UnreadableError
        return yaml.load(_TEMPLATE.sub("$(template)", text), _Loader)
    except (ValueError, RecursionError, Error, yaml.YAMLError):
        raise UnreadableError from None


def values_at(data: Any, keys: Sequence[str]) -> Iterator[str]:
    """A key `name=qa` picks the items that have this field."""
    if not keys:
        if isinstance(data, str | int) and data != "":
            yield str(data)
        return
    field, picks, wanted = keys[0].partition("=")
    if picks:
        for item in data if isinstance(data, list) else [data]:
            if isinstance(item, dict) and str(item.get(field)) == wanted:
                yield from values_at(item, keys[1:])
    elif isinstance(data, dict):
        merged = data.get("<<")
        yield from values_at(data.get(field, merged.get(field) if isinstance(merged, dict) else None), keys[1:])
