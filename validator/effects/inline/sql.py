"""Reads SQL, and the meta commands of psql, mysql and sqlite3, into effects on tables."""

import logging
import re
from collections.abc import Callable, Iterator, Mapping
from functools import cache
from typing import Any

import sqlglot
from sqlglot import exp
from sqlglot.errors import SqlglotError

from ..effect import Effect, Target
from ..names import Family, Kind, Trait
from .calls import SWITCH, Found
from .values import StringValue, expand_home, path_target

logging.getLogger("sqlglot").addHandler(logging.NullHandler())  # it warns of each statement that it can't parse

_DIALECTS = ("postgres", "mysql", "sqlite", "tsql", "snowflake", "clickhouse")
_MAX_PARSED = 20_000  # a longer statement is bulk data, and its first words say what it does
_PIECE = re.compile(
    r"""(?P<comment>--[^\n]*+|/\*(?!!).*?(?:\*/|\Z)|^[ \t]*+\#[^\n]*+|/\*!\d*+|\*/)
    | (?P<meta>\\[A-Za-z!?][^\n]*+|^[ \t]*+\.[a-z][^\n]*+)
    | (?P<quoted>'(?>(?:[^'\\]|\\'(?!\s*+(?:[;,)]|\Z))|\\)*)'?|(?P<tag>\$[A-Za-z_]{0,30}\$).*?(?:(?P=tag)|\Z))
    | (?P<end>;) | "[^"]*+"? | `[^`]*+`? | \w++ | .""",
    re.VERBOSE | re.DOTALL | re.MULTILINE,
)
_WORD = re.compile(r"[\w.$]+")
_DROPPED_COLUMN = re.compile(r"""\bdrop\s{1,9}column\s{1,9}(?:if exists )?["`]?(\w{1,63})""", re.IGNORECASE)
_DESTROYS = re.compile(r"\b(?:drop|truncate|delete\s+from|update)\b[^;'$]{1,2000}", re.IGNORECASE)
_FOLLOWING = re.compile(
    r"(?<=\s)(?:drop\s+\w|truncate\s+table|delete\s+from|update\s+\S+\s+set|insert\s+into|exec(?:ute)?\s)[^;]{0,2000}",
    re.IGNORECASE,
)
_CALL = re.compile(r"""([A-Za-z_][\w$]{0,80})["`]?\s{0,9}\(""")
_EXPLAINED = re.compile(r"\b(?:select|with|insert|update|delete|merge|create|execute|refresh|declare)\b", re.IGNORECASE)
_FILE_WRITTEN = re.compile(r"\bto\s+(?!stdout\b|pstdout\b|program\b)'?([^'\s;]+)", re.IGNORECASE)
_NOT_NAMES = frozenset({"table", "database", "schema", "if", "not", "exists", "from", "into", "only", "index", "view"})


def read_sql(rules: Mapping[str, Any], source: str, cwd: str, home: str) -> Found:
    reader = _SqlReader(rules, cwd, home)
    for meta, text, bare in _statements(source):
        if meta:
            reader.meta(text)
        else:
            reader.statement(text, bare)
    reader.found.effects = list(dict.fromkeys(reader.found.effects))
    return reader.found


def _statements(source: str) -> Iterator[tuple[bool, str, str]]:
    """Whether it is a meta command, its text without comments, and its text without strings either."""
    text: list[str] = []
    bare: list[str] = []
    for match in _PIECE.finditer(source):
        kind = match.lastgroup
        if kind in ("end", "meta"):
            if statement := "".join(text).strip():
                yield False, statement, "".join(bare)
            text, bare = [], []
            if kind == "meta":
                yield True, match[0].strip(), ""
        else:
            text.append(" " if kind == "comment" else match[0])
            bare.append(" " if kind in ("comment", "quoted") else match[0])
    if statement := "".join(text).strip():
        yield False, statement, "".join(bare)


def _parse(text: str) -> Any:
    for dialect in _DIALECTS if len(text) <= _MAX_PARSED else ():
        try:
            tree = sqlglot.parse_one(text, read=dialect)
        except (SqlglotError, RecursionError, ValueError):
            continue
        return None if isinstance(tree, exp.Command) else tree
    return None


def _takes_every_row(node: Any) -> bool:
    where = node.args.get("where")
    if where is None:
        return not (node.args.get("limit") or node.find(exp.Join))
    return _always(where.this)


def _always(test: Any) -> bool:
    test = test.unnest()
    if isinstance(test, exp.Or | exp.And):
        return (any if isinstance(test, exp.Or) else all)(map(_always, (test.left, test.right)))
    if isinstance(test, exp.EQ):
        return bool(test.left == test.right)
    return bool(test == exp.true() or (isinstance(test, exp.Literal) and test.name != "0"))


class _SqlReader:
    def __init__(self, rules: Mapping[str, Any], cwd: str, home: str) -> None:
        self.found = Found()
        self._rules = rules
        self._cwd = cwd
        self._home = home

    def _emit(self, kind: str, action: str, targets: list[Target], *traits: str) -> None:
        rule = "sql." + kind.partition(".")[2] if kind.startswith(Family.DB) else "sql." + kind.partition(".")[0]
        self.found.effects.append(Effect(kind, tuple(targets), frozenset(traits), rule, action, self._cwd))

    def _switch(self, action: str, database: str) -> None:
        """More than a plain name may lead to another host."""
        name = database.strip("`\"'; \n")
        target = Target("resource", name, bool(re.fullmatch(r"[\w-]+", name)))
        self.found.effects.append(Effect(Kind.DB_READ, (target,) * bool(name), frozenset(), SWITCH, action, self._cwd))

    def meta(self, line: str) -> None:
        name, rest = ("\\!", line[2:]) if line.startswith("\\!") else [*line.split(None, 1), ""][:2]
        rest = rest.strip()
        name = name.rstrip(";")
        reads = re.fullmatch(self._rules["reading-meta"], name) and "`" not in rest  # psql runs what backticks hold
        does = self._rules["meta"].get(name, "read" if reads else "input")
        if does == "shell" or (does in ("output", "input") and rest.startswith("|")):
            self.found.commands.append(rest.lstrip("|"))
        elif does == "output" and rest and rest != "stdout":
            path = expand_home(rest.split()[-1].strip("'\";"), self._home)
            self._emit(Kind.FILE_WRITE, name, [path_target(StringValue(path), self._cwd)], Trait.REPLACE)
        elif does == "input":
            self.found.complete = False
        elif does == "switch":
            database, _, more = rest.partition(";")
            self.found.complete &= "`" not in rest
            self._switch(name, database)
            for _, text, bare in _statements(more.replace("\\", " ")):
                self.statement(text, bare)
        elif does == "copy":
            self.statement(f"copy {rest}", f"copy {rest}")
        else:
            self._emit({"write": Kind.DB_WRITE, "wipe": Kind.DB_WIPE}.get(does, Kind.DB_READ), name, [])
            if name.startswith("\\") and ";" in rest:  # mysql goes on after `\G`, as psql does after `\\`
                for _, text, bare in _statements(rest.partition(";")[2].replace("\\", " ")):
                    self.statement(text, bare)

    def statement(self, text: str, bare: str) -> None:
        words = _WORD.findall(bare.lower()[:_MAX_PARSED])
        if not words:
            return
        if words[0] == "use" and len(pieces := text.split()) == 2:
            self._switch("USE", pieces[1])
            return
        runs = _EXPLAINED.search(text) if words[0] in ("explain", "desc", "describe") else None
        if runs and re.search(r"\banaly[sz]e\b", text[: runs.start()], re.IGNORECASE):  # it carries the statement out
            self.statement(text[runs.start() :], bare[max(0, bare.find(runs[0])) :])
            return
        starts = (" ".join(words[:count]) for count in (4, 3, 2, 1))
        start = next((start for start in starts if start in self._rules["statements"]), None)
        if start is None or start == "do":
            # A loss in text that is not understood, or in the body of a block, is still a loss.
            self.found.complete = False
            for match in list(_DESTROYS.finditer(text))[:50]:
                if match[0] != text:
                    self.statement(match[0], match[0])
            return
        kind, action = self._rules["statements"][start], start.upper()
        if program := re.search(r"\b(?:to|from)\s+program\s+'([^']*)'", text, re.IGNORECASE):
            self.found.commands.append(program[1])
        for file in (
            _FILE_WRITTEN.findall(re.sub(r"(?is)\Acopy\s*\(.*\)(?=\s*to\s)", "", text))[:1] if start == "copy" else ()
        ):
            written = path_target(StringValue(expand_home(file, self._home)), self._cwd)
            self._emit(Kind.FILE_WRITE, action, [written], Trait.REPLACE)
        tree = _parse(text)
        changes = list(tree.find_all(exp.Delete, exp.Update, exp.Insert)) if tree and start != "explain" else []
        if kind in (Kind.DB_READ, Kind.DB_WRITE) and changes and start != "merge":
            for change in changes:
                upsert = change.find_ancestor(exp.Insert, exp.Merge)
                overwrites = change.args.get("overwrite")
                wipes = overwrites if isinstance(change, exp.Insert) else not upsert and _takes_every_row(change)
                self._emit(
                    Kind.DB_WIPE if wipes else Kind.DB_WRITE, change.key.upper(), _tables(change.this or change)[:1]
                )
            return
        kind = self._refine(kind, words, parsed=tree is not None)
        if kind == Kind.DB_READ and start not in ("explain", "show", "describe", "desc"):
            if function := self._doubt(start, bare, tree):
                wipes = re.search(self._rules["wiping-functions"], function)
                kind, action = Kind.DB_WIPE if wipes else Kind.DB_WRITE, f"{action} {function}"
            if tree is None:  # SQL Server needs no semicolon between statements
                for match in list(_FOLLOWING.finditer(bare))[:50]:
                    self.statement(match[0], match[0])
        if start.startswith("alter") and words.count("drop") == 1 and (column := _DROPPED_COLUMN.search(text)):
            action += f" {column[1]}"
        named = [word for word in words[len(start.split()) :] if word not in _NOT_NAMES][:1]
        targets = _tables(tree) if tree else []
        if not targets and kind != Kind.DB_READ:
            targets = [Target("resource", name, "$" not in name) for name in named]
        self._emit(
            kind, action, targets, *([Trait.PUBLIC] if kind == Kind.ACCESS_WIDEN and words[-1] == "public" else [])
        )

    def _refine(self, kind: str, words: list[str], parsed: bool) -> str:
        """Where the first words don't settle it."""
        first = words[0]
        pairs = list(zip(words, [*words[1:], ""], strict=True))
        if first in ("delete", "update") or (first == "with" and not parsed and {"delete", "update"} & set(words)):
            return Kind.DB_WRITE if "where" in words else Kind.DB_WIPE
        if first == "alter" and kind == Kind.DB_MIGRATE:
            drops = any(word == "drop" and following not in self._rules["harmless-drops"] for word, following in pairs)
            return Kind.DB_WIPE if drops or "truncate" in words or "delete" in words[2:4] else kind
        if first == "copy":
            return Kind.DB_READ if "to" in words else Kind.DB_WRITE
        if first == "set" and any(word.partition(".")[0] in ("global", "persist", "persist_only") for word in words):
            return Kind.DB_WRITE
        return Kind.DB_WRITE if first in ("select", "with") and "into" in words else kind

    def _doubt(self, start: str, bare: str, tree: Any) -> str | None:
        """The first function or pragma in a query that is not known to only read."""
        if start == "pragma":
            name = "".join(bare.lower().split()[1:])
            known = re.fullmatch(rf"(?:\w+\.)?(?:{self._rules['reading-pragmas']})", name)
            return None if known else re.split(r"[=(]", name)[0]
        if tree:
            names = [call.name for call in tree.find_all(exp.Anonymous, exp.AnonymousAggFunc)]
        else:
            names = [name for name in _CALL.findall(bare) if name.upper() not in _syntax()]
        reading = _any_of(self._rules["reading-functions"])
        return next((name.lower() for name in names if not (reading(name) or reading(name.lower()))), None)


@cache
def _any_of(patterns: str) -> Callable[[str], object]:
    return re.compile("|".join(patterns.split())).fullmatch


@cache
def _syntax() -> frozenset[str]:
    """The keywords and built-in functions that the parser knows, none of which changes anything."""
    dialects = [sqlglot.Dialect.get_or_raise(name) for name in _DIALECTS]
    tables = (table for one in dialects for table in (one.parser_class.FUNCTIONS, one.tokenizer_class.KEYWORDS))
    return frozenset(word for table in tables for name in table for word in name.split())


def _tables(tree: Any) -> list[Target]:
    names = (".".join(part.name for part in table.parts) for table in tree.find_all(exp.Table))
    return [Target("resource", name, "$" not in name) for name in dict.fromkeys(names) if name]
