"""Edits JSON as text, so that the rest of a user's file stays as it is, to the byte."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import tree_sitter_json
from tree_sitter import Language, Node, Parser

from ..errors import DocumentError

Keys = Sequence[str | int]


class JsonText:
    def __init__(self, path: Path, text: str, *, comments: bool = False) -> None:
        self._path = path
        self._comments = comments
        self._bytes = text.encode()
        self._newline = "\r\n" if "\r\n" in text else "\n"
        self._parse()

    @property
    def text(self) -> str:
        return self._bytes.decode()

    def error(self, keys: Keys, problem: str) -> DocumentError:
        return DocumentError(f"{self._path}:{self._value(keys).start_point.row + 1}: {problem}")

    def append(self, keys: Keys, value: Any, name: str | None = None) -> None:
        """Add an item to the list at `keys`, or a named one to the object there."""
        container = self._value(keys)
        items, outer = _items(container), self._indent(container)
        label = "" if name is None else json.dumps(name) + ": "
        if items and items[-1].start_point.row == container.start_point.row:
            self._replace(items[-1].end_byte, items[-1].end_byte, f", {label}{json.dumps(value)}")
            return
        root_items = _items(self._value(()))
        step = (self._indent(root_items[0]) if root_items else "") or "  "
        line = self._newline + (self._indent(items[-1]) if items else outer + step)
        text = line + label + json.dumps(value, indent=step).replace("\n", line)
        if items:
            self._replace(items[-1].end_byte, items[-1].end_byte, "," + text)
        elif container.named_child_count:  # it holds only comments
            self._replace(container.start_byte + 1, container.start_byte + 1, text)
        else:
            self._replace(container.start_byte + 1, container.end_byte - 1, text + self._newline + outer)

    def remove(self, keys: Keys) -> None:
        """Take an item out, with its comma and the space before it. Comments stay."""
        container, value = self._value(keys[:-1]), self._value(keys)
        item = value.parent if value.parent and value.parent.type == "pair" else value
        if container.named_child_count == 1:
            self._replace(container.start_byte + 1, container.end_byte - 1, "")
            return
        commas = [child for child in container.children if child.type == ","]
        comma = next(
            (one for one in reversed(commas) if one.start_byte < item.start_byte), commas[0] if commas else None
        )
        start = len(self._bytes[: item.start_byte].rstrip())
        if item.prev_sibling and item.prev_sibling.type == "comment":
            start = item.start_byte  # the line end that closes the comment must stay
        spans = [(start, item.end_byte), *([(comma.start_byte, comma.end_byte)] if comma else [])]
        for first, last in sorted(spans, reverse=True):
            self._bytes = self._bytes[:first] + self._bytes[last:]
        self._parse()

    def _replace(self, start: int, end: int, text: str) -> None:
        self._bytes = self._bytes[:start] + text.encode() + self._bytes[end:]
        self._parse()

    def _parse(self) -> None:
        self._root = Parser(Language(tree_sitter_json.language())).parse(self._bytes).root_node
        plain, waiting = bytearray(self._bytes), [self._root] if self._comments else []
        while waiting:
            node = waiting.pop()
            waiting += node.children
            if node.type == "comment":
                span = slice(node.start_byte, node.end_byte)
                plain[span] = bytes(byte if byte == ord("\n") else ord(" ") for byte in plain[span])
        try:
            self.data: Any = json.loads(plain.decode("utf-8-sig"))
        except json.JSONDecodeError as error:
            raise DocumentError(f"{self._path}:{error.lineno}: not valid JSON: {error.msg}") from None
        except RecursionError:
            raise DocumentError(f"{self._path}:1: nested too deeply") from None

    def _value(self, keys: Keys) -> Node:
        node = _items(self._root)[0]
        for key in keys:
            items = _items(node)
            if isinstance(key, int):
                node = items[key]
            else:  # of two equal keys the last counts, as in every JSON reader
                pair = [pair for pair in items if json.loads(_items(pair)[0].text or b"") == key][-1]
                node = _items(pair)[-1]
        return node

    def _indent(self, node: Node) -> str:
        line = self._bytes[self._bytes.rfind(b"\n", 0, node.start_byte) + 1 : node.start_byte]
        return line[: len(line) - len(line.lstrip())].decode()


def _items(node: Node) -> list[Node]:
    return [child for child in node.named_children if child.type != "comment"]
