"""Reads a YAML file as people save it, and checks it against a JSON Schema."""

import difflib
import json
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

import yaml

from ..errors import DocumentError
from .folders import RULES

if TYPE_CHECKING:
    from jsonschema import ValidationError

MAX_BYTES = 1_000_000
MAX_NODES = 200_000  # with aliases expanded
MAX_DEPTH = 40

Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)

# Each alternative ends by itself or at the end of the text, so nothing is read twice.
_STRING = r'"(?:[^"\\]|\\.)*+"?'
_STRING_OR_COMMENT = re.compile(rf"({_STRING})|//[^\n]*|/\*.*?(?:\*/|\Z)", re.DOTALL)
_STRING_OR_LAST_COMMA = re.compile(rf"({_STRING})|,(?=\s*+[\]}}])", re.DOTALL)
_CURLY_QUOTED = re.compile("[\u201c\u2018]([^\u201c\u201d]*)[\u201d\u2019]")
_TYPE_NAMES = {
    "array": "a list, such as [a, b]",
    "boolean": "true or false",
    "integer": "a whole number",
    "number": "a number",
    "object": "keys with values",
    "string": "text; put it in quotes",
}


@dataclass(frozen=True)
class Document:
    """A parsed file that can say on which line a key stands."""

    path: Path
    data: Any
    node: yaml.Node | None = None

    def error(self, keys: Iterable[str | int], problem: str) -> DocumentError:
        keys = list(keys)
        where = "".join(f"[{key}]" if isinstance(key, int) else f".{key}" for key in keys).lstrip(".")
        return DocumentError(f"{self.path}:{_line(self.node, keys)}: {where + ': ' if where else ''}{problem}")


def decode(raw: bytes, errors: str = "strict") -> str:
    """Text from UTF-8, or from UTF-16 or UTF-32 as Windows editors save them, with plain line ends."""
    return raw.decode(json.detect_encoding(raw), errors).replace("\r\n", "\n").replace("\r", "\n")


def read_start(path: Path, size: int) -> bytes:
    """At most `size` bytes of a regular file."""
    try:
        if not path.is_file():
            raise DocumentError(f"{path}: {'not a regular file' if path.exists() else 'no such file'}")
        with path.open("rb") as file:
            return file.read(size)
    except OSError as error:
        raise DocumentError(f"{path}: {error.strerror}") from None


def read_text(path: Path, limit: int = MAX_BYTES) -> str:
    raw = read_start(path, limit + 1)
    if len(raw) > limit:
        raise DocumentError(f"{path}: larger than the limit of {limit:,} bytes")
    try:
        return decode(raw)
    except UnicodeDecodeError as error:
        line = error.object[: error.start].count(b"\n") + 1
        raise DocumentError(f"{path}:{line}: not UTF-8 or UTF-16 text; save it as UTF-8") from None


def plain_json(text: str) -> str:
    """Without comments and trailing commas, and on the same lines."""
    text = _STRING_OR_COMMENT.sub(lambda found: found[1] or "\n" * found[0].count("\n"), text)
    return _STRING_OR_LAST_COMMA.sub(lambda found: found[1] or "", text)


def parse_document(path: Path, text: str) -> Document:
    text = text.replace("\u00a0", " ")  # a no-break space, pasted from a web page, would hide in a key
    try:
        _check_depth(path, text)
        loader = Loader(text)
        node = loader.get_single_node()
        if node is None:
            return Document(path, {})
        _check_nodes(path, node)
        data = loader.construct_document(node)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line if error.problem_mark else 0
        hint = _hint("".join(text.split("\n")[line : line + 1]))
        raise DocumentError(f"{path}:{line + 1}: {error.problem}; {hint}") from None
    except (yaml.YAMLError, ValueError) as error:
        raise DocumentError(f"{path}: {' '.join(str(error).split())}") from None
    return Document(path, {} if data is None else data, node)


def _hint(line: str) -> str:
    if line.lstrip().startswith("```"):
        return "take out the lines with ```, which only mark an example in a page"
    return (
        "indent with spaces, not tabs" if "\t" in line else "check the indentation, and quote text that holds : # or *"
    )


def check_document(document: Document, schema: str) -> None:
    import jsonschema  # slow to import, and most starts have no user's file to check

    errors = jsonschema.Draft202012Validator(load_schema(schema)).iter_errors(document.data)
    if error := jsonschema.exceptions.best_match(errors):
        keys, problem = _explain(error)
        raise document.error(keys, problem)


def suggest(word: object, choices: Iterable[object]) -> str:
    """The likely fix for a word that is not among the choices."""
    names = {str(choice).lower(): str(choice) for choice in choices}
    if close := difflib.get_close_matches(str(word).lower(), names, n=1):
        return f"did you mean '{names[close[0]]}'?"
    return "use one of " + ", ".join(sorted(names.values()))


@cache
def load_schema(name: str) -> Any:
    return json.loads((RULES / "schemas" / f"{name}.schema.json").read_bytes())


def _explain(error: "ValidationError") -> tuple[list[str | int], str]:
    keys = list(error.absolute_path)
    schema: Any = error.schema
    instance: Any = error.instance
    expected: Any = error.validator_value
    if error.validator == "additionalProperties":
        known, patterns = schema.get("properties", {}), schema.get("patternProperties", {})
        stray = next(key for key in instance if key not in known and not any(re.search(p, str(key)) for p in patterns))
        outer, _, inner = str(stray).partition(".")
        if inner and outer in known:
            return [*keys, str(stray)], f"unknown key; write `{outer}:`, and indent `{inner}:` under it"
        return [*keys, str(stray)], f"unknown key; {suggest(stray, known)}"
    if error.validator == "enum":
        return keys, f"{instance!r} is not allowed; {suggest(instance, expected)}"
    if error.validator == "type":
        types = [expected] if isinstance(expected, str) else expected
        found = "nothing" if instance is None else repr(instance)[:60]
        return keys, f"found {found}, expected {' or '.join(_TYPE_NAMES[name] for name in types if name != 'null')}"
    return keys, error.message[:200]


def _line(node: yaml.Node | None, keys: Sequence[str | int]) -> int:
    line = node.start_mark.line if node else 0
    for key in keys:
        if isinstance(node, yaml.MappingNode):
            name, node = next((pair for pair in node.value if pair[0].value == key), (None, None))
            line = name.start_mark.line if name else line
        elif isinstance(node, yaml.SequenceNode) and isinstance(key, int):
            node = node.value[key]
            line = node.start_mark.line
    return line + 1


def _check_depth(path: Path, text: str) -> None:
    """Checked on events, because building deeply nested nodes overflows libyaml's stack."""
    depth = 0
    for event in yaml.parse(text, Loader):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        if depth > MAX_DEPTH and event.start_mark:
            raise DocumentError(f"{path}:{event.start_mark.line + 1}: nested deeper than the limit of {MAX_DEPTH}")


def _check_nodes(path: Path, root: yaml.Node) -> None:
    """Refuse a key that stands twice, which YAML would silently drop, and aliases that multiply without end.

    Curly quotes, as a chat or a wiki makes them, count as quotes: as part of a pattern they would let it match nothing.
    """
    waiting, count = [root], 1
    while waiting:
        node = waiting.pop()
        if isinstance(node, yaml.ScalarNode) and not node.style and (quoted := _CURLY_QUOTED.fullmatch(node.value)):
            node.value = quoted[1]
        children = node.value if isinstance(node, yaml.SequenceNode) else []
        if isinstance(node, yaml.MappingNode):
            seen = set()
            for key, value in node.value:
                name = key.value if isinstance(key, yaml.ScalarNode) else id(key)
                if name in seen:
                    raise DocumentError(f"{path}:{key.start_mark.line + 1}: {name}: stands twice; merge the two")
                seen.add(name)
                children.append(value)
        count += len(children)
        if count > MAX_NODES:
            raise DocumentError(f"{path}: more than the limit of {MAX_NODES:,} values once aliases are expanded")
        waiting += children
