"""Carries out what a clause says: emits its effects, and reads the commands and code inside."""

import re
from dataclasses import dataclass, replace

from ..shell.builtins import assignment
from ..shell.scope import OUTPUT, Scope, Word
from .carried import read_arguments
from .effect import NOT_HERE
from .guesses import guess
from .names import Detail, Family, Kind, Trait
from .outputs import distant_outputs
from .packs.arguments import Arguments
from .packs.rules import PackClause
from .packs.sources import View
from .reading import CallReading, Wrapping
from .scripts import CodeHolder, may_be_task, read_code, read_script, read_task
from .targets import EffectDraft, OutputOrigin, origin

_INHERITED = frozenset({Trait.ROOT, Trait.OTHER_HOST, Trait.CONTAINER, Trait.BACKGROUND, Trait.PRODUCTION})
_FILE_KEYS = (
    ("reads", Kind.FILE_READ, ()),
    ("loads", Kind.FILE_READ, (Trait.UNSEEN,)),
    ("writes", Kind.FILE_WRITE, ()),
)
_READ_TRAITS = frozenset({Trait.NAMES_ONLY, Trait.UNSEEN, Trait.RECURSIVE, Detail.INDIRECT})
_WRITE_TRAITS = frozenset({Trait.APPEND, Trait.REPLACE, Detail.LINKS})
_MAY_HAVE_OUTPUT = frozenset({Kind.TASK_RUN, Kind.TEST_RUN, Kind.REMOTE_READ, Kind.DB_READ})
_VERSIONED = re.compile(r"(.+?)@[\w.^~<>=*-]+")


@dataclass(slots=True)
class RuleStep:
    """A rule at work on one command or tool call."""

    reading: CallReading
    view: View
    scope: Scope
    stdin: Word | None
    rule: str
    action: str
    shared: EffectDraft  # the targets and traits that the program gives to all its rules
    same_shell: bool = False  # an inner command shares the shell's state, as with `eval`
    outer: Arguments | None = None  # the options before the subcommand

    @property
    def arguments(self) -> Arguments:
        assert isinstance(self.view, Arguments)
        return self.view

    def draft(self, clause: PackClause) -> EffectDraft:
        draft = self.shared.copy()
        for type, source in clause.targets.items():
            draft.add(type, source.words(self.view), self.scope, self.reading.local_disk)
        draft.traits.update(trait for trait, test in clause.traits.items() if test.holds(self.view))
        return draft

    def emit(self, kind: str, draft: EffectDraft, content: str | None = None) -> None:
        self.reading.emit(kind, draft, self.rule, self.action, self.scope, content)

    def emit_paths(self, kind: str, words: list[Word], *traits: str, content: str | None = None) -> EffectDraft:
        draft = self.reading.draft("path", words, self.scope)
        draft.traits.update(traits)
        self.emit(kind, draft, content)
        return draft

    def moved(self, clause: PackClause) -> "RuleStep":
        folders = clause.words("chdir", self.view)
        if not folders:
            return self
        scope = self.scope.copy()
        for folder in folders:
            scope.move(folder)
        return replace(self, scope=scope)

    def inner(self, draft: EffectDraft) -> CodeHolder:
        return CodeHolder(self.reading, self.scope, self.stdin, self.rule, self.action, draft)


def apply(clause: PackClause, step: RuleStep) -> Word:
    """Returns what is known of the output."""
    step = step.moved(clause)
    draft = step.draft(clause)
    view = step.view
    if draft.files:
        step.emit_paths(Kind.FILE_READ, draft.files)
    count = len(step.reading.effects)
    if clause.sources:
        _files(clause, step, draft)
    if "verbs" in clause.sources:
        _by_verb(clause, step, draft)
    elif clause.effect == Kind.INFO_READ and len(step.reading.effects) > count:
        pass  # the effects on files already describe the command
    elif clause.effect and (clause.effect.startswith(Family.DB) or not _only_reads_files(draft)):
        _effect(clause, clause.effect, step, draft)
    if (
        clause.effect in _MAY_HAVE_OUTPUT
        and isinstance(view, Arguments)
        and not (clause.code or clause.script or "run" in clause.sources)
    ):
        _outputs(step, count)
    output = OUTPUT
    if clause.code or clause.script or clause.task or "run" in clause.sources or "passes" in clause.sources:
        output = _inside(clause, step, draft)
    if clause.selects:
        selected = EffectDraft(
            traits=draft.traits & {Trait.EVERYTHING, Trait.FILTERED, Trait.RECURSIVE, Trait.OWN, Trait.LOCAL}
        )
        for type, source in clause.selects.items():
            selected.add(type, source.words(view), step.scope, step.reading.local_disk)
        selected.targets = [target for target in selected.targets if target.name != OUTPUT.text]
        if not selected.targets and list(clause.selects) == ["process"]:
            selected.traits.add(Trait.EVERYTHING)  # as `ps` with no filter
        if selected.targets or selected.traits:
            output = OUTPUT._replace(origin=OutputOrigin(tuple(selected.targets), frozenset(selected.traits)))
    apply_also(clause, step)
    return output


def _only_reads_files(draft: EffectDraft) -> bool:
    return bool(draft.files) and not any(target.type == "host" for target in draft.targets)


def apply_also(clause: PackClause, step: RuleStep) -> None:
    for further in clause.also:
        if further.applies(step.view):
            apply(further, step)


def apply_outer(clause: PackClause, step: RuleStep) -> None:
    """The program's own clause, once its targets and traits are shared."""
    if clause.sources:
        _files(clause, step, step.shared)
    apply_also(clause, step)


def _files(clause: PackClause, step: RuleStep, draft: EffectDraft) -> None:
    for key, kind, traits in _FILE_KEYS:
        if words := clause.words(key, step.view):
            kept = draft.traits & (_READ_TRAITS if kind == Kind.FILE_READ else _WRITE_TRAITS)
            written = step.emit_paths(kind, words, *traits, *kept).targets
            for target in written if kind == Kind.FILE_WRITE else ():
                if clause.effect == Kind.TASK_RUN:
                    step.reading.built.add(target.name)
                else:
                    step.reading.remember(target, OUTPUT)


def _outputs(step: RuleStep, start: int) -> None:
    reading = step.reading
    if words := distant_outputs(step.arguments.raw, reading.packs.general):
        written = {path for one in reading.effects[start:] if one.kind == Kind.FILE_WRITE for path in one.names("path")}
        step.emit_paths(Kind.FILE_WRITE, [word for word in words if step.scope.path(word).text not in written])


def _effect(clause: PackClause, kind: str, step: RuleStep, draft: EffectDraft) -> None:
    reading = step.reading
    contents, previous = clause.words("content", step.view), clause.words("previous", step.view)
    content = "\n".join(word.text for word in contents) if contents and contents[0].text != OUTPUT.text else None
    count = len(reading.effects)
    step.emit(kind, draft, content)
    if (types := clause.words("resource_type", step.view)) and len(reading.effects) > count:
        names = dict.fromkeys(name.lower() for word in types for name in word.text.split(","))
        reading.effects[-1] = replace(reading.effects[-1], resource_types=tuple(names))
    if previous and len(reading.effects) > count:
        reading.effects[-1] = replace(reading.effects[-1], previous="\n".join(word.text for word in previous))
    for target in draft.targets if kind == Kind.FILE_WRITE else ():
        if target.type == "path" and (contents or Trait.REPLACE in draft.traits):
            reading.remember(target, contents[0] if contents else OUTPUT, Trait.APPEND in draft.traits)


def _by_verb(clause: PackClause, step: RuleStep, draft: EffectDraft) -> None:
    words = clause.words("verbs", step.view)
    meaning = step.reading.packs.verbs.classify([word.text for word in words], known_tool=True)
    if isinstance(step.view, Arguments) and words:
        operands, verb = step.view.operands, words[meaning.position if meaning else 0]
        end = next((position + 1 for position, word in enumerate(operands) if word is verb), 0)
        step = replace(step, action=" ".join([step.action, *(word.text for word in operands[:end])]))
        if not any(target.type == "resource" for target in draft.targets):
            draft = draft.copy().add("resource", operands[end:], step.scope, None)
    draft = draft.copy()
    draft.traits |= step.reading.packs.verbs.details(step.action)
    step.emit(meaning.kind if meaning else clause.effect or Kind.RESOURCE_UPDATE, draft)


def _inside(clause: PackClause, step: RuleStep, draft: EffectDraft) -> Word:
    reading, view, wrapping = step.reading, step.view, step.reading.wrapping
    traits = draft.implied_traits() & _INHERITED
    around = tuple(target for target in draft.targets if target.type in ("host", "context"))
    if traits & NOT_HERE:
        step = replace(
            step, scope=Scope("", {"HOME": (Word("/root" if Trait.CONTAINER in traits else reading.disk.home),)})
        )
    hands_on = Wrapping(wrapping.traits | traits, wrapping.targets + around, wrapping.lenient, wrapping.exporting)
    inner, output = step.inner(draft), OUTPUT
    for language, source in clause.code.items():
        for term, words in source.groups(view):
            with reading.within(hands_on if language == "shell" or traits & NOT_HERE else wrapping):
                if term.kind == "field" and len(words) > 1 and language == "shell":
                    output = run_words(step, words)
                    continue
                whole = term.kind == "operands" and not term.filter and (term.open or language == "shell")
                reads_stdin = replace(inner, stdin=None) if term.name == "stdin" else inner
                for text in [words] if whole or term.name in ("--", "args") else [[word] for word in words]:
                    output = read_code(reads_stdin, language, text, same_shell=step.same_shell)
    for language, source in clause.script.items():
        for term, words in source.groups(view):
            for file in [words] if term.open else [[word] for word in words]:
                with reading.within(hands_on if language == "shell" else wrapping):
                    read_script(inner, language, file[0], file[1:], same_shell=step.same_shell)
    for runner, source in clause.task.items():
        for name in source.words(view) or [Word("")]:
            with reading.within(hands_on):
                if clause.bare_task and not may_be_task(reading, runner, name, step.scope.cwd):
                    _read_non_task(step, name)
                else:
                    read_task(inner, runner, name, _task_arguments(step, runner, name), announce=not clause.effect)
    if words := clause.words("passes", view):
        read_arguments(reading, step.action, words, step.scope)
    if words := clause.words("run", view):
        with reading.within(hands_on):
            output = run_words(step, words)
    fetched = origin(output).fetched
    return output if not traits & NOT_HERE else OUTPUT._replace(origin=OutputOrigin(fetched=fetched))


def _task_arguments(step: RuleStep, runner: str, name: Word) -> list[Word]:
    """npm and its kin add the operands, and all that follows `--`, to a script's text."""
    if runner != "npm" or not isinstance(step.view, Arguments):
        return []
    operands = step.view.operands
    return operands[1:] if operands and operands[0] is name else step.view.after_dashes


def _read_non_task(step: RuleStep, name: Word) -> None:
    """The word is a program that the project has installed, or else a subcommand that no pack knows."""
    reading, raw, disk = step.reading, step.arguments.raw, step.reading.local_disk
    words = list(raw[next((position for position, word in enumerate(raw) if word is name), 0) :])
    if disk and any(
        disk.exists(f"{disk.root}/{folder}/{name.text}") for folder in reading.packs.general["installed-in"]
    ):
        run_words(step, words)
    else:
        guess(reading, step.arguments.program, words, step.scope, step.stdin, None)


def run_words(step: RuleStep, words: list[Word]) -> Word:
    scope = step.scope if step.same_shell else step.scope.copy()
    for position, word in enumerate(words):
        if found := assignment(word):
            scope.variables[found[0]] = (found[1],)
            scope.exported |= {found[0]}
        elif word.text not in ("--", "-"):
            if versioned := _VERSIONED.fullmatch(word.text):
                word = word._replace(text=versioned[1])
            return step.reading.command([word, *words[position + 1 :]], scope, step.stdin)
    return OUTPUT
