"""Gets a syntax tree from tree-sitter-bash, after rewriting the valid shell that it rejects or misreads."""

import itertools
import re
import threading
import time
from collections.abc import Callable, Iterator

import tree_sitter_bash
from tree_sitter import Language, Node, Parser

from ..errors import LimitError

MAX_SECONDS = 1
MAX_BARS = 5_000
EXPANDS = "\ue000"  # starts a here-string that stands for a heredoc whose delimiter had no quotes

_CHUNK = 2048
_LANGUAGE = Language(tree_sitter_bash.language())
_ROUNDS = 50
_HEREDOCS = 50
_LARGEST_REPAIRED = 100_000
_threads = threading.local()

_BACKTICKS = re.compile(rb"`((?>(?:[^`\\]|\\.)*))`", re.DOTALL)
_OPENING_BACKTICK = re.compile(rb"[\s$]*+`")
_LONE_DOLLAR = re.compile(rb"\$(?:\\\n)*\s")
_HEREDOC = re.compile(rb"(?<!<)<<(-?)[ \t]*+(['\"\\]?)([\w.-]++)['\"]?")
_PREFIX = re.compile(rb"(?:time(?: -p)?|coproc|!)[ \t]++(?=[({]|(?:for|while|until|if|case)\s)")
_SUSPECT = re.compile(rb"[`\n#]|=[=~]|" + _PREFIX.pattern)
_ODD_SPACE = re.compile(rb"[\r\f\v]")
_NEWLINE = re.compile(rb"(?<!\\)\n")
_BEFORE_COMMENT = re.compile(rb"(?:\A|(?<!\\)[\s;&|(]|\\\\\s)(?:\\\n)*\Z")
_ONE_LINE = frozenset(
    {
        "command",
        "declaration_command",
        "unset_command",
        "variable_assignments",
        "file_redirect",
        "herestring_redirect",
        "redirected_statement",
    }
)
_LITERAL = frozenset({"raw_string", "ansi_c_string", "heredoc_body"})


def syntax_tree(text: str) -> tuple[Node, bytes, bool]:
    """The tree, the source that its offsets refer to, and whether the tree can be relied on."""
    source = text.encode(errors="replace").replace(b"\0", b"")
    if _ODD_SPACE.search(source):  # the grammar takes these for spaces, and the shell does not
        source = _ODD_SPACE.sub(b"?", re.sub(rb"(?<!\\)\r\n", b"\n", source))
    if source.count(b"|") > MAX_BARS:  # an error at the end of a pipeline costs the square of its length
        raise LimitError(f"the command holds more than the limit of {MAX_BARS:,} | signs")
    deadline = time.thread_time() + MAX_SECONDS if len(source) > _CHUNK else None
    root = _parse(source, deadline)
    if root.has_error and len(source) <= _LARGEST_REPAIRED:
        repaired = source
        for rewrite in _FOR_ERRORS:
            if (changed := rewrite(repaired)) != repaired:
                repaired = changed
                if not (retried := _parse(repaired, deadline)).has_error:
                    root, source = retried, repaired
                    break
    for _ in range(_ROUNDS):
        edits = sorted(_misreadings(root, source))
        if not edits:
            return root, source, not root.has_error
        # Backticks go first and alone, since what seems to follow them may lie inside.
        edits = [edit for edit in edits if edit[2].startswith(b"$(")] or edits
        pieces, done = [], 0
        for start, end, replacement in edits:
            if start >= done:
                pieces += [source[done:start], replacement]
                done = end
        source = b"".join([*pieces, source[done:]])
        root = _parse(source, deadline)
    return root, source, False


def _parse(source: bytes, deadline: float | None) -> Node:
    if not hasattr(_threads, "parser"):
        _threads.parser = Parser(_LANGUAGE)
    parser: Parser = _threads.parser
    if deadline is None:
        return parser.parse(source).root_node
    # Some malformed input takes quadratic time, so the parser is fed in pieces, and gets no more when time is up.
    tree = parser.parse(lambda start, _: source[start : start + _CHUNK] if time.thread_time() < deadline else b"")
    if time.thread_time() >= deadline:
        raise LimitError(f"the command takes longer than the limit of {MAX_SECONDS} s to parse")
    return tree.root_node


def _misreadings(root: Node, source: bytes) -> Iterator[tuple[int, int, bytes]]:
    """Edits for what parses without an error but wrongly."""
    waiting = [root]
    while waiting:
        node = waiting.pop()
        start, kind = node.start_byte, node.type
        if kind in _LITERAL or not _SUSPECT.search(source, start, node.end_byte + 1):
            continue
        if kind == "command" and (sign := next((c for c in node.children if c.type in ("==", "=~")), None)):
            yield sign.start_byte, sign.start_byte, b"\\"  # what follows would be taken for a regex
        elif kind in ("command", "negated_command") and (prefix := _PREFIX.match(source, start)):
            # Before a compound command, these are taken for its name. In place of `!`, a command that may fail.
            yield start, prefix.end(), b"false || " if prefix[0].startswith(b"!") else b""
        elif kind in _ONE_LINE and (newline := _inner_newline(node, source)) is not None:
            yield newline, newline, b";"  # after a long pipeline, for one, the next line is taken for more arguments
        elif kind == "simple_expansion" and (lone := _LONE_DOLLAR.search(source, start, node.end_byte)):
            yield lone.start(), lone.start(), b"\\"  # the next word would be taken for its name
        elif kind == "comment" and not _BEFORE_COMMENT.search(source, max(start - 40, 0), start):
            yield start, start, b"\\"
        elif kind == "word" and source.startswith(b"\n", start):
            yield start, start + 1, b"\n "  # a line that starts with a backslash is joined to the one before
        elif kind == "command_substitution" and (opening := _OPENING_BACKTICK.match(source, start)):
            # Two in a row are taken for one, and escaped ones inside for text.
            for found in _BACKTICKS.finditer(source, opening.end() - 1, node.end_byte):
                yield found.start(), found.end(), _without_backticks(found)
        else:
            waiting += node.children


def _without_backticks(found: re.Match[bytes]) -> bytes:
    return b"$( " + re.sub(rb"\\([`$\\])", rb"\1", found[1]) + b"\n)"


def _inner_newline(node: Node, source: bytes) -> int | None:
    """Where a line ends between the parts of what can only be one command."""
    if source.find(b"\n", node.start_byte, node.end_byte) < 0:
        return None
    parts = [child for child in node.children if child.type != "comment"]
    for left, right in itertools.pairwise(parts):
        gap = source[left.end_byte : right.start_byte]
        if _NEWLINE.search(gap) and left.type != "heredoc_redirect":
            return left.end_byte
    return None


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
        body = (b"" if found[2] else EXPANDS.encode()) + body
        quoted = b"$'" + body.replace(b"\\", b"\\\\").replace(b"'", b"\\x27").replace(b"\n", b"\\n") + b"'"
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
