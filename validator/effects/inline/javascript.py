"""Follows JavaScript for Node, Bun or Deno far enough to see which library calls it makes, and with what."""

import re

import tree_sitter_javascript
from tree_sitter import Language, Node, Parser

from .calls import MAX_ROUNDS, CodeReading
from .values import UNKNOWN, Items, Name, ObjectValue, StringValue, Value, as_text, concatenate, either, unknown

_LANGUAGE = Language(tree_sitter_javascript.language())
_FUNCTIONS = ("arrow_function", "function_expression", "function_declaration", "method_definition")
_BRANCHES = ("if_statement", "while_statement", "for_statement", "switch_statement", "catch_clause")
_LOOPS = ("forEach", "map", "filter", "flatMap", "some", "every")
_ESCAPES = {"n": "\n", "t": "\t", "r": "\r", "\n": ""}
_TYPESCRIPT = re.compile(r"\b(?:as|interface|type|satisfies) \w|[\w)?]: ?[A-Za-z{]|\w![.;)\[]|\w<\w")


def walk_javascript(source: str, reading: CodeReading) -> None:
    root = Parser(_LANGUAGE).parse(source.encode(errors="replace")).root_node
    # Bun, Deno and tsx take type annotations. The parser steps over them, and the calls around them are still read.
    if root.has_error and not _TYPESCRIPT.search(source):
        reading.found.complete = False
    walker = _JavaScriptWalker(reading)
    walker.value(root)
    walker.uncalled()


def _text(node: Node | None) -> str:
    return node.text.decode(errors="replace") if node and node.text else ""


def _unescape(sequence: str) -> str:
    digits = sequence[2:].strip("{}")
    if sequence[1:2] in ("x", "u") and digits and int(digits, 16) < 0xD800:
        return chr(int(digits, 16))
    return _ESCAPES.get(sequence[1:], sequence[1:])


class _JavaScriptWalker:
    def __init__(self, reading: CodeReading) -> None:
        self._reading = reading
        self._names: dict[str, Value] = {}
        self._functions: dict[str, Node] = {}
        self._waiting: dict[int, Node] = {}  # defined, and not yet called
        self._active: list[int] = []

    def uncalled(self) -> None:
        while self._waiting:
            self._enter(next(iter(self._waiting.values())), [])

    def value(self, node: Node | None) -> Value:
        if node is None:
            return UNKNOWN
        self._reading.step()
        part = node.child_by_field_name
        match node.type:
            case "string" | "template_string":
                return concatenate([self.value(child) for child in node.named_children])
            case "string_fragment" | "true" | "false" | "null" | "undefined" | "number":
                return StringValue(_text(node).replace("0o", "0") if node.type == "number" else _text(node))
            case "escape_sequence":
                return StringValue(_unescape(_text(node)))
            case "identifier" | "shorthand_property_identifier" | "import":
                return self._names.get(_text(node)) or self._name(_text(node))
            case "array" | "arguments":
                return Items(tuple(item for child in node.named_children for item in self._spread(child)))
            case "object":
                return ObjectValue(dict(self._field(child) for child in node.named_children))
            case "parenthesized_expression" | "await_expression" | "template_substitution":
                return [UNKNOWN, *(self.value(child) for child in node.named_children)][-1]
            case "binary_expression":
                left, right = self.value(part("left")), self.value(part("right"))
                return concatenate([left, right]) if _text(part("operator")) == "+" else UNKNOWN
            case "member_expression" | "subscript_expression":
                return self._member(self.value(part("object")), self._key(node))
            case "variable_declarator" | "assignment_expression":
                return self._assign(part("name") or part("left"), part("value") or part("right"))
            case "augmented_assignment_expression":
                self._bind(part("left"), concatenate([self.value(part("left")), self.value(part("right"))]))
            case "import_statement":
                self._import(node, self._module(self.value(part("source"))))
            case "call_expression" | "new_expression":
                return self._call(part("function") or part("constructor"), part("arguments"))
            case "for_in_statement":
                for item in self._rounds(self.value(part("right"))):
                    self._bind(part("left"), item)
                    self.value(part("body"))
            case "function_declaration":
                self._functions[_text(part("name"))] = self._waiting[node.id] = node
            case kind if kind in _FUNCTIONS:
                self._enter(node, [])
            case kind:
                before = dict(self._names) if kind in _BRANCHES else {}
                self._reading.step(len(before))
                for child in node.named_children:
                    self.value(child)
                self._names |= {name: either(name, old, self._names[name]) for name, old in before.items()}
        return UNKNOWN

    def _name(self, dotted: str) -> Name:
        return Name(self._reading.library.aliases.get(dotted, dotted))

    def _module(self, source: Value) -> Name:
        return self._name(as_text(source).text.removeprefix("node:"))

    def _key(self, member: Node) -> str:
        return _text(member.child_by_field_name("property")) or as_text(self.value(member.named_children[-1])).text

    def _member(self, owner: Value, key: str) -> Value:
        if isinstance(owner, Name):
            if owner.dotted in ("process.env", "Bun.env"):
                return self._reading.variable(StringValue(key))
            return self._name(f"{owner.dotted}.{key.removesuffix('Sync')}"[-200:])
        return owner.values.get(key, UNKNOWN) if isinstance(owner, ObjectValue) else unknown(key.lstrip("$"))

    def _field(self, node: Node) -> tuple[str, Value]:
        if node.type == "pair":
            return _text(node.child_by_field_name("key")).strip("'\""), self.value(node.child_by_field_name("value"))
        return _text(node)[:100], self.value(node)

    def _spread(self, node: Node) -> tuple[Value, ...]:
        if node.type == "spread_element":
            return self._rounds(self.value(node.named_children[0]))
        return () if node.type == "comment" else (self.value(node),)

    def _rounds(self, items: Value) -> tuple[Value, ...]:
        if not isinstance(items, Items) or not items.values:
            return (UNKNOWN,)
        return items.values if len(items.values) <= MAX_ROUNDS else (*items.values[:MAX_ROUNDS], UNKNOWN)

    def _assign(self, target: Node | None, source: Node | None) -> Value:
        if source is not None and source.type in _FUNCTIONS:
            self._functions[_text(target)] = self._waiting[source.id] = source
            return UNKNOWN
        self._bind(target, value := self.value(source))
        return value

    def _bind(self, target: Node | None, value: Value) -> None:
        if target is None:
            return
        if target.type in ("identifier", "shorthand_property_identifier_pattern"):
            self._names[_text(target)] = unknown(_text(target)) if value == UNKNOWN else value
        elif target.type == "object_pattern":
            for child in target.named_children:
                key = _text(child.child_by_field_name("key") or child)
                self._bind(child.child_by_field_name("value") or child, self._member(value, key))
        elif target.type == "array_pattern":
            known = value.values if isinstance(value, Items) else ()
            for index, child in enumerate(target.named_children):
                self._bind(child, known[index] if index < len(known) else UNKNOWN)
        elif target.type == "assignment_pattern":
            self._bind(target.child_by_field_name("left"), value)

    def _import(self, node: Node, module: Name) -> None:
        for child in node.named_children:
            if child.type == "identifier":
                self._bind(child, module)
            elif child.type == "import_specifier":
                name = child.child_by_field_name("name")
                self._bind(child.child_by_field_name("alias") or name, self._member(module, _text(name)))
            else:
                self._import(child, module)

    def _call(self, callee: Node | None, arguments: Node | None) -> Value:
        if callee is not None and callee.type in ("member_expression", "subscript_expression"):
            receiver, method = self.value(callee.child_by_field_name("object")), self._key(callee)
            callback = arguments.named_children[0] if arguments and arguments.named_children else None
            if method in _LOOPS and callback is not None and callback.type in _FUNCTIONS:
                results = Items(tuple(self._enter(callback, [item]) for item in self._rounds(receiver)))
                return receiver if method == "filter" else results
            values = self._arguments(arguments)
            if method in _LOOPS and values and isinstance(values[0], Name):
                return Items(tuple(self._invoke(values[0].dotted, [item]) for item in self._rounds(receiver)))
            if method == "push" and isinstance(receiver, Items):
                self._bind(callee.child_by_field_name("object"), Items((*receiver.values, *values)[: MAX_ROUNDS + 1]))
            return self._reading.method(receiver, method.removesuffix("Sync"), values, {})
        function, values = self.value(callee), self._arguments(arguments)
        return self._invoke(function.dotted, values) if isinstance(function, Name) else UNKNOWN

    def _invoke(self, name: str, values: list[Value]) -> Value:
        if name in self._functions:
            return self._enter(self._functions[name], values)
        if name in ("require", "import") and values:
            return self._module(values[0])
        return self._reading.call(name, values, {})

    def _arguments(self, node: Node | None) -> list[Value]:
        values = self.value(node) if node else Items(())
        return list(values.values) if isinstance(values, Items) else [values]  # a tagged template is one argument

    def _enter(self, function: Node, values: list[Value]) -> Value:
        self._waiting.pop(function.id, None)
        if function.id in self._active:
            return UNKNOWN
        self._reading.step(len(self._names))
        outer = self._names
        self._names = dict(outer)
        listed = function.child_by_field_name("parameters")
        parameters = listed.named_children if listed else [function.child_by_field_name("parameter")]
        for index, parameter in enumerate(parameters):
            self._bind(parameter, values[index] if index < len(values) else UNKNOWN)
        self._active.append(function.id)
        result = self.value(function.child_by_field_name("body"))
        self._active.pop()
        own = {_text(parameter) for parameter in parameters}
        self._names = {
            name: old if name in own else either(name, old, self._names[name]) for name, old in outer.items()
        }
        return result
