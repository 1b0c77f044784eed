"""Looks inside code: text given to an interpreter, script files, and the project's tasks."""

import posixpath
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from ..shell.scope import OUTPUT, Scope, Word, join
from .effect import Effect, Target
from .names import Kind, Trait
from .reading import Reading
from .targets import Aim, is_no_file, origin

_DATA = ("sql", "patch")  # all of such a file takes effect, whoever wrote it


@dataclass(slots=True)
class Inner:
    """The command that holds the code."""

    reading: Reading
    scope: Scope
    stdin: Word | None
    rule: str
    action: str
    aim: Aim

    def emit(self, kind: str, *targets: Target, traits: Sequence[str] = ()) -> None:
        aim = Aim(list(targets), {*traits})
        if kind not in (Kind.UNKNOWN, Kind.CODE_FETCH):
            aim = Aim([*targets, *self.aim.targets], {*traits, *self.aim.traits})
        self.reading.emit(kind, aim, self.rule, self.action, self.scope)


def read_code(
    inner: Inner, language: str, words: Sequence[Word], arguments: Sequence[Word] = (), same_shell: bool = False
) -> Word:
    code = join(words, " ")
    source = origin(code)
    if source.fetched is not None and code.text.strip() == OUTPUT.text:
        inner.emit(Kind.CODE_FETCH, *source.fetched)
    elif source.file and code.text.strip() == OUTPUT.text:
        read_script(inner, language, source.file, arguments, same_shell)
    elif language == "shell":
        scope = inner.scope if same_shell else inner.scope.child(arguments)
        if not code.known:
            scope.variables["output"] = (OUTPUT._replace(origin=code.origin),)  # keeps a selector's targets
        return inner.reading.shell.script(code.text, scope, inner.stdin)
    elif not code.known and re.fullmatch(r"\s*\$[\w{}]+\s*", code.text):
        inner.emit(Kind.UNKNOWN)
    else:
        _read_inline(inner, language, code)
    return OUTPUT


def _read_inline(inner: Inner, language: str, code: Word) -> None:
    reading, scope = inner.reading, inner.scope
    # What the shell fills in is most often a string's text, or a number.
    text = code.text if code.known or language == "patch" else re.sub(r"\$\{?(\w+)\}?", r"__unknown_\1__", code.text)
    found = reading.packs.inline.read(language, text, scope.cwd, reading.disk.home)
    for effect in found.effects:
        if not code.known:
            effect = replace(effect, targets=tuple(map(_with_unknowns, effect.targets)))
        if language == "sql" and not effect.kind.startswith("file."):
            effect = _on_database(effect, inner)
        reading.add(effect)
        if effect.kind == Kind.FILE_WRITE and effect.traits & {Trait.REPLACE, Trait.APPEND}:
            for target in effect.targets:
                content = OUTPUT if effect.content is None else Word(effect.content)
                reading.remember(target, content, Trait.APPEND in effect.traits)
    for command in found.commands:
        if isinstance(command, str):
            reading.shell.script(_restored(command), scope.child())
        elif command:
            words = [Word(text, "$" not in text) for text in map(_restored, command)]
            reading.command(words, scope.child(), None)
    if not found.complete:
        inner.emit(Kind.UNKNOWN)
    elif language not in _DATA:
        inner.emit(Kind.TASK_RUN)
    elif language == "sql" and not found.effects and not found.commands:
        inner.emit(Kind.DB_READ)


def _restored(text: str) -> str:
    return re.sub(r"__unknown_(\w+?)__", r"${\1}", text)


def _with_unknowns(target: Target) -> Target:
    name = _restored(target.name)
    return target if name == target.name else Target(target.type, name, False)


def _on_database(effect: Effect, inner: Inner) -> Effect:
    aim = Aim([*effect.targets, *inner.aim.targets], {*effect.traits, *inner.aim.traits})
    return replace(
        effect,
        targets=tuple(aim.targets),
        traits=effect.traits | inner.aim.implied_traits(),
        action=f"{inner.action} {effect.action}".strip(),
    )


def read_script(
    inner: Inner, language: str | None, file: Word, arguments: Sequence[Word], same_shell: bool = False
) -> None:
    """With no language, the file is run as a program, and its first line or its ending tells."""
    reading, disk = inner.reading, inner.reading.local_disk
    path = inner.scope.path(file)
    written = reading.text_of(file, inner.scope, inner.stdin)
    if file.text == "-" or is_no_file(path.text):
        read_code(replace(inner, stdin=None), language or "shell", [written], arguments, same_shell)
        return
    if ("script", path.text) in reading.open:
        return
    if reading.packs.programs(path.text):  # a pack knows this very file
        reading.command([path, *arguments], inner.scope, inner.stdin)
        return
    target = Target("path", path.text, path.known)
    source = origin(written)
    if source.fetched is not None:
        inner.emit(Kind.CODE_FETCH, *source.fetched)
        return
    if source.file:  # the file on the disk, or the one that it was copied from
        by_agent = disk is not None and disk.written_by_agent(source.file.text)
        text = disk.script(source.file.text) if disk else None
        code = None if text is None else Word(text)
        for old, new in source.edits:  # the old text is read too, as the edit may not reach every place
            code = code and join([code, join([Word(piece) for piece in code.text.split(old)], new)], "\n")
            by_agent |= code is not None
    else:
        by_agent = path.text in reading.files
        code = written if written.text.strip() != OUTPUT.text else None
    language = language or _language(reading, path.text, code.text if code else "")
    if language in _DATA:
        if code is None:
            inner.emit(Kind.DB_WRITE if language == "sql" else Kind.UNKNOWN, *([target] if language == "patch" else []))
        else:
            read_code(inner, language, [code])
        return
    ours = path.known and disk is not None and (path.text + "/").startswith(disk.root + "/")
    opaque = True
    if code and language and (by_agent or language == "shell"):
        setting = reading.setting._replace(lenient=reading.setting.lenient or not by_agent)
        start, skipped = len(reading.effects), reading.skipped
        with reading.within(setting, ("script", path.text)):
            scope = inner.scope if same_shell else inner.scope.child(arguments)
            if language == "shell":
                scope.variables.update({"0": (path,), "BASH_SOURCE": (path,)})
            read_code(replace(inner, scope=scope), language, [code], same_shell=True)
        opaque = language != "shell" or _is_opaque(reading, start, skipped)
        if by_agent:
            inner.emit(Kind.TASK_RUN, target)
            return
    elif (by_agent and (language or path.text in reading.files)) or not (path.known or "$" not in _name(path.text)):
        inner.emit(Kind.UNKNOWN, target)
        return
    words = [_name(path.text), *(word.text for word in arguments[:1] if word.text.isalpha())]
    kind = reading.packs.verbs.task(" ".join(words)) if opaque else Kind.TASK_RUN
    inner.emit(
        kind, target, traits=[] if ours or by_agent or same_shell or path.text in reading.built else [Trait.GUESS]
    )


def read_task(inner: Inner, runner: str, name: Word, arguments: Sequence[Word], announce: bool) -> None:
    reading, disk = inner.reading, inner.reading.local_disk
    key = ("task", runner, name.text, inner.scope.cwd)
    if key in reading.open:
        return
    readable = disk is not None and name.known and runner != "other" and inner.scope.cwd
    task = disk.task(runner, name.text, inner.scope.cwd) if disk and readable else None
    start, skipped = len(reading.effects), reading.skipped
    if disk and task:
        text, by_agent = task.text, any(map(disk.written_by_agent, task.files))
        scope = inner.scope.child(arguments)
        scope.cwd = task.folder
        with reading.within(reading.setting._replace(lenient=reading.setting.lenient or not by_agent), key):
            reading.shell.script(text.rstrip() + ' "$@"' if arguments else text, scope)
    folder = task.folder if task else inner.scope.cwd
    defining = [f"{folder}/{file}" for file in reading.packs.general["task-files"].get(runner, ())]
    if not reading.files.keys().isdisjoint([*defining, *(task.files if task else ())]):
        inner.emit(Kind.UNKNOWN, Target("resource", name.text))  # this call rewrites the file that defines the task
    kind = reading.packs.verbs.task(name.text)
    if task and kind != Kind.TEST_RUN and not _is_opaque(reading, start, skipped):
        kind = Kind.TASK_RUN
    if announce or kind not in (Kind.TASK_RUN, Kind.TEST_RUN):
        inner.emit(kind, *([Target("resource", name.text, name.known)] if name.text else []))


def _is_opaque(reading: Reading, start: int, skipped: int) -> bool:
    """Whether part of what was just read stayed hidden, so that its name is still the best evidence."""
    hidden = (effect.kind == Kind.TASK_RUN and effect.names("path") for effect in reading.effects[start:])
    return reading.skipped > skipped or any(hidden)


def _name(path: str) -> str:
    return posixpath.splitext(posixpath.basename(path))[0]


def _language(reading: Reading, path: str, text: str) -> str | None:
    languages = {name: language for language, names in reading.packs.general["interpreters"].items() for name in names}
    if text.startswith("#!"):
        words = re.findall(r"[a-z]+", text[:200].partition("\n")[0])
        return next((languages[word] for word in words if word in languages), None)
    return languages.get(posixpath.splitext(path)[1][1:], "shell" if text and "\0" not in text else None)
