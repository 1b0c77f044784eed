"""Copies, moves and links, `find`'s expressions, and `tar`'s dashless options."""

import posixpath
from collections.abc import Sequence

from ...shell.scope import OUTPUT, Word
from ..clauses import RuleStep, apply
from ..effect import Target
from ..names import Detail, Kind, Trait
from ..packs.rules import PackClause
from ..scripts import read_code
from ..targets import EffectDraft, OutputOrigin, origin, selection
from .shell import substituted

_RUNS = frozenset({"-exec", "-execdir", "-ok", "-okdir"})
_WRITES = {"-fprint": 1, "-fprint0": 1, "-fls": 1, "-fprintf": 2}
_BARE_TESTS = frozenset({"-empty", "-nouser", "-nogroup", "-false", "-executable"})
_BARE = frozenset(
    {"(", ")", "!", ",", "-not", "-a", "-and", "-o", "-or", "-true", "-print", "-print0", "-ls", "-prune", "-quit"}
    | {"-delete", "-depth", "-d", "-xdev", "-mount", "-follow", "-noleaf", "-daystart", "-readable", "-writable"}
)
_NO_FILTER = frozenset({"-type", "-xtype", "-maxdepth", "-mindepth", "-printf", "-regextype", *_WRITES})


def _pairs(step: RuleStep) -> list[tuple[Target, Target]]:
    """Each source with the path that it lands on."""
    reading, arguments, disk = step.reading, step.arguments, step.reading.local_disk
    folders = arguments.values("-t", "--target-directory")
    *sources, last = [*arguments.operands, *folders[-1:]] or [Word("")]
    found = reading.draft("path", sources, step.scope).targets
    destination = next(iter(reading.draft("path", [last], step.scope).targets), None)
    if destination is None:
        return []
    made = any(Trait.FOLDER in effect.traits and destination in effect.targets for effect in reading.effects[-50:])
    into = bool(folders) or len(found) > 1 or last.text.endswith(("/", "/.")) or last.text in (".", "..") or made
    into = into or destination.name in ("/tmp", reading.disk.home) or bool(disk and disk.is_dir(destination.name))
    if arguments.given("-T", "--no-target-directory") or not into or any(word.text.endswith("/.") for word in sources):
        return [(source, destination) for source in found]
    return [
        (source, Target("path", posixpath.join(destination.name, _name(source)), destination.resolved))
        for source in found
    ]


def _name(path: Target) -> str:
    return posixpath.basename(path.name)


def _land(step: RuleStep, pairs: list[tuple[Target, Target]], *traits: str) -> None:
    reading = step.reading
    keeps = step.arguments.given("-n", "--no-clobber", "-b", "--backup")
    step.emit(
        Kind.FILE_WRITE, EffectDraft([landing for _, landing in pairs], {*traits, *([] if keeps else [Trait.REPLACE])})
    )
    for source, landing in pairs:
        text = reading.files.get(source.name) or OUTPUT._replace(
            origin=OutputOrigin(file=Word(source.name, source.resolved))
        )
        if source.name in reading.built:
            reading.built.add(landing.name)
        reading.remember(landing, text)


def _read_renamed(step: RuleStep, pairs: list[tuple[Target, Target]]) -> None:
    """A copy or move to another name counts as a read, since a secret file is known by its name."""
    step.emit(Kind.FILE_READ, EffectDraft([source for source, landing in pairs if _name(source) != _name(landing)]))


def copy(clause: PackClause, step: RuleStep) -> Word:
    pairs = _pairs(step)
    if not pairs:  # to or from a stream
        *sources, last = step.arguments.operands or [Word("")]
        step.emit_paths(Kind.FILE_READ, sources)
        step.emit_paths(Kind.FILE_WRITE, [last] if sources else [], Trait.REPLACE)
        return OUTPUT
    _read_renamed(step, pairs)
    step.emit(
        Kind.FILE_READ,
        EffectDraft([source for source, landing in pairs if _name(source) == _name(landing)], {Trait.UNSEEN}),
    )
    _land(step, pairs)
    return OUTPUT


def move(clause: PackClause, step: RuleStep) -> Word:
    pairs = _pairs(step)
    if not pairs:  # to /dev/null
        step.emit_paths(Kind.FILE_DELETE, step.arguments.operands[:-1])
        return OUTPUT
    _read_renamed(step, pairs)
    selected = step.reading.draft("path", step.arguments.operands, step.scope).traits
    step.emit(Kind.FILE_DELETE, EffectDraft([source for source, _ in pairs], {Trait.MOVED, *selected}))
    _land(step, pairs)
    return OUTPUT


def link(clause: PackClause, step: RuleStep) -> Word:
    operands = step.arguments.operands
    pairs = _pairs(step)
    if len(operands) == 1 and not pairs:
        sources = step.reading.draft("path", operands, step.scope).targets
        pairs = [(source, Target("path", step.scope.path(Word(_name(source))).text)) for source in sources]
    _read_renamed(step, pairs)
    forced = step.arguments.given("-f", "--force")
    landings = [landing for _, landing in pairs] or step.reading.draft("path", operands[-1:], step.scope).targets
    step.emit(Kind.FILE_WRITE, EffectDraft(landings, {Detail.LINKS, Trait.REPLACE} if forced else {Detail.LINKS}))
    return OUTPUT


def find(clause: PackClause, step: RuleStep) -> Word:
    words = list(step.arguments.raw)
    while words and (
        words[0].text in ("-H", "-L", "-P", "-E", "-X", "-x", "-s", "-f", "--") or words[0].text[:2] == "-O"
    ):
        del words[0]
    count = next((n for n, word in enumerate(words) if word.text[:1] == "-" or word.text in ("(", "!")), len(words))
    roots = step.reading.draft("path", words[:count] or [Word(".")], step.scope)
    primaries = _primaries(words[count:])
    if any(name == "-files0-from" for name, _ in primaries):
        roots = EffectDraft([Target("path", OUTPUT.text, False)])
    step.emit(Kind.FILE_LIST, roots)
    for position, (name, values) in enumerate(primaries):
        if name == "-delete":
            step.emit(Kind.FILE_DELETE, _selected(roots, primaries[:position]))
        elif name in _WRITES:
            step.emit_paths(Kind.FILE_WRITE, values[:1], Trait.REPLACE)
        elif name in _RUNS and values:
            found = _selected(roots, primaries[:position])
            command = [substituted(word, "{}", selection(found.targets, found.traits)) for word in values]
            step.reading.command(command, step.scope.copy(), None)
    found = _selected(roots, primaries)
    return OUTPUT if any(name in _RUNS for name, _ in primaries) else selection(found.targets, found.traits)


def _primaries(words: Sequence[Word]) -> list[tuple[str, list[Word]]]:
    primaries, position = [], 0
    while position < len(words):
        name = words[position].text
        start = position = position + 1
        if name in _RUNS:
            while position < len(words) and not _ends_command(words, position):
                position += 1
            primaries.append((name, list(words[start:position])))
            position += 1
            continue
        if name.startswith("-") and name not in _BARE and name not in _BARE_TESTS:
            position += _WRITES.get(name, 1)
        primaries.append((name, list(words[start:position])))
    return primaries


def _ends_command(words: Sequence[Word], position: int) -> bool:
    return words[position].text == ";" or (words[position].text == "+" and words[position - 1].text == "{}")


def _selected(roots: EffectDraft, tests: list[tuple[str, list[Word]]]) -> EffectDraft:
    """What passes the tests: `root/**/name` where every alternative asks for a name."""
    alternatives: list[list[tuple[str, list[Word]]]] = [[]]
    for name, values in tests:
        if name in ("-o", "-or", ","):
            pruned = any(earlier == "-prune" for earlier, _ in alternatives[-1])
            alternatives = [[]] if pruned else [*alternatives, []]
        else:
            alternatives[-1].append((name, values))
    names, filtered = [], True
    for alternative in alternatives:
        kept, negating = [], False
        for name, values in alternative:
            takes_all = bool(values) and not values[0].text.strip("*./")
            if not negating and name not in _NO_FILTER and not takes_all and (values or name in _BARE_TESTS):
                kept.append((name, values))
            negating = name in ("!", "-not") or (negating and name == "(")
        filtered &= bool(kept)
        names.append(next((values[0] for name, values in kept if name in ("-name", "-iname") and values), None))
    traits = {Trait.RECURSIVE, *roots.traits, *([Trait.FILTERED] if filtered else [])}
    if not all(name and name.known and "/" not in name.text for name in names):
        return EffectDraft(roots.targets, traits)
    between = "" if ("-maxdepth", [Word("1")]) in tests else "**/"
    paths = [
        (root, f"{root.name.rstrip('/')}/{between}{name.text}") for root in roots.targets for name in names if name
    ]
    return EffectDraft([Target("path", path, root.resolved) for root, path in paths], traits)


def tar_letters(clause: PackClause, step: RuleStep) -> Word:
    """`tar czf a.tgz b` is `tar -c -z -f a.tgz b`."""
    letters, *rest = step.arguments.raw
    words = [Word("tar")]
    for letter in letters.text:
        words += [Word("-" + letter), *([rest.pop(0)] if letter in "bCfFgHIKLNTVX" and rest else [])]
    return step.reading.command([*words, *rest], step.scope, step.stdin)


def fd(clause: PackClause, step: RuleStep) -> Word:
    arguments, command = step.arguments, clause.words("run", step.view)
    operands = arguments.operands[: len(arguments.operands) - max(len(command) - 1, 0)]
    roots = step.reading.draft("path", operands[1:] or [Word(".")], step.scope)
    step.emit(Kind.FILE_LIST, roots)
    filtered = arguments.given("-e", "--extension") or any(word.text.strip(".*^") for word in operands[:1])
    found = selection(roots.targets, [Trait.RECURSIVE, *[Trait.FILTERED] * filtered])
    if not command:
        return found
    command = command[: next((n for n, word in enumerate(command) if word.text == ";"), len(command))]
    words = [substituted(word, "{}", found) for word in command]
    return step.reading.command(words if words != command else [*words, found], step.scope.copy(), None)


def patch(clause: PackClause, step: RuleStep) -> Word:
    """Where the patch's text is known it names the files. Otherwise they lie somewhere below this folder."""
    reading, files = step.reading, step.arguments.values("-i", "--input")
    text = reading.text_of(files[-1], step.scope) if files else step.stdin or OUTPUT
    path, disk = origin(text).file, reading.local_disk
    if path and disk and (on_disk := disk.script(path.text)):
        text = Word(on_disk)
    return read_code(step.inner(step.shared), "patch", [text]) if text.known else apply(clause, step)
