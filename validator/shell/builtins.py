"""What builtins do to the shell's state, and the output of the few commands whose output can be foreseen."""

import posixpath
import re
from collections.abc import Callable, Sequence

from .parse import parse
from .parts import counted
from .quoting import echo, printf
from .scope import NOTHING, NOW, NUMBER, OUTPUT, WIDE_GLOBS, Scope, Word
from .syntax import Simple, Variable

_ASSIGNMENT = re.compile(r"([A-Za-z_]\w*)=(.*)", re.DOTALL)
_OPTIONS = {  # by their names in bash and zsh, without case and underscores
    "errexit": "errexit",
    "pipefail": "pipefail",
    **dict.fromkeys(["dotglob", "globdots", "nocaseglob"], WIDE_GLOBS),
}


def assignment(word: Word) -> tuple[str, Word] | None:
    found = _ASSIGNMENT.match(word.text)
    return (found[1], word._replace(text=found[2])) if found else None


def lines(stream: Word) -> list[Word]:
    return [Word(line) for line in re.split(r"[\n\0]", stream.text) if line] if stream.known else [stream]


def apply(name: str, arguments: Sequence[Word], stdin: Word | None, scope: Scope) -> Word | None:
    """Change the scope as this command would. Returns its output, where that is known."""
    builtin = _BUILTINS.get(name)
    return builtin(name, arguments, stdin, scope) if builtin else None


def _operands(arguments: Sequence[Word], valued: str = "") -> list[Word]:
    operands, skip = [], False
    for word in arguments:
        option = word.text.startswith("-") and len(word.text) > 1
        if not option and not skip:
            operands.append(word)
        skip = option and not skip and word.text[-1] in valued and not word.text.startswith("--")
    return operands


def _cd(name: str, arguments: Sequence[Word], _: Word | None, scope: Scope) -> Word:
    folder = next(iter(_operands(arguments)), scope.value("HOME") if name == "cd" else None)
    if name == "popd":
        scope.cwd, scope.folders = (scope.folders or ("",))[-1], scope.folders[:-1]
        return NOTHING
    if folder and folder.text[:1] not in "/.-$" and scope.value("CDPATH"):
        folder = OUTPUT
    if name == "pushd":
        scope.folders += (scope.cwd,)
    scope.move((scope.value("OLDPWD") if folder and folder.text == "-" else folder) or OUTPUT)
    return NOTHING


def _declare(name: str, arguments: Sequence[Word], _: Word | None, scope: Scope) -> None:
    exports = name == "export" or any(re.fullmatch(r"-\w*x\w*", word.text) for word in arguments)
    # With -n it stands for another variable, and with -i, -l or -u each value is changed as it is set.
    letters = "".join(word.text for word in arguments if word.text.startswith("-"))
    for word in _operands(arguments) if name in ("declare", "typeset", "local") else ():
        variable, value = assignment(word) or (word.text, scope.value(word.text))
        if "n" in letters:
            scope.untracked |= {variable, value.text.partition("[")[0] if value and value.known else "*"}
        elif set(letters) & set("ilu"):
            scope.untracked |= {variable}
    for word in _operands(arguments):
        variable, value = assignment(word) or (word.text, None)
        if value or name == "unset":
            scope.variables[variable] = (value,) if value else ()
        if name == "unset":
            scope.doubtful |= {variable}
        if exports:
            scope.exported |= {variable}


def set_options(texts: Sequence[str], scope: Scope) -> None:
    """The options of `set`, or those that a shell is started with."""
    sign = ""
    for text in texts:
        if sign:
            _switch(text, sign == "-", scope)
        elif not re.fullmatch(r"[-+][A-Za-z]+", text):
            return
        elif "e" in text:
            _switch("errexit", text[0] == "-", scope)
        sign = text[0] if not sign and text[-1] in "oO" else ""


def _switch(name: str, on: bool, scope: Scope) -> None:
    if option := _OPTIONS.get(name.lower().replace("_", "")):
        scope.options = scope.options | {option} if on else scope.options - {option}


def _shopt(name: str, arguments: Sequence[Word], _: Word | None, scope: Scope) -> None:
    letters = "".join(word.text for word in arguments if word.text.startswith("-"))
    on = name == "setopt" or "s" in letters
    for word in _operands(arguments) if on or name == "unsetopt" or "u" in letters else ():
        _switch(word.text if word.known or not on else "dotglob", on, scope)


def _count(name: str, arguments: Sequence[Word], _: Word | None, scope: Scope) -> None:
    if name == "getopts":
        scope.forget(["OPTARG", *(word.text for word in arguments[1:2])])
    else:
        scope.variables.update(dict.fromkeys(counted(" ".join(word.text for word in arguments)), (NUMBER,)))


def _set(name: str, arguments: Sequence[Word], _: Word | None, scope: Scope) -> None:
    texts = [word.text for word in arguments]
    if name == "set":
        set_options(texts, scope)
    if name == "shift":
        values = scope.variables.get("@", (OUTPUT,))
        count = int(texts[0]) if texts and re.fullmatch(r"[0-9]{1,4}", texts[0]) else 1
        scope.variables["@"] = values[count:] or tuple(word for word in values[-1:] if not word.known)
    elif "--" in texts:
        scope.variables["@"] = tuple(arguments[texts.index("--") + 1 :])
    elif texts and texts[0][:1] not in "-+":
        scope.variables["@"] = tuple(arguments)


def _read(name: str, arguments: Sequence[Word], stdin: Word | None, scope: Scope) -> Word:
    texts = [word.text for word in arguments]
    for position, text in enumerate(texts[:-1]):
        if re.fullmatch(r"-\w*u", text):
            stdin = scope.streams.get("/dev/fd/" + texts[position + 1])
    names = [word.text for word in _operands(arguments, "dnNpu" if name != "read" else "dnNptui")]
    rows = lines(stdin or OUTPUT)
    if name != "read":
        scope.variables[names[-1] if names else "MAPFILE"] = tuple(rows)
        return NOTHING
    whole = len(names) <= 1 and len(rows) == 1 and not any(re.fullmatch(r"-\w*[anN]\d*", text) for text in texts)
    for variable in names or ["REPLY"]:
        scope.variables[variable] = (rows[0] if whole else Word("$" + variable, False),)
    return NOTHING


def _alias(_name: str, arguments: Sequence[Word], _: Word | None, scope: Scope) -> None:
    for name, value in filter(None, map(assignment, arguments)):
        body = parse(value.text)
        if isinstance(body, Simple):
            body = Simple((*body.words, (Variable("@", True),)), body.assignments, body.redirects)
        scope.functions = {**scope.functions, name: body}
        scope.doubtful |= {name}  # only an interactive shell expands aliases


def _print(name: str, arguments: Sequence[Word], _: Word | None, scope: Scope) -> Word:
    texts = [word.text for word in arguments]
    variable = texts[1] if name == "printf" and texts[:1] == ["-v"] and len(texts) > 1 else None
    if name == "echo":
        text = echo(texts)
    else:
        texts = texts[2:] if variable else texts
        template, *values = (texts[1:] if texts[:1] == ["--"] else texts) or [""]
        text = printf(template, values)
    unknown = [word for word in arguments if not word.known]
    origin = next((word.origin for word in unknown if word.origin), None)
    output = Word(text, not unknown, any(word.pattern for word in arguments), origin)
    if variable:
        scope.variables[variable] = (output,)
    return NOTHING if variable else output


def _seq(_name: str, arguments: Sequence[Word], _: Word | None, scope: Scope) -> Word | None:
    return None if any(re.match(r"-[-fs]", word.text) for word in arguments) else NUMBER


def _date(_name: str, arguments: Sequence[Word], _: Word | None, scope: Scope) -> Word | None:
    return NOW if all(word.text.startswith("+") or word.text == "-u" for word in arguments) else None


def _mktemp(_name: str, arguments: Sequence[Word], _: Word | None, scope: Scope) -> Word:
    texts = [word.text for word in arguments]
    operands = _operands(arguments, "p")
    template = operands[0] if operands else Word("tmp.XXXXXXXX")
    folder = Word("/tmp") if not operands or "-t" in texts or "--tmpdir" in texts else None
    for position, text in enumerate(texts):
        if re.fullmatch(r"-[a-z]*p", text) and arguments[position + 1 :]:
            folder = arguments[position + 1]
        elif text.startswith("--tmpdir="):
            folder = arguments[position]._replace(text=text.partition("=")[2])
    if folder:
        template = Word(f"{folder.text}/{template.text}", folder.known and template.known)
    path = scope.path(template)
    return path._replace(text=path.text + "\n")


def _path(name: str, arguments: Sequence[Word], _: Word | None, scope: Scope) -> Word | None:
    operands = [Word(".")] if name == "pwd" else _operands(arguments)
    if len(operands) != 1 or not operands[0].known:
        return None
    if name in ("pwd", "realpath"):
        path = scope.path(operands[0])
        return path._replace(text=path.text + "\n")
    folder, file = posixpath.split(operands[0].text.rstrip("/") or "/")
    return operands[0]._replace(text=((folder or ".") if name == "dirname" else file) + "\n")


_BUILTINS: dict[str, Callable[[str, Sequence[Word], Word | None, Scope], Word | None]] = {
    **dict.fromkeys(["cd", "pushd", "popd"], _cd),
    **dict.fromkeys(["export", "declare", "typeset", "local", "readonly", "unset"], _declare),
    **dict.fromkeys(["set", "shift"], _set),
    **dict.fromkeys(["read", "mapfile", "readarray"], _read),
    **dict.fromkeys(["echo", "printf"], _print),
    **dict.fromkeys(["pwd", "realpath", "dirname", "basename"], _path),
    **dict.fromkeys(["shopt", "setopt", "unsetopt"], _shopt),
    **dict.fromkeys(["let", "getopts"], _count),
    "alias": _alias,
    "seq": _seq,
    "date": _date,
    "mktemp": _mktemp,
}
