"""Gets a syntax tree from tree-sitter-bash, after rewriting the valid shell that it rejects or misreads."""

import re
import threading
from collections.abc import Callable, Iterator

import tree_sitter_bash
from tree_sitter import Language, Node, Parser

_LANGUAGE = Language(tree_sitter_bash.language())
_ROUNDS = 20
_HEREDOCS = 50
_LARGEST_REPAIRED = 100_000
_threads = threading.local()

_BACKTICKS = re.compile(rb"`((?:[^`\\]|\\.)*+)`", re.DOTALL)
_HEREDOC = re.compile(rb"(?<!<)<<(-?)[ \t]*+(['\"\\]?)([\w.-]++)['\"]?")
_PREFIX = re.compile(rb"(?:time(?: -p)?|coproc|!)[ \t]++(?=[({]|(?:for|while|until|if|case)\s)")
_SUSPECT = re.compile(rb"`|\n\\|" + _PREFIX.pattern)
_LITERAL = frozenset({"raw_string", "ansi_c_string", "heredoc_body", "comment"})


def syntax_tree(text: str) -> tuple[Node, bytes, bool]:
    """The tree, the source that its offsets refer to, and whether the tree can be relied on."""
    source = text.encode(errors="replace").replace(b"\r\n", b"\n").replace(b"\0", b"")
    root = _parse(source)
    if root.has_error and len(source) <= _LARGEST_REPAIRED:
        repaired = source
        for rewrite in _FOR_ERRORS:
            if (changed := rewrite(repaired)) != repaired:
                repaired = changed
                if not (retried := _parse(repaired)).has_error:
                    root, source = retried, repaired
                    break
    for _ in range(_ROUNDS):
        edits = list(_misreadings(root, source)) if _SUSPECT.search(source) else []
        if not edits:
            return root, source, not root.has_error
        pieces, done = [], 0
        for start, end, replacement in edits:
            if start >= done:
                pieces += [source[done:start], replacement]
                done = end
        source = b"".join([*pieces, source[done:]])
        root = _parse(source)
    return root, source, False


def _parse(source: bytes) -> Node:
    if not hasattr(_threads, "parser"):
        _threads.parser = Parser(_LANGUAGE)
    parser: Parser = _threads.parser
    return parser.parse(source).root_node


def _misreadings(root: Node, source: bytes) -> Iterator[tuple[int, int, bytes]]:
    """Edits, in order, for what parses without an error but wrongly."""
    waiting = [root]
    while waiting:
        node = waiting.pop()
        start = node.start_byte
        if node.type == "word" and source.startswith(b"\n", start):
            yield start, start + 1, b"\n "  # a line that starts with a backslash is joined to the one before
        elif node.type in ("word", "!") and _starts_command(node) and (prefix := _PREFIX.match(source, start)):
            yield start, prefix.end(), b""  # before a compound command, these are taken for its name
        elif node.type == "command_substitution" and (first := source.find(b"`", start, start + 3)) >= 0:
            if source[start:first].strip(b" \t$"):
                waiting += reversed(node.children)
                continue
            # Two in a row are taken for one, and escaped ones inside for text.
            for found in _BACKTICKS.finditer(source, first, node.end_byte):
                yield found.start(), found.end(), b"$( " + re.sub(rb"\\([`$\\])", rb"\1", found[1]) + b"\n)"
        elif node.type not in _LITERAL:
            waiting += reversed(node.children)


def _starts_command(node: Node) -> bool:
    return node.parent is not None and node.parent.type in ("command_name", "negated_command")


def _heredocs_to_strings(source: bytes) -> bytes:
    """Several heredocs on a line, and a `;` or `&` after one, are errors to the grammar. Here-strings are not."""
    position = 0
    for _ in range(_HEREDOCS):
        found = _HEREDOC.search(source, position)
        if not found or not (start := source.find(b"\n", found.end()) + 1):
            break
        position = found.end()
        indent = rb"\t*+" if found[1] else b""
        end = re.compile(rb"^%s%s$\n?" % (indent, re.escape(found[3])), re.MULTILINE).search(source, start)
        if not end:
            continue
        body = source[start : end.start()].removesuffix(b"\n")
        if found[2] or not re.search(rb"[$`]", body):
            quoted = b"$'" + body.replace(b"\\", b"\\\\").replace(b"'", b"\\x27").replace(b"\n", b"\\n") + b"'"
        else:
            quoted = b'"' + re.sub(rb'\\.|"', lambda m: m[0] if len(m[0]) > 1 else b'\\"', body) + b'"'
        head = source[: found.start()] + b" <<<" + quoted
        source, position = head + source[found.end() : start] + source[end.end() :], len(head)
    return source


def _replacing(pattern: bytes, replacement: bytes) -> Callable[[bytes], bytes]:
    compiled = re.compile(pattern)
    return lambda source: compiled.sub(replacement, source)


# Tried one on top of the other, and kept only if the result parses.
_FOR_ERRORS = (
    _heredocs_to_strings,
    _replacing(rb"(?<=\s)(\d)<<<", rb"{\1}<<<"),
    _replacing(rb"(?<![<\w'\"])<>", b">>"),
    _replacing(rb"(?<![\\$])\$(?=[|;&)/.,\]`]|\\[^\n])", rb"\\$"),  # a dollar that starts no expansion
    _replacing(rb"\$\{(\w++)[^\w{}`()\"'][^{}`()\"']*+\}", rb"${\1@Q}"),  # expansions that remit would not compute
    _replacing(rb"\$\(\([^()`]*+\)\)", b"$((0))"),
    _replacing(rb"\\\Z", b""),
    _replacing(rb"\Z", b"\n"),
)
