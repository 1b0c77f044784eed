"""Shell text to the shapes in syntax.py."""

import re
from collections.abc import Iterable, Sequence

from tree_sitter import Node as Tree

from ..errors import LimitError
from . import syntax as s
from .parts import counted, expansion, interpolated, unquoted
from .quoting import check_size, unescape
from .repairs import EXPANDS, syntax_tree

MAX_DEPTH = 50
MAX_NODES = 100_000

_PLAIN = re.compile(r"[A-Za-z./][\w./+-]*+(?>(?: ++[\w./:@%+,=-]++)*)", re.ASCII)
_KEYWORDS = frozenset(
    {"if", "then", "else", "elif", "fi", "for", "while", "until", "do", "done", "case", "esac", "function", "select"}
)
_DECLARERS = frozenset({"export", "local", "declare", "typeset", "readonly"})
_REDIRECTS = frozenset({"file_redirect", "herestring_redirect", "heredoc_redirect"})
_BLOCKS = frozenset({"program", "compound_statement", "do_group"})
_EXPANDED = frozenset({"command_substitution", "process_substitution", "expansion"})
_ALL_ARGUMENTS = ((s.Variable("@", True),),)


def parse(text: str, depth: int = 0) -> s.Node:
    check_size(len(text))
    if _PLAIN.fullmatch(text) and (words := text.split())[0] not in _KEYWORDS and words[0] not in _DECLARERS:
        return s.Simple(tuple([(s.LiteralText(word, False),) for word in words]))
    root, source, sound = syntax_tree(text)
    if root.descendant_count > MAX_NODES:
        raise LimitError(f"the command has more than the limit of {MAX_NODES:,} parts")
    node = _Builder(source, depth).statement(root)
    return node if sound else s.Block((node, s.Unreadable()))


class _Builder:
    def __init__(self, source: bytes, depth: int) -> None:
        self._source = source
        self._depth = depth

    def statement(self, tree: Tree) -> s.Node:
        self._depth += 1
        if self._depth > MAX_DEPTH:
            raise LimitError(f"the command is nested deeper than the limit of {MAX_DEPTH}")
        node = self._statement(tree)
        self._depth -= 1
        return node

    def _statement(self, tree: Tree) -> s.Node:
        kind = tree.type
        if kind in ("command", "variable_assignments", "unset_command"):
            return self._simple(tree.children)
        if kind in ("list", "redirected_statement", "pipeline"):
            return self._joined(tree)
        if kind == "variable_assignment" or kind in _REDIRECTS:
            return self._simple([tree])
        if kind == "test_command" or (kind == "compound_statement" and tree.children[0].type == "(("):
            return self._test(tree)
        if kind in _BLOCKS:
            return self._block(tree.children)
        if kind == "negated_command":
            return s.Negated(self._block(tree.children))
        if kind == "declaration_command":
            simple = self._simple(tree.children)
            return s.Declaration(simple.words, simple.assignments)
        if kind == "subshell":
            return s.Subshell(self._block(tree.children))
        if kind == "while_statement":
            condition = self._block(tree.children[:-1])
            until = tree.children[0].type == "until"
            return s.Loop(s.Negated(condition) if until else condition, self.statement(tree.children[-1]))
        if kind == "ERROR":
            return self._unreadable(tree)
        return self._compound(tree)

    def _compound(self, tree: Tree) -> s.Node:
        kind, children, body = tree.type, tree.children, tree.child_by_field_name("body")
        if kind == "if_statement":
            clauses = [child for child in children if child.type in ("elif_clause", "else_clause")]
            rest: tuple[s.Node, ...] = ()
            for clause in reversed([tree, *clauses]):
                own = [child for child in clause.children if child.type not in ("elif_clause", "else_clause")]
                then = next((index for index, child in enumerate(own) if child.type == "then"), 0)
                arm = self._block(own[then:])
                rest = (s.Branches(self._block(own[:then]), (arm, *rest)) if then else arm,)
            return rest[0]
        if kind == "case_statement":
            return self._case(tree)
        if body is None:
            return s.Unreadable()
        if kind == "for_statement":
            words = tuple(self._words(tree.children_by_field_name("value"))) or _ALL_ARGUMENTS
            return s.For(self._text(tree.child_by_field_name("variable")), words, self.statement(body))
        if kind == "c_style_for_statement":
            head = tuple(part for child in children if child != body for part in self._expansions(child))
            changes = counted(self._source[tree.start_byte : body.start_byte].decode(errors="replace"))
            return s.Loop(s.TestExpression((s.Arithmetic(head, changes),)), self.statement(body))
        if kind == "function_definition":
            redirects = self._simple([child for child in children if child.type in _REDIRECTS]).redirects
            name = self._text(tree.child_by_field_name("name"))
            return s.Function(name, s.Redirected(self.statement(body), redirects))
        return s.Unreadable()

    def _case(self, tree: Tree) -> s.Case:
        items = [child for child in tree.children if child.type == "case_item"]
        patterns, arms = [], []
        for item in items:
            values = item.children_by_field_name("value")
            patterns.append(tuple(tuple(self._parts(value)) for value in values))
            arms.append(self._block([child for child in item.children if child not in values]))
        subject = tuple(part for value in tree.children_by_field_name("value") for part in self._parts(value))
        falls_through = any(child.type in (";&", ";;&") for item in items for child in item.children)
        return s.Case(subject, tuple(patterns), tuple(arms), falls_through)

    def _test(self, tree: Tree) -> s.Node:
        parts, inside = self._expansions(tree), tree.children[1:-1]
        if tree.children[0].type == "((":
            return s.TestExpression((s.Arithmetic(parts, counted(self._text(tree))),))
        pieces = inside[0].children if len(inside) == 1 and inside[0].type.endswith("ary_expression") else []
        plain = not any(piece.type.endswith("_expression") for piece in pieces) and all(
            isinstance(part, s.Variable) and all(isinstance(inner, s.LiteralText) for inner in part.argument)
            for part in parts
        )
        test = s.TestExpression(parts, tuple(tuple(self._parts(piece)) for piece in pieces) if plain else ())
        redirects = []
        while tree.children[0].type == "[" and inside:  # between single brackets, > is a redirection
            node = inside.pop()
            if node.type in (">", ">>") and node.next_sibling:
                redirects.append(s.Redirect(node.type, "2", tuple(self._parts(node.next_sibling))))
            inside += node.children if node.type.endswith("_expression") else ()
        return s.Redirected(test, tuple(redirects)) if redirects else test

    def _block(self, children: Iterable[Tree]) -> s.Node:
        nodes: list[s.Node] = []
        for child in children:
            if child.type == "&" and nodes:
                nodes[-1] = s.Subshell(nodes[-1], background=True)
            elif child.is_named and child.type != "comment":
                nodes.append(self.statement(child))
        return nodes[0] if len(nodes) == 1 else s.Block(tuple(nodes))

    def _joined(self, tree: Tree) -> s.Node:
        """The grammar hangs a redirection on all that precedes it, and puts what follows a heredoc inside it.

        So lay the commands, redirections and operators out in a row, and group them as the shell does.
        """
        groups: list[tuple[str, list[Tree]]] = [("&&", [])]
        waiting = [tree]
        while waiting:
            node = waiting.pop()
            kind = node.type
            if kind in ("list", "redirected_statement", "pipeline"):
                waiting += reversed(node.children)
            elif kind in ("&&", "||", "|", "|&"):
                groups.append((kind, []))
            elif kind != "comment":
                groups[-1][1].append(node)
                if kind == "heredoc_redirect":
                    waiting += reversed([child for child in node.children[2:] if not child.type.startswith("heredoc_")])
        links: list[tuple[str, list[s.Node]]] = []
        negated = set()
        for operator, trees in groups:
            if operator in ("&&", "||"):
                links.append((operator, []))
            if trees and trees[0].type == "negated_command" and trees[0].child_count == 2:
                negated.add(len(links) - 1)  # it holds for the whole pipeline
                trees[0] = trees[0].children[1]
            if trees:
                links[-1][1].append(self._redirected(trees))
        chain = [(operator, stages[0] if len(stages) == 1 else s.Pipeline(tuple(stages))) for operator, stages in links]
        for number in negated:
            chain[number] = chain[number][0], s.Negated(chain[number][1])
        return chain[0][1] if len(chain) == 1 else s.Chain(tuple(chain))

    def _redirected(self, trees: list[Tree]) -> s.Node:
        first = trees[0]
        if first.type == "command":
            return self._simple([*first.children, *trees[1:]])
        if first.type in _REDIRECTS:
            return self._simple(trees)
        body = self.statement(first)
        return s.Redirected(body, self._simple(trees[1:]).redirects) if trees[1:] else body

    def _simple(self, children: Sequence[Tree]) -> s.Simple:
        words: list[Tree] = []
        assignments, redirects = [], []
        for child in children:
            kind = child.type
            if kind == "variable_assignment":
                assignments.append(self._assignment(child))
            elif kind in _REDIRECTS:
                descriptor = self._text(child.child_by_field_name("descriptor"))
                if words and words[-1].end_byte == child.start_byte and re.fullmatch(r"\{\w+\}", self._text(words[-1])):
                    descriptor = self._text(words.pop())[1:-1]
                operator, operands = self._redirect(child, words)
                redirects.append(s.Redirect(operator, descriptor, operands))
            elif kind != "comment":
                words.append(child)
        return s.Simple(tuple(self._words(words)), tuple(assignments), tuple(redirects))

    def _redirect(self, tree: Tree, words: list[Tree]) -> tuple[str, s.Parts]:
        if tree.type == "heredoc_redirect":
            return "<<<", self._heredoc(tree)
        operator, *rest = [child for child in tree.children if child.type != "file_descriptor"]
        if ">" in operator.type and len(rest) > 1 and self._text(rest[0]) == "!":
            del rest[0]  # zsh's `>! file`
        count = 0 if operator.type.endswith("-") else 1
        while 0 < count < len(rest) and self._touches(rest[count - 1], rest[count]):
            count += 1
        words += rest[count:]  # the grammar takes the command's later arguments for further files
        parts = tuple(part for child in rest[:count] for part in self._parts(child))
        if ">" in operator.type and parts and isinstance(parts[0], s.LiteralText) and not parts[0].quoted:
            parts = (s.LiteralText(parts[0].text.removeprefix("!"), False), *parts[1:])
        if parts and isinstance(parts[0], s.LiteralText) and parts[0].text.startswith(EXPANDS):
            parts = (*interpolated(parts[0].text[1:], self._parse), *parts[1:])
        return operator.type, (*parts, s.LiteralText("\n", True)) if operator.type == "<<<" else parts

    def _heredoc(self, tree: Tree) -> s.Parts:
        children = {child.type: child for child in tree.children}
        if not (body := children.get("heredoc_body")):
            return ()
        start = self._source.rfind(b"\n", 0, body.start_byte) + 1
        text = self._source[start : body.end_byte].decode(errors="replace").rstrip("\t")
        if "<<-" in children:
            text = re.sub(r"(?m)^\t+", "", text)
        if re.search(r"['\"\\]", self._text(children.get("heredoc_start"))):
            return (s.LiteralText(text, True),)
        return interpolated(text, self._parse)

    def _assignment(self, tree: Tree) -> s.Assignment:
        name, value = tree.child_by_field_name("name"), tree.child_by_field_name("value")
        appends = any(child.type == "+=" for child in tree.children)
        if value is not None and value.type == "array":
            items = [child for child in value.named_children if child.type != "comment"]
            return s.Assignment(self._text(name), tuple(self._words(items)), True, appends)
        parts = tuple(self._parts(value)) if value else ()
        if name is not None and name.type == "subscript":  # which element changes is not followed
            return s.Assignment(self._text(name.children[0]), ((s.Arithmetic(self._expansions(name) + parts),),))
        return s.Assignment(self._text(name), (parts,), False, appends)

    def _words(self, trees: Sequence[Tree]) -> list[s.Parts]:
        words: list[s.Parts] = []
        for index, tree in enumerate(trees):
            parts = tuple(self._parts(tree))
            if index and self._touches(trees[index - 1], tree):
                translated = trees[index - 1].type == "$" and tree.type == "string"
                words[-1] = (words[-1][:-1] if translated else words[-1]) + parts
            else:
                words.append(parts)
        return words

    def _touches(self, left: Tree, right: Tree) -> bool:
        return not self._source[left.end_byte : right.start_byte].replace(b"\\\n", b"")

    def _parts(self, tree: Tree, quoted: bool = False) -> list[s.Part]:
        kind = tree.type
        if kind in ("command_name", "concatenation"):
            return [part for child in tree.children for part in self._parts(child)]
        if kind in ("string", "translated_string"):
            return self._string(tree if kind == "string" else tree.children[-1])
        if kind == "command_substitution":
            return [s.Substitution(self._block(tree.children), quoted)]
        if kind == "process_substitution":
            return [s.ProcessSubstitution(self._block(tree.children), tree.children[0].type == ">(")]
        if kind == "subshell":
            return [s.Substitution(self.statement(tree), False)]
        if kind == "arithmetic_expansion":
            return [s.Arithmetic(self._expansions(tree), counted(self._text(tree)))]
        if kind == "ERROR":
            return [s.Substitution(self._unreadable(tree), False)]
        text = self._text(tree)
        if kind == "raw_string":
            return [s.LiteralText(text[1:-1], True)]
        if kind == "ansi_c_string":
            return [s.LiteralText(unescape(text[2:-1]), True)]
        if kind == "simple_expansion":
            return [part for part in interpolated(text, self._parse, quoted) if part != s.LiteralText("", quoted)]
        if kind == "expansion":
            before, _, inside = text.partition("${")
            variable = expansion(inside[:-1], self._parse, quoted)
            return [s.LiteralText(before, quoted), variable] if before else [variable]
        return unquoted(text)

    def _string(self, tree: Tree) -> list[s.Part]:
        parts: list[s.Part] = []
        position = tree.start_byte + 1
        for child in tree.named_children:
            if child.type != "string_content":
                # A token may start with the spaces before it.
                start = max(child.start_byte, self._source.find(b"$", child.start_byte, child.end_byte))
                if child.type in ("command_substitution", "arithmetic_expansion"):
                    parts += self._between(position, start) + self._parts(child, True)
                else:
                    parts += self._between(position, child.start_byte) + self._parts(child, True)
                position = child.end_byte
        return [*parts, *self._between(position, tree.end_byte - 1)] or [s.LiteralText("", True)]

    def _between(self, start: int, end: int) -> list[s.Part]:
        text = self._source[start:end].decode(errors="replace")
        if "\\" in text:
            text = re.sub(r'\\([$`"\\\n])', lambda found: found[1].strip("\n"), text)
        return [s.LiteralText(text, True)] if text else []

    def _expansions(self, tree: Tree) -> s.Parts:
        """Whatever below this node can run a command."""
        parts: list[s.Part] = []
        waiting = [tree]
        while waiting:
            node = waiting.pop()
            if node.type in _EXPANDED:
                parts += self._parts(node, True)
            elif node.type in ("regex", "extglob_pattern"):
                parts += interpolated(self._text(node), self._parse)
            elif node.type == "redirected_statement":
                parts.append(s.Substitution(self.statement(node), True))
            else:
                waiting += reversed(node.children)
        return tuple(parts)

    def _unreadable(self, tree: Tree) -> s.Node:
        pieces = re.split(r"[;&|\n()`]", re.sub(r"['\"\\]", "", self._text(tree)))
        rows = [[word for word in piece.split() if word not in _KEYWORDS and word not in "{}"] for piece in pieces]
        commands = [s.Simple(tuple(interpolated(word, self._parse, False) for word in row)) for row in rows if row]
        return s.Unreadable(tuple(commands))

    def _parse(self, text: str) -> s.Node:
        return parse(text, self._depth + 1)

    def _text(self, tree: Tree | None) -> str:
        return self._source[tree.start_byte : tree.end_byte].decode(errors="replace") if tree else ""
