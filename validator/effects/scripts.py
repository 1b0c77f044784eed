"""Looks inside code: text given to an interpreter, script files, and the project's tasks."""

import posixpath
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from ..shell.scope import OUTPUT, Scope, Word, join
from .carried import read_arguments
from .disk import TaskText
from .effect import Effect, Target
from .inline.calls import SWITCH
from .names import Detail, Family, Kind, Trait
from .reading import CallReading
from .targets import EffectDraft, is_no_file, origin

_DATA = ("sql", "patch")  # all of such a file takes effect, whoever wrote it


@dataclass(slots=True)
class CodeHolder:
    """The command that holds the code."""

    reading: CallReading
    scope: Scope
    stdin: Word | None
    rule: str
    action: str
    draft: EffectDraft

    def emit(self, kind: str, *targets: Target, traits: Sequence[str] = ()) -> None:
        draft = EffectDraft(list(targets), {*traits})
        if kind not in (Kind.UNKNOWN, Kind.CODE_FETCH):
            draft = EffectDraft([*targets, *self.draft.targets], {*traits, *self.draft.traits})
        self.reading.emit(kind, draft, self.rule, self.action, self.scope)


def read_code(
    inner: CodeHolder, language: str, words: Sequence[Word], arguments: Sequence[Word] = (), same_shell: bool = False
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


def _read_inline(inner: CodeHolder, language: str, code: Word) -> None:
    reading, scope = inner.reading, inner.scope
    # What the shell fills in is most often a string's text, or a number.
    text = code.text if code.known or language == "patch" else re.sub(r"\$\{?(\w+)\}?", r"__unknown_\1__", code.text)
    found = reading.packs.inline.read(language, text, scope.cwd, reading.disk.home)
    for effect in found.effects:
        if not code.known:
            effect = replace(effect, targets=tuple(map(_with_unknowns, effect.targets)))
        if language == "sql" and not effect.kind.startswith(Family.FILE):
            switched = effect.targets if effect.rule == SWITCH else ()
            effect = _on_database(effect, inner)
            inner.draft.targets.extend(switched)  # beside the first database, since the switch may fail
        reading.add(effect)
        _remember_write(reading, effect)
    for command in found.commands:
        _run_from_code(inner, command)
    if not found.complete:
        inner.emit(Kind.UNKNOWN)
    elif language not in _DATA:
        inner.emit(Kind.TASK_RUN)
    elif language == "sql" and not found.effects and not found.commands:
        inner.emit(Kind.DB_READ)


def _remember_write(reading: CallReading, effect: Effect) -> None:
    """The call may go on to run the file."""
    if effect.kind == Kind.FILE_WRITE and effect.traits & {Trait.REPLACE, Trait.APPEND}:
        content = OUTPUT if effect.content is None else Word(effect.content)
        for target in effect.targets:
            reading.remember(target, content, Trait.APPEND in effect.traits)


def _run_from_code(inner: CodeHolder, command: str | tuple[str, ...]) -> None:
    if isinstance(command, str):
        inner.reading.shell.script(_restored(command), inner.scope.child())
    elif command:
        words = [Word(text, "$" not in text) for text in map(_restored, command)]
        inner.reading.command(words, inner.scope.child(), None)


def _restored(text: str) -> str:
    return re.sub(r"__unknown_(\w+?)__", r"${\1}", text)


def _with_unknowns(target: Target) -> Target:
    name = _restored(target.name)
    return target if name == target.name else Target(target.type, name, False)


def _on_database(effect: Effect, inner: CodeHolder) -> Effect:
    draft = EffectDraft([*effect.targets, *inner.draft.targets], {*effect.traits, *inner.draft.traits})
    return replace(
        effect,
        targets=tuple(draft.targets),
        traits=effect.traits | inner.draft.implied_traits(),
        action=f"{inner.action} {effect.action}".strip(),
    )


@dataclass(frozen=True, slots=True)
class _Script:
    path: Word
    code: Word | None  # None where its text is not known
    language: str | None
    by_agent: bool  # the agent wrote or changed it

    @property
    def target(self) -> Target:
        return Target("path", self.path.text, self.path.known)


def read_script(
    inner: CodeHolder, language: str | None, file: Word, arguments: Sequence[Word], same_shell: bool = False
) -> None:
    """With no language, the file is run as a program, and its first line or its ending names the language."""
    reading, path = inner.reading, inner.scope.path(file)
    written = reading.text_of(file, inner.scope, inner.stdin)
    if file.text == "-" or is_no_file(path.text):
        read_code(replace(inner, stdin=None), language or "shell", [written], arguments, same_shell)
    elif ("script", path.text) in reading.open:
        return  # it runs itself, and is being read already
    elif reading.packs.programs(path.text):  # a pack knows this very file
        reading.command([path, *arguments], inner.scope, inner.stdin)
    elif (hosts := origin(written).fetched) is not None:
        inner.emit(Kind.CODE_FETCH, *hosts)
    else:
        code, by_agent = _script_code(reading, path, written)
        script = _Script(path, code, language or _language(reading, path.text, code.text if code else ""), by_agent)
        if script.language in _DATA:
            _read_data_file(inner, script)
        else:
            _read_program_file(inner, script, arguments, same_shell)


def _script_code(reading: CallReading, path: Word, written: Word) -> tuple[Word | None, bool]:
    """The text that the file will have when it runs, and whether the agent had a hand in it."""
    source, disk = origin(written), reading.local_disk
    if not source.file:  # this call writes it
        return (written if written.text.strip() != OUTPUT.text else None), path.text in reading.files
    if disk is None:
        return None, False
    # `source.file` is the file on the disk, or the one that this call copies it from.
    by_agent, text = disk.written_by_agent(source.file.text), disk.script(source.file.text)
    if text is None:
        return None, by_agent
    code = Word(text)
    for old, new in source.edits:  # the old text is read too, as the edit may not reach every place
        code = join([code, join([Word(piece) for piece in code.text.split(old)], new)], "\n")
    return code, by_agent or bool(source.edits)


def _read_data_file(inner: CodeHolder, script: _Script) -> None:
    if script.code and script.language:
        read_code(inner, script.language, [script.code])
    elif script.language == "sql":
        inner.emit(Kind.DB_WRITE)
    else:
        inner.emit(Kind.UNKNOWN, script.target)


def _read_program_file(inner: CodeHolder, script: _Script, arguments: Sequence[Word], same_shell: bool) -> None:
    """The agent's script counts by its text alone. Where part of anyone else's stays hidden, its name counts too."""
    reading = inner.reading
    seen_whole = False
    if script.code and script.language and (script.by_agent or script.language == "shell"):
        seen_whole = _look_inside(inner, script, arguments, same_shell)
        if script.by_agent:
            inner.emit(Kind.TASK_RUN, script.target)
            return
    elif _may_be_anything(reading, script):
        inner.emit(Kind.UNKNOWN, script.target)
        return
    words = [_name(script.path.text), *(word.text for word in arguments[:1] if word.text.isalpha())]
    kind = Kind.TASK_RUN if seen_whole else reading.packs.verbs.task(" ".join(words))
    unsure = [] if same_shell or _is_familiar(reading, script) else [Trait.GUESS]
    inner.emit(kind, script.target, traits=[*unsure, *_by_name(kind)])
    if kind == Kind.TASK_RUN and not seen_whole and not same_shell:
        read_arguments(reading, posixpath.basename(script.path.text), arguments, inner.scope)


def _look_inside(inner: CodeHolder, script: _Script, arguments: Sequence[Word], same_shell: bool) -> bool:
    """Emits the effects of the script's text. Returns whether nothing in it stayed hidden."""
    assert script.code and script.language
    reading, path = inner.reading, script.path
    wrapping = reading.wrapping._replace(lenient=reading.wrapping.lenient or not script.by_agent)
    start, skipped = len(reading.effects), reading.skipped
    with reading.within(wrapping, ("script", path.text)):
        scope = inner.scope if same_shell else inner.scope.child(arguments)
        if script.language == "shell":
            scope.variables.update({"0": (path,), "BASH_SOURCE": (path,)})
        read_code(replace(inner, scope=scope), script.language, [script.code], same_shell=True)
    return not _is_opaque(reading, start, skipped)


def _may_be_anything(reading: CallReading, script: _Script) -> bool:
    """Of a script that can't be read: the agent wrote it, or not even its name is known."""
    path = script.path
    if script.by_agent and (script.language or path.text in reading.files):
        return True
    return not path.known and "$" in _name(path.text)


def _is_familiar(reading: CallReading, script: _Script) -> bool:
    """It lies in the project, or the agent made it."""
    path, disk = script.path, reading.local_disk
    in_project = path.known and disk is not None and (path.text + "/").startswith(disk.root + "/")
    return in_project or script.by_agent or path.text in reading.built


def read_task(inner: CodeHolder, runner: str, name: Word, arguments: Sequence[Word], announce: bool) -> None:
    reading, disk = inner.reading, inner.reading.local_disk
    key = ("task", runner, name.text, inner.scope.cwd)
    if key in reading.open:
        return
    readable = name.known and runner != "other" and inner.scope.cwd
    task = disk.task(runner, name.text, inner.scope.cwd) if disk and readable else None
    seen_whole = task is not None and _look_inside_task(inner, task, arguments, key)
    if _rewrites_task(inner, runner, task):
        inner.emit(Kind.UNKNOWN, Target("resource", name.text))
    kind = reading.packs.verbs.task(name.text)
    if seen_whole and kind != Kind.TEST_RUN:
        kind = Kind.TASK_RUN
    if announce or kind not in (Kind.TASK_RUN, Kind.TEST_RUN):
        inner.emit(kind, *([Target("resource", name.text, name.known)] if name.text else []), traits=_by_name(kind))
    if kind == Kind.TASK_RUN and not seen_whole:
        read_arguments(reading, f"{inner.action} {name.text}", arguments, inner.scope)


def _by_name(kind: str) -> list[str]:
    return [] if kind in (Kind.TASK_RUN, Kind.TEST_RUN) else [Detail.BY_NAME]


def may_be_task(reading: CallReading, runner: str, name: Word, cwd: str) -> bool:
    """Whether a word that stands in a subcommand's place is a task: the project has it, or it is named like one."""
    disk = reading.local_disk
    if not name.known or reading.packs.verbs.is_usual_task(name.text):
        return True
    return bool(disk and cwd and disk.task(runner, name.text, cwd))


def _look_inside_task(inner: CodeHolder, task: TaskText, arguments: Sequence[Word], key: object) -> bool:
    """Emits the effects of the task's text. Returns whether nothing in it stayed hidden."""
    reading, scope = inner.reading, inner.scope.child(arguments)
    scope.cwd = task.folder
    by_agent = any(map(reading.disk.written_by_agent, task.files))
    start, skipped = len(reading.effects), reading.skipped
    with reading.within(reading.wrapping._replace(lenient=reading.wrapping.lenient or not by_agent), key):
        reading.shell.script(task.text.rstrip() + ' "$@"' if arguments else task.text, scope)
    return not _is_opaque(reading, start, skipped)


def _rewrites_task(inner: CodeHolder, runner: str, task: TaskText | None) -> bool:
    """Whether this call writes a file that defines the task, so that the text on the disk is out of date."""
    folder, read_from = (task.folder, task.files) if task else (inner.scope.cwd, ())
    defining = [f"{folder}/{file}" for file in inner.reading.packs.general["task-files"].get(runner, ())]
    return not inner.reading.files.keys().isdisjoint([*defining, *read_from])


def _is_opaque(reading: CallReading, start: int, skipped: int) -> bool:
    """Whether part of what was just read stayed hidden, so that its name is still the best evidence."""
    hidden = (effect.kind == Kind.TASK_RUN and effect.names("path") for effect in reading.effects[start:])
    return reading.skipped > skipped or any(hidden)


def _name(path: str) -> str:
    return posixpath.splitext(posixpath.basename(path))[0]


def _language(reading: CallReading, path: str, text: str) -> str | None:
    languages = {name: language for language, names in reading.packs.general["interpreters"].items() for name in names}
    if text.startswith("#!"):
        words = re.findall(r"[a-z]+", text[:200].partition("\n")[0])
        return next((languages[word] for word in words if word in languages), None)
    return languages.get(posixpath.splitext(path)[1][1:], "shell" if text and "\0" not in text else None)
