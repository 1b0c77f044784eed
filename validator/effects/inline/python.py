"""Follows Python source far enough to see which library calls it makes, and with what."""

import ast
import textwrap
import warnings
from dataclasses import replace

from .calls import MAX_ROUNDS, CodeReading
from .results import format_text
from .values import (
    UNKNOWN,
    Items,
    Name,
    ObjectValue,
    StringValue,
    Value,
    as_text,
    concatenate,
    either,
    join_path,
    unknown,
)

_Function = ast.FunctionDef | ast.AsyncFunctionDef
_PATH = "pathlib.Path"
_MAX_LINES_RETRIED = 2000


def walk_python(source: str, reading: CodeReading) -> None:
    walker = _PythonWalker(reading)
    tree = _parse(source) or _parse(textwrap.dedent(source))
    if tree is None:
        # A loss on a line that does parse is still a loss.
        reading.found.complete = False
        lines = (_parse(line.strip()) for line in source.split("\n")[:_MAX_LINES_RETRIED])
        tree = ast.Module([statement for line in lines if line for statement in line.body], [])
    walker.block(tree.body)
    walker.uncalled()


def _parse(source: str) -> ast.Module | None:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # a stray backslash would print a warning
            return ast.parse(source)
    except (SyntaxError, ValueError):
        return None


class _PythonWalker:
    def __init__(self, reading: CodeReading) -> None:
        self._reading = reading
        self._names: dict[str, Value] = {}
        self._starred: list[str] = []
        self._functions: dict[str, _Function] = {}
        self._waiting: dict[_Function, None] = {}  # defined, and not yet called
        self._active: list[_Function] = []
        self._returned: Value | None = None

    def uncalled(self) -> None:
        while self._waiting:
            self._enter(next(iter(self._waiting)), [], {})

    def block(self, statements: list[ast.stmt]) -> None:
        for statement in statements:
            self._statement(statement)

    def _statement(self, node: ast.stmt) -> None:
        self._reading.step()
        match node:
            case ast.Import(names):
                self._names |= {alias.asname: Name(alias.name) for alias in names if alias.asname}
            case ast.ImportFrom(module, names):
                self._starred += [module for alias in names if module and alias.name == "*"]
                self._names |= {alias.asname or alias.name: Name(f"{module}.{alias.name}") for alias in names}
            case ast.Assign(targets, value):
                result = self._value(value)
                for target in targets:
                    self._bind(target, result)
            case ast.AnnAssign(target, _, ast.expr() as value):
                self._bind(target, self._value(value))
            case ast.AugAssign(target, operator, value):
                self._bind(target, self._value(ast.BinOp(target, operator, value)))
            case ast.FunctionDef() | ast.AsyncFunctionDef():
                self._functions[node.name] = node
                self._waiting[node] = None
            case ast.Return(ast.expr() as value):
                self._returned = either("result", self._returned, self._value(value))
            case ast.For() | ast.AsyncFor():
                for item in self._rounds(node.iter):
                    self._bind(node.target, item)
                    self._maybe(node.body)
                self._maybe(node.orelse)
            case ast.If() | ast.While():
                self._value(node.test)
                self._maybe(node.body)
                self._maybe(node.orelse)
            case ast.With() | ast.AsyncWith():
                for managed in node.items:
                    self._bind(managed.optional_vars, self._value(managed.context_expr))
                self.block(node.body)
            case _:
                self._children(node)

    def _children(self, node: ast.AST) -> None:
        for child in ast.iter_child_nodes(node):
            if isinstance(child, ast.stmt):
                self._statement(child)
            elif isinstance(child, ast.expr):
                self._value(child)
            elif isinstance(child, ast.ExceptHandler | ast.match_case):
                self._maybe(child.body)
            else:
                self._children(child)

    def _maybe(self, statements: list[ast.stmt]) -> None:
        if not statements:
            return
        self._reading.step(len(self._names))
        before = dict(self._names)
        self.block(statements)
        for name, value in before.items():
            if self._names[name] is not value:
                self._names[name] = either(name, value, self._names[name])

    def _rounds(self, node: ast.expr) -> tuple[Value, ...]:
        items = self._value(node)
        if isinstance(items, ObjectValue):
            items = Items(tuple(StringValue(key) for key in items.values))
        if not isinstance(items, Items) or not items.values:
            return (UNKNOWN,)
        return items.values if len(items.values) <= MAX_ROUNDS else (*items.values[:MAX_ROUNDS], UNKNOWN)

    def _bind(self, target: ast.expr | None, value: Value) -> None:
        match target:
            case ast.Name(name):
                self._names[name] = unknown(name) if value == UNKNOWN else value
            case ast.Tuple(parts) | ast.List(parts):
                known = value.values if isinstance(value, Items) and len(value.values) == len(parts) else None
                for index, part in enumerate(parts):
                    self._bind(part, known[index] if known else UNKNOWN)
            case ast.Starred(inner) | ast.Subscript(ast.Name() as inner):
                if not isinstance(self._value(inner), Name):
                    self._bind(inner, UNKNOWN)

    def _value(self, node: ast.expr) -> Value:
        self._reading.step()
        match node:
            case ast.Constant(value):
                if isinstance(value, int) and value.bit_length() > 64:
                    return UNKNOWN
                return StringValue(value.decode(errors="replace") if isinstance(value, bytes) else str(value))
            case ast.Name(name):
                return self._names.get(name) or self._global(name)
            case ast.JoinedStr(parts):
                return concatenate([self._value(part) for part in parts])
            case ast.FormattedValue(inner) | ast.Await(inner):
                return self._value(inner)
            case ast.List(parts) | ast.Tuple(parts) | ast.Set(parts):
                return Items(tuple(self._spread(parts)))
            case ast.Dict(keys, values):
                pairs = zip(keys, values, strict=True)
                return ObjectValue({as_text(self._value(k) if k else None).text: self._value(v) for k, v in pairs})
            case ast.NamedExpr(target, inner):
                self._bind(target, result := self._value(inner))
                return result
            case ast.BinOp(left, operator, right):
                return _operate(self._value(left), operator, self._value(right))
            case ast.Attribute(inner, name):
                return self._attribute(self._value(inner), name)
            case ast.Subscript(inner, index):
                return self._subscript(self._value(inner), self._value(index))
            case ast.Call():
                return self._call(node)
            case ast.ListComp() | ast.SetComp() | ast.GeneratorExp():
                return Items(tuple(self._comprehend(node.elt, node.generators)))
            case ast.Lambda(arguments, body):
                before = dict(self._names)
                self._names |= {argument.arg: unknown(argument.arg) for argument in arguments.args}
                self._value(body)
                self._names = before
                return UNKNOWN
        self._children(node)
        return UNKNOWN

    def _global(self, name: str) -> Value:
        if name == "__file__":
            return unknown("file")
        starred = (f"{module}.{name}" for module in self._starred)
        return Name(next((dotted for dotted in starred if self._reading.library.row(dotted)), name))

    def _spread(self, nodes: list[ast.expr]) -> list[Value]:
        values: list[Value] = []
        for node in nodes:
            values += self._rounds(node.value) if isinstance(node, ast.Starred) else [self._value(node)]
        return values

    def _comprehend(self, element: ast.expr, loops: list[ast.comprehension]) -> list[Value]:
        if not loops:
            return [self._value(element)]
        results = []
        for item in self._rounds(loops[0].iter):
            self._bind(loops[0].target, item)
            self._spread(loops[0].ifs)
            results += self._comprehend(element, loops[1:])
        return results

    def _attribute(self, owner: Value, name: str) -> Value:
        if isinstance(owner, Name):
            dotted = f"{owner.dotted}.{name}"[-200:]
            return StringValue("python3") if dotted == "sys.executable" else Name(dotted)
        kind = as_text(owner).type
        if name == "parent" and kind == _PATH:
            return replace(as_text(self._reading.call("os.path.dirname", [owner], {})), type=_PATH)
        return owner if name == "path" or (name == "name" and kind == "file") else unknown(name)

    def _subscript(self, owner: Value, index: Value) -> Value:
        key = as_text(index)
        if owner == Name("os.environ"):
            return self._reading.variable(key)
        if isinstance(owner, ObjectValue) and key.known:
            return owner.values.get(key.text, UNKNOWN)
        if isinstance(owner, Items) and key.text.isdecimal() and int(key.text[:9]) < len(owner.values):
            return owner.values[int(key.text[:9])]
        return owner if isinstance(owner, Name) else replace(UNKNOWN, edits=as_text(owner).edits)

    def _call(self, node: ast.Call) -> Value:
        receiver = self._value(node.func.value if isinstance(node.func, ast.Attribute) else node.func)
        values = self._spread(node.args)
        options = {keyword.arg or "": self._value(keyword.value) for keyword in node.keywords}
        if isinstance(node.func, ast.Attribute):
            method = node.func.attr
            if isinstance(receiver, Items) and method in ("append", "extend", "add", "insert") and values:
                added = values[-1].values if isinstance(values[-1], Items) and method == "extend" else values[-1:]
                self._bind(node.func.value, Items((*receiver.values, *added)[: MAX_ROUNDS + 1]))
            if isinstance(receiver, ObjectValue) and method == "items":
                return Items(tuple(Items((StringValue(key), value)) for key, value in receiver.values.items()))
            return self._reading.method(receiver, method, values, options)
        if not isinstance(receiver, Name):
            return UNKNOWN
        if receiver.dotted in self._functions:
            return self._enter(self._functions[receiver.dotted], values, options)
        first = values[0] if values else UNKNOWN
        if receiver.dotted in ("__import__", "importlib.import_module") and as_text(first).known:
            return Name(as_text(first).text)
        if receiver.dotted == "getattr" and len(values) > 1 and as_text(values[1]).known:
            return self._attribute(first, as_text(values[1]).text)
        if receiver.dotted == "map" and isinstance(first, Name) and len(values) == 2:
            items = values[1].values if isinstance(values[1], Items) else (UNKNOWN,)
            return Items(tuple(self._reading.call(first.dotted, [item], {}) for item in items))
        return self._reading.call(receiver.dotted.removeprefix("builtins."), values, options)

    def _enter(self, function: _Function, values: list[Value], options: dict[str, Value]) -> Value:
        self._waiting.pop(function, None)
        if function in self._active:
            return UNKNOWN
        self._reading.step(len(self._names))
        outer, returned = self._names, self._returned
        parameters = [argument.arg for argument in function.args.posonlyargs + function.args.args]
        defaults = dict(zip(reversed(parameters), reversed(self._spread(function.args.defaults)), strict=False))
        rest = {function.args.vararg.arg: Items(tuple(values[len(parameters) :]))} if function.args.vararg else {}
        given = defaults | dict(zip(parameters, values, strict=False)) | options | rest
        self._names, self._returned = outer | {name: unknown(name) for name in parameters} | given, None
        self._active.append(function)
        self.block(function.body)
        self._active.pop()
        shared = [name for statement in function.body if isinstance(statement, ast.Global) for name in statement.names]
        outer |= {name: self._names[name] for name in shared if name in self._names}
        result, self._names, self._returned = self._returned, outer, returned
        return result or UNKNOWN


def _operate(left: Value, operator: ast.operator, right: Value) -> Value:
    if isinstance(operator, ast.Div):
        return replace(join_path([left, right]), type=_PATH)
    if isinstance(operator, ast.Mod):
        return format_text(as_text(left), right.values if isinstance(right, Items) else [right], {})
    if not isinstance(operator, ast.Add):
        return UNKNOWN
    if isinstance(left, Items):
        return Items((*left.values, *(right.values if isinstance(right, Items) else [UNKNOWN]))[: MAX_ROUNDS + 1])
    return concatenate([left, right])
