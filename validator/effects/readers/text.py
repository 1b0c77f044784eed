"""Text tools whose output can be followed, or whose little languages can write files and run commands."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from ...shell.scope import OUTPUT, Word, join
from ..clauses import RuleStep, apply
from ..effect import Target
from ..names import Kind, Trait
from ..packs.rules import PackClause
from ..scripts import read_code
from ..targets import EffectDraft, origin, selection

_SED_ADDRESS = re.compile(
    r"(?>(?:[\s;{}!,$~+\d]++|/(?>(?:\\.|\[\^?\]?[^\]\n]{0,200}\]|[^/\\\n])*)/[IM]*|\\(.)(?>(?:(?!\1).)*)\1)*)"
)
_SED_PLAIN = re.compile(  # replaces one plain text by another
    r"s([/|#,:])(?P<old>(?>(?:\\[./*\[\]]|(?!\1)[^\\*\[^$\n])+))\1(?P<new>(?>(?:\\[./&]|(?!\1)[^\\&$\n])*))\1g?"
)
_BACKUP = re.compile(r"\.\w{1,8}|~")  # the ending of the copy that an edit in place leaves
_SED_FLAGS = re.compile(r"[gpiImMe\d]*+")
_AWK_LITERAL = re.compile(r'"(?>(?:\\.|[^"\\])*)"?|(?<![\w)\]] )(?<![\w)\]])/(?>(?:\\.|[^/\\\n]){1,500})/|#[^\n]*+')
_AWK_ACT = re.compile(
    r"\bsystem\s*+\(\s*+(?:(?P<system>“\d+”)\s*+\))?"
    r"|(?:(?<![\w”)] )(?<![\w”)])(?P<producer>“\d+”)\s*+)?(?<!\|)\|&?\s*+getline"
    r"|(?<!\|)\|(?!\|)&?\s*+(?:(?P<consumer>“\d+”)(?=\s*+(?:[;}\n]|\Z)))?"
    r"|\bgetline\b[^;}\n<]{0,80}<\s*+(?P<input>“\d+”)"
)
_AWK_PRINT = re.compile(r"\bprintf?\b([^;}\n]*+)")


def cat(clause: PackClause, step: RuleStep) -> Word:
    apply(clause, step)
    arguments = step.arguments
    texts = [step.reading.text_of(file, step.scope, step.stdin) for file in arguments.operands or [Word("-")]]
    return OUTPUT if arguments.parsed.options else join(texts)


def grep(clause: PackClause, step: RuleStep) -> Word:
    """After `ps`, its pattern is the name by which processes are picked."""
    output, arguments, given = apply(clause, step), step.arguments, origin(step.stdin)
    patterns = arguments.values("-e", "--regexp") or arguments.operands[:1]
    if not patterns or arguments.given("-v", "--invert-match"):
        return output
    wide = [target for target in given.targets if target.name == "*" and target.type != "path"]
    if wide or (not given.targets and Trait.EVERYTHING in given.traits):
        name = re.sub(r"\[(\w)\]", r"\1", patterns[0].text)
        type = wide[0].type if wide else "process"
        return selection([Target(type, name, patterns[0].known)], given.traits - {Trait.EVERYTHING})
    if any(target.type == "path" for target in origin(output).targets):
        return selection(origin(output).targets, origin(output).traits | {Trait.FILTERED})
    return output


def _program_and_files(step: RuleStep, inline: tuple[str, ...]) -> tuple[list[Word], list[Word]]:
    arguments, reading = step.arguments, step.reading
    texts = arguments.values(*inline)
    for file in arguments.values("-f", "--file"):
        text, disk = reading.text_of(file, step.scope, step.stdin), reading.local_disk
        path = origin(text).file
        step.emit_paths(Kind.FILE_READ, [file], Trait.UNSEEN)
        if path and disk and not disk.written_by_agent(path.text):
            text = Word("")  # a file of the project's own, which is not read
        elif path and disk and (on_disk := disk.script(path.text)) is not None:
            text = Word(on_disk)
        texts.append(text)
    operands = [word for word in arguments.operands if word.text]  # macOS: sed -i ''
    return (texts, operands) if texts else (operands[:1], operands[1:])


def _finish(clause: PackClause, step: RuleStep, files: list[Word], in_place: bool, script: str = "") -> Word:
    traits = step.draft(clause).traits
    if not files:
        step.emit(Kind.INFO_READ, EffectDraft(traits=traits))
    draft = step.emit_paths(Kind.FILE_WRITE if in_place else Kind.FILE_READ, files, *([] if in_place else traits))
    for target in draft.targets if in_place else ():
        step.reading.remember(target, _edited(step.reading.text_of(Word(target.name), step.scope), script))
    return OUTPUT


def _edited(text: Word, script: str) -> Word:
    """What is known of a file after an edit in place, in case the call goes on to run it."""
    found = _SED_PLAIN.fullmatch(script)
    if not found:
        return OUTPUT
    old, new = (re.sub(r"\\(.)", r"\1", found[name]) for name in ("old", "new"))
    if text.known:
        return join([text, join([Word(piece) for piece in text.text.split(old)], new)], "\n")
    source = origin(text)
    return OUTPUT._replace(origin=source._replace(edits=(*source.edits, (old, new)))) if source.file else OUTPUT


def _run(step: RuleStep, command: Word) -> None:
    read_code(replace(step.inner(EffectDraft()), stdin=OUTPUT), "shell", [command])


def sed(clause: PackClause, step: RuleStep) -> Word:
    arguments = step.arguments
    scripts, files = _program_and_files(step, ("-e", "--expression"))
    in_place = arguments.given("-i", "-I", "--in-place")
    endings = arguments.values("-i", "-I", "--in-place")
    if in_place and files and scripts and _BACKUP.fullmatch(scripts[0].text):  # macOS: sed -i .bak
        endings, scripts, files = scripts[:1], files[:1], files[1:]
    for letter, text in _sed_acts("\n".join(word.text for word in scripts)):
        word = Word(text, "$" not in text)
        if letter == "e":
            _run(step, word if text else OUTPUT)
        else:
            step.emit_paths(
                Kind.FILE_READ if letter in "rR" else Kind.FILE_WRITE, [word], *[Trait.REPLACE] * (letter in "wW")
            )
    output = _finish(clause, step, files, in_place, "\n".join(word.text for word in scripts))
    _leave_copies(step, files, endings)
    return output


def one_liner(clause: PackClause, step: RuleStep) -> Word:
    """Perl and Ruby, which keep a copy of each file after `-i.bak`, as sed does."""
    output = apply(clause, step)
    _leave_copies(step, step.arguments.operands, step.arguments.values("-i"))
    return output


def _leave_copies(step: RuleStep, files: Sequence[Word], endings: Sequence[Word]) -> None:
    if files and endings and _BACKUP.fullmatch(endings[-1].text):
        edited = step.reading.draft("path", files, step.scope).targets
        copies = [replace(file, name=file.name + endings[-1].text) for file in edited]
        step.emit(Kind.FILE_WRITE, EffectDraft(copies, {Trait.REPLACE}))


def _sed_acts(script: str) -> Iterator[tuple[str, str]]:
    """The commands that read, write or run, each with its argument."""
    script, position = re.sub(r"\$\{?[A-Za-z_]\w*+\}?(?=[,\s;]|p\b|d\b|\Z)", "0", script), 0
    while (position := _end(_SED_ADDRESS, script, position)) < len(script):
        letter = script[position]
        position += 1
        if letter in "sy" and position < len(script):
            mark = re.escape(script[position])
            body = re.compile(rf"(?s){mark}(?:(?>(?:\\.|(?!{mark}).)*){mark}?){{2}}")
            start = _end(body, script, position)
            position = _end(_SED_FLAGS, script, start)
            if "e" in script[start:position]:
                yield "e", ""
        elif letter in "aicrRwWe#":
            start, position = position, _end(re.compile(r"(?>(?:\\\n|[^\n])*)"), script, position)
            if letter in "rRwWe":
                yield letter, script[start:position].strip()
        elif letter in "btT:":
            position = _end(re.compile(r"[^;\n]*+"), script, position)


def _end(pattern: re.Pattern[str], text: str, position: int) -> int:
    found = pattern.match(text, position)
    return found.end() if found else position


def awk(clause: PackClause, step: RuleStep) -> Word:
    programs, operands = _program_and_files(step, ("-e", "--source"))
    strings: list[str] = []

    def lift(found: re.Match[str]) -> str:
        strings.append(re.sub(r"\\(.)", r"\1", found[0][1:-1]))
        return f"“{len(strings) - 1}”" if found[0][0] == '"' else " "

    def string(mark: str | None) -> Word:
        return Word(strings[int(mark[1:-1])]) if mark else OUTPUT

    code = _AWK_LITERAL.sub(lift, "\n".join(word.text for word in programs).replace("“", "'"))
    for act in _AWK_ACT.finditer(code):
        if act["input"]:
            step.emit_paths(Kind.FILE_READ, [string(act["input"])])
        else:
            _run(step, string(act["system"] or act["producer"] or act["consumer"]))
    for statement in _AWK_PRINT.finditer(code):
        depth = 0
        for found in re.finditer(r"[()]|>>?", statement[1]):
            depth += (found[0] == "(") - (found[0] == ")")
            if found[0][0] == ">" and depth <= 0:
                name = statement[1][found.end() :].strip()
                file = string(name if re.fullmatch(r"“\d+”", name) else None)
                step.emit_paths(Kind.FILE_WRITE, [file], Trait.APPEND if found[0] == ">>" else Trait.REPLACE)
                break
    files = [word for word in operands if not re.match(r"\w+=", word.text)]
    return _finish(
        clause, step, files, any("inplace" in word.text for word in step.arguments.values("-i", "--include"))
    )


def tee(clause: PackClause, step: RuleStep) -> Word:
    apply(clause, step)
    given = step.stdin or OUTPUT
    return given._replace(origin=origin(given)._replace(reads=()))  # what it wrote down is no longer hidden by the pipe
