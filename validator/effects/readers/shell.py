"""Programs that build a command from their input or arguments, and builtins that run code in the shell itself."""

import itertools
import re
from dataclasses import replace

from ...shell.builtins import lines, set_options
from ...shell.scope import NOTHING, OUTPUT, Word, join
from ..clauses import RuleStep, apply, run_words
from ..names import Kind, Trait
from ..packs.rules import PackClause
from ..scripts import read_code, read_script
from ..targets import origin

_PLACEHOLDER = re.compile(r"\{\d*(?:\.|/|//|/\.)?\}")
_SEPARATORS = (":::", ":::+", "::::", "::::+")
_MAX_JOBS = 200


def substituted(word: Word, placeholder: str, item: Word) -> Word:
    if placeholder not in word.text:
        return word
    pieces = [piece for text in word.text.split(placeholder) for piece in (Word(text, word.known), item)]
    return join(pieces[:-1])


def same_shell(clause: PackClause, step: RuleStep) -> Word:
    return apply(clause, replace(step, same_shell=True))


def trap(clause: PackClause, step: RuleStep) -> Word:
    """The handler runs later, and sees the variables as they are by then."""
    step.reading.later(lambda: same_shell(clause, replace(step, scope=step.scope.copy())))
    return NOTHING


def shell_command(clause: PackClause, step: RuleStep) -> Word:
    """`sh -c TEXT NAME ARGUMENTS...`"""
    text, *arguments = step.arguments.operands or [OUTPUT]
    scope = step.scope.child(arguments[1:])
    set_options([word.text for word in step.arguments.raw], scope)
    scope.variables["0"] = tuple(arguments[:1]) or (Word("sh"),)
    return read_code(replace(step.inner(step.shared), scope=scope), "shell", [text], same_shell=True)


def python_module(clause: PackClause, step: RuleStep) -> Word:
    """`python -m NAME` runs a file of the project, or else a program of that name."""
    reading, disk = step.reading, step.reading.local_disk
    module, *arguments = clause.words("run", step.view) or [OUTPUT]
    stem = module.text.replace(".", "/")
    for name in (f"{stem}.py", f"{stem}/__main__.py", f"src/{stem}.py", f"src/{stem}/__main__.py") if disk else ():
        path = step.scope.path(Word(name)).text
        written = path in reading.files or reading.disk.written_by_agent(path)
        if written or (not reading.packs.programs(module.text) and reading.disk.exists(path)):
            read_script(step.inner(step.shared), "python", Word(name), arguments)
            if not reading.packs.programs(module.text):
                return OUTPUT
    return run_words(step, [module, *arguments])


def _input(step: RuleStep) -> Word:
    files = step.arguments.values("-a", "--arg-file")
    return step.reading.read(files[-1], step.scope) if files else step.stdin or OUTPUT


def xargs(clause: PackClause, step: RuleStep) -> Word:
    arguments, reading = step.arguments, step.reading
    command, given = arguments.operands or [Word("echo")], _input(step)
    rows = [row._replace(text=row.text.strip()) for row in lines(given)]
    if not given.known:
        rows = [OUTPUT._replace(origin=given.origin)] if given.origin or "$" not in given.text else rows
    marks = [word.text for word in arguments.values("-I", "-J", "-i", "--replace") if word.text]
    if marks or arguments.given("-i", "--replace", "-I"):
        mark = marks[-1] if marks else "{}"
        if any(mark in word.text for word in command):
            commands = [[substituted(word, mark, row) for word in command] for row in rows]
            return join([reading.command(words, step.scope.copy(), None) for words in commands])
    if command[-1].text == "-c":  # the input itself becomes code, however it is split
        for row in rows:
            reading.command([*command, row], step.scope.copy(), None)
    if given.known and not arguments.given("-0", "--null", "-d", "--delimiter"):
        items = re.findall(r"""(?:'[^']*'|"[^"]*"|\S)+""", given.text)
        rows = [Word(re.sub(r"""['"\\]""", "", item)) for item in items]
    return reading.command([*command, *rows], step.scope.copy(), None)


def parallel(clause: PackClause, step: RuleStep) -> Word:
    """GNU parallel joins its command into shell text, and quotes each item."""
    groups: list[list[Word]] = [[]]
    from_files = False
    for word in step.arguments.operands:
        if word.text in _SEPARATORS:
            groups.append([])
            from_files = word.text.startswith("::::")
        else:
            groups[-1] += lines(step.reading.read(word, step.scope)) if from_files else [word]
    command, *inputs = groups
    jobs = list(itertools.islice(itertools.product(*inputs or [lines(_input(step))]), _MAX_JOBS + 1))
    if len(jobs) > _MAX_JOBS:
        jobs = [(item,) for group in inputs or [lines(_input(step))] for item in group]
    inner = replace(step.inner(step.shared), stdin=None)
    text = join(command, " ")
    for mark in step.arguments.values("-I"):
        text = text._replace(text=text.text.replace(mark.text or "{}", "{}"))
    marked = _PLACEHOLDER.search(text.text)
    # Only {} and {N} are the items themselves; the other forms cut their paths.
    filled = _PLACEHOLDER.sub(lambda m: f'"${m[0][1:-1] or "@"}"' if m[0][-2] not in "./" else OUTPUT.text, text.text)
    for job in jobs:
        if not command:
            read_code(inner, "shell", job)
            continue
        read_code(inner, "shell", [text._replace(text=filled if marked else filled + ' "$@"')], job)
        if marked and any(" " in word.text for word in command):  # also as the text of an inner `sh -c`
            with step.reading.tentatively():
                words = [substituted(word, "{}", join(job, " ")) for word in command]
                step.reading.command(words, step.scope.copy(), None)
    if any(" " in word.text for word in command[1:]) and not marked:  # as with --quote
        with step.reading.tentatively():
            step.reading.command(command, step.scope.copy(), None)
    return OUTPUT


def source_setup(clause: PackClause, step: RuleStep) -> Word:
    """A file of settings, or a tool's own setup, is only loaded, unless the agent has had a hand in it."""
    file, reading = step.arguments.operands[0], step.reading
    step.emit_paths(Kind.FILE_READ, [file], Trait.UNSEEN)
    path = step.scope.path(file).text
    if path in reading.files or (reading.disk.written_by_agent(path) and reading.disk.script(path) is not None):
        copied = origin(reading.files.get(path)).file
        if not copied or reading.disk.written_by_agent(copied.text):
            read_script(step.inner(step.shared), "shell", file, [], same_shell=True)
    return OUTPUT


def env_split(clause: PackClause, step: RuleStep) -> Word:
    """`env -S TEXT` splits the text into further arguments of its own."""
    text, *rest = clause.words("run", step.view) or [OUTPUT]
    return read_code(step.inner(step.shared), "shell", [text._replace(text=f'env {text.text} "$@"')], rest)
