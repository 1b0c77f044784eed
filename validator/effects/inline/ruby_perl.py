"""Reads Ruby and Perl from their tokens: calls by name, with strings and simple variables as arguments."""

import re

from .calls import CodeReading
from .values import UNKNOWN, Items, ObjectValue, StringValue, Value, as_text, concatenate, unknown

_TOKEN = re.compile(
    r"""[ \t]++ | (?<![$\\\w/])\#[^\n]*+
    | (?P<string>"(?:[^"\\]|\\.)*+"?|'(?:[^'\\]|\\.)*+'?|(?:%[qQ]|qq?)(?:\([^)]*+\)?|\{[^}]*+\}?))
    | (?P<shell>`[^`]*+`?|(?:%x|qx)(?:\([^)]*+\)?|\{[^}]*+\}?|\[[^\]]*+\]?|/[^/]*+/?))
    | (?P<pattern>(?<![\w$@.])(?:s|tr|y)(?P<bar>[/|\#!,])(?:(?:(?!(?P=bar))[^\\\n]|\\.){0,2000}(?P=bar)){2}[a-z]*+
        | (?<![\w$@.])s(?:\{(?:[^}\\]|\\.){0,2000}\}){2} | (?:qw|%w)\([^)]*+\)?
        | (?:(?<![^(,;~{!])|(?<=[(,;~{!]\ )|(?<=if\ )|(?<=unless\ )|(?<=\bm))/(?:[^/\\\n]|\\.){1,500}/)
    | (?P<environment>\$?ENV[\[{]["']?\w++["']?[\]}])
    | (?P<name>[$@]?[A-Za-z_]\w*+(?:(?:\.|::|->)[A-Za-z_]\w*+)*+[!?]?)
    | (?P<number>\d\w*+)
    | (?P<sign>=>|==|=~|&&|\|\||.)""",
    re.VERBOSE | re.DOTALL,
)
_INTERPOLATION = {
    "ruby": re.compile(r"#\{([^{}]{0,200})\}"),
    "perl": re.compile(r"(\$ENV\{\w{1,80}\}|\$\{?[A-Za-z_]\w{0,80}\}?)"),
}
_ENDS = frozenset({";", "\n", ")", "]", "}", "{", "&&", "||", "or", "and", "if", "unless", "for", "foreach", "do"})
_PERL_MODE = re.compile(r"\s*(\+?(?:>>|>|<)|\|-?|-\|)?(?::\S+)?\s*")


def walk_tokens(source: str, reading: CodeReading) -> None:
    _TokenWalker(source, reading).walk()


class _TokenWalker:
    def __init__(self, source: str, reading: CodeReading) -> None:
        self._reading = reading
        self._language = reading.library.language
        self._tokens = [(match.lastgroup, match[0]) for match in _TOKEN.finditer(source) if match.lastgroup]
        self._at = 0
        self._names: dict[str, Value] = {}

    def walk(self) -> None:
        while self._at < len(self._tokens):
            self._operand()

    def _peek(self) -> str:
        return self._tokens[self._at][1] if self._at < len(self._tokens) else ";"

    def _take(self, *signs: str) -> bool:
        found = self._peek() in signs
        self._at += found
        return found

    def _expression(self) -> Value:
        parts = [self._operand()]
        while self._peek() not in _ENDS and self._peek() not in (",", ":", "=>"):
            if not self._take("+", "."):
                parts.append(self._operand())
        return parts[0] if len(parts) == 1 else concatenate(parts)

    def _arguments(self, closer: str | None) -> list[Value]:
        values: list[Value] = []
        while self._peek() not in _ENDS or (closer and self._peek() in ("\n", "{")):
            if self._take(",", "\n"):
                continue
            if self._take("{"):
                values += self._arguments("}")
                continue
            key = self._peek()
            value = self._expression()
            if self._take(":", "=>") and self._peek() not in _ENDS:
                value = ObjectValue({key.strip("'\""): self._expression()})
            values.append(value)
        if closer:
            self._take(closer)
        return values

    def _operand(self) -> Value:
        self._reading.step()
        if self._at >= len(self._tokens):
            return UNKNOWN
        kind, text = self._tokens[self._at]
        self._at += 1
        if kind == "string":
            return self._string(text)
        if kind == "shell":
            return self._reading.call("system", [self._string(text)], {})
        if kind == "environment":
            return self._variable(text)
        if kind == "number":
            return StringValue(text)
        if text in ("[", "("):
            values = self._arguments("]" if text == "[" else ")")
            return values[0] if text == "(" and len(values) == 1 else Items(tuple(values))
        return self._name(text) if kind == "name" else UNKNOWN

    def _name(self, text: str) -> Value:
        if self._take("="):
            value = self._expression()
            # Without the control flow, a variable that is set twice could hold either value.
            self._names[text] = UNKNOWN if text in self._names else value
            return value
        name = text.replace("::", ".").replace("->", ".")
        if self._at > 1 and self._tokens[self._at - 2][1] == ".":
            name = f"value.{name}"
        if text[0] in "$@" or not self._reading.library.row(name):
            return self._variable(text)
        if self._take("(", "["):
            values = self._arguments(")" if self._tokens[self._at - 1][1] == "(" else "]")
        else:
            values = [] if self._peek() in ("+", ".", ",") else self._arguments(None)
        if self._language == "perl" and name == "open":
            return self._perl_open([as_text(value) for value in values[1:]])
        return self._reading.call(name, values, {})

    def _perl_open(self, values: list[StringValue]) -> Value:
        """The mode stands before the path, in one string or in two."""
        whole = concatenate(values, " ")
        match = _PERL_MODE.match(whole.text)
        mode, rest = (match[1] or "<", whole.text[match.end() :]) if match else ("<", whole.text)
        if "|" in mode or rest.endswith("|"):
            return self._reading.call("system", [StringValue(rest.rstrip("|"), whole.known)], {})
        letter = {"<": "r", ">": "w", ">>": "a"}.get(mode, "r+")
        return self._reading.call("open", [StringValue(rest, whole.known), StringValue(letter)], {})

    def _variable(self, text: str) -> Value:
        if text.lstrip("$").startswith(("ENV[", "ENV{")):
            return self._reading.variable(StringValue(text.lstrip("$")[4:-1].strip("'\"")))
        if text == "Dir.home":
            return StringValue(self._reading.home)
        return self._names.get(text.replace("{", "").replace("}", "")) or unknown(re.sub(r"\W", "", text) or "value")

    def _string(self, token: str) -> StringValue:
        opener = 1 if token[0] in "\"'`" else 2 if token[1] in "({" else 3
        body = token[opener:-1]
        if token.startswith(("'", "%q", "q(", "q{")):
            return StringValue(body.replace("\\'", "'"))
        pieces = _INTERPOLATION[self._language].split(body)
        return concatenate(
            self._variable(piece) if index % 2 else StringValue(piece.replace("\\n", "\n").replace('\\"', '"'))
            for index, piece in enumerate(pieces)
        )
