"""Copies, moves and links, `find`'s expressions, and `tar`'s dashless options."""

import posixpath
from collections.abc import Sequence
from dataclasses import replace

from ...shell.scope import OUTPUT, Word
from ..clauses import RuleStep, apply
from ..effect import Target
from ..names import Detail, Kind, Trait
from ..packs.rules import PackClause
from ..scripts import read_code
from ..targets import EffectDraft, OutputOrigin, origin, selection
from .git import reverses_own_diff
from .shell import substituted

_RUNS = frozenset({"-exec", "-execdir", "-ok", "-okdir"})
_WRITES = {"-fprint": 1, "-fprint0": 1, "-fls": 1, "-fprintf": 2}
_BARE_TESTS = frozenset({"-empty", "-nouser", "-nogroup", "-false", "-executable"})
_BARE = frozenset(
    {"(", ")", "!", ",", "-not", "-a", "-and", "-o", "-or", "-true", "-print", "-print0", "-ls", "-prune", "-quit"}
    | {"-delete", "-depth", "-d", "-xdev", "-mount", "-follow", "-noleaf", "-daystart", "-readable", "-writable"}
)
_NO_FILTER = frozenset({"-type", "-xtype", "-maxdepth", "-mindepth", "-printf", "-regextype", *_WRITES})
_MOST_INSIDE = 300  # files of a folder or archive that are named one by one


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


def _keeps_old_files(step: RuleStep) -> bool:
    return step.arguments.given("-n", "--no-clobber", "-b", "--backup")


def _fill(step: RuleStep, folder: Target, names: Sequence[str] | None) -> None:
    """Files of these names, or of unknown ones, are written into a folder that may already have some of them."""
    disk = step.reading.local_disk
    if not (disk and folder.resolved and disk.is_dir(folder.name)):
        return
    if names is None or len(names) > _MOST_INSIDE:
        paths = [posixpath.normpath(f"{folder.name}/{name}") for name in names or ()]
        there = [path for path in paths if disk.exists(path)]
        if names is None or len(there) > _MOST_INSIDE:
            step.emit(Kind.FILE_WRITE, EffectDraft([folder], {Detail.FILLS}))
            return
    else:
        there = [posixpath.normpath(f"{folder.name}/{name}") for name in names]
    step.emit(Kind.FILE_WRITE, EffectDraft([Target("path", path) for path in there], {Trait.REPLACE}))


def _contents(step: RuleStep, source: Target) -> list[str] | None:
    """None where the call itself writes there, so that the disk is out of date."""
    reading = step.reading
    written = any((path + "/").startswith(source.name + "/") for path in reading.files)
    return reading.disk.contents(source.name) if source.resolved and not written else None


def _land(step: RuleStep, pairs: list[tuple[Target, Target]], replaces: bool) -> None:
    reading = step.reading
    step.emit(Kind.FILE_WRITE, EffectDraft([landing for _, landing in pairs], {Trait.REPLACE} if replaces else set()))
    for source, landing in pairs:
        text = reading.files.get(source.name) or OUTPUT._replace(
            origin=OutputOrigin(file=Word(source.name, source.resolved))
        )
        if source.name in reading.built:
            reading.built.add(landing.name)
        reading.remember(landing, text)


def _read_renamed(step: RuleStep, pairs: list[tuple[Target, Target]], detail: Detail = Detail.INDIRECT) -> None:
    """A copy or move to another name counts as a read, since a secret file is known by its name."""
    renamed = [source for source, landing in pairs if _name(source) != _name(landing)]
    step.emit(Kind.FILE_READ, EffectDraft(renamed, {detail}))


def copy(clause: PackClause, step: RuleStep) -> Word:
    pairs = _pairs(step)
    if not pairs:  # to or from a stream
        *sources, last = step.arguments.operands or [Word("")]
        step.emit_paths(Kind.FILE_READ, sources)
        step.emit_paths(Kind.FILE_WRITE, [last] if sources else [], Trait.REPLACE)
        return OUTPUT
    replaces = not _keeps_old_files(step)
    detail = Detail.COPIED if replaces and not step.arguments.given("-u", "--update", "-l", "-s") else Detail.INDIRECT
    _read_renamed(step, pairs, detail)
    alike = [source for source, landing in pairs if _name(source) == _name(landing)]
    step.emit(Kind.FILE_READ, EffectDraft(alike, {Trait.UNSEEN, detail}))
    merged = [(landing, source) for source, landing in pairs if step.reading.disk.is_dir(landing.name)]
    inside = [(landing, _contents(step, source)) for landing, source in merged if replaces]
    _land(step, pairs, replaces)
    for landing, names in inside:
        _fill(step, landing, names)
    return OUTPUT


def sync(clause: PackClause, step: RuleStep) -> Word:
    """To rsync, a source with a closing slash stands for what is in it."""
    apply(clause, step)
    reading, disk = step.reading, step.reading.local_disk
    *sources, last = step.arguments.operands or [Word("")]
    destination = next(iter(reading.draft("path", [last], step.scope).targets), None)
    if not disk or not destination or step.arguments.given("--ignore-existing", "-b", "--backup"):
        return OUTPUT
    if not disk.is_dir(destination.name) and disk.exists(destination.name):
        step.emit(Kind.FILE_WRITE, EffectDraft([destination], {Trait.REPLACE}))
    for word in sources:
        for source in reading.draft("path", [word], step.scope).targets:
            inside = word.text.endswith(("/", "/.")) or word.text == "."
            if not inside and not disk.is_dir(source.name):
                _fill(step, destination, [_name(source).rpartition(":")[2]])
            folder = destination if inside else replace(destination, name=f"{destination.name}/{_name(source)}")
            _fill(step, folder, _contents(step, source))
    return OUTPUT


def unpack(clause: PackClause, step: RuleStep) -> Word:
    """The rule's target is the folder, and what it loads is the archive."""
    archives = step.reading.draft("path", clause.words("loads", step.view), step.scope).targets
    names = _contents(step, archives[0]) if len(archives) == 1 else None
    apply(clause, step)
    if Trait.APPEND in (draft := step.draft(clause)).traits:  # it keeps the files that are there
        return OUTPUT
    for folder in draft.targets:
        _fill(step, folder, _as_unpacked(names, step))
    return OUTPUT


def _as_unpacked(names: list[str] | None, step: RuleStep) -> list[str] | None:
    arguments = step.arguments
    cuts = [word.text for word in arguments.values("--strip-components")] or ["0"]
    if names is None or arguments.given("--transform", "-P", "--absolute-names") or not cuts[-1].isdecimal():
        return None
    cut = [
        name.split("/")[-1 if step.action == "unzip" and arguments.given("-j") else int(cuts[-1]) :] for name in names
    ]
    return ["/".join(parts) for parts in cut if parts and ".." not in parts]


def git_move(clause: PackClause, step: RuleStep) -> Word:
    step.emit(Kind.GIT_CHANGE, step.draft(clause))
    return _move(step, replaces=step.arguments.given("-f", "--force"))


def move(clause: PackClause, step: RuleStep) -> Word:
    return _move(step, replaces=not _keeps_old_files(step))


def _move(step: RuleStep, replaces: bool) -> Word:
    pairs = _pairs(step)
    if not pairs:  # to /dev/null
        step.emit_paths(Kind.FILE_DELETE, step.arguments.operands[:-1])
        return OUTPUT
    _read_renamed(step, pairs)
    selected = step.reading.draft("path", step.arguments.operands, step.scope).traits - {Detail.ENTERS}
    step.emit(Kind.FILE_DELETE, EffectDraft([source for source, _ in pairs], {Trait.MOVED, *selected}))
    _land(step, pairs, replaces)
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
    follows = {word.text for word in words} & {"-H", "-L", "-follow"}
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
    if follows:
        roots.traits.add(Detail.ENTERS)
    if follows - {"-H"} and step.reading.local_disk:
        roots.targets += [link for root in roots.targets for link in _links_below(step, root)]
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


def _links_below(step: RuleStep, root: Target) -> list[Target]:
    """The links to folders, which a search that follows links goes on into."""
    disk = step.reading.disk
    if not root.resolved or not disk.is_dir(root.name):
        return []
    if (names := disk.contents(root.name)) is None:
        return [Target("path", OUTPUT.text, False)]
    paths = (f"{root.name}/{name}" for name in names if posixpath.basename(name) != ".git")
    return [Target("path", path) for path in paths if disk.is_dir(path)]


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
    if reverses_own_diff(step):
        step.emit(Kind.GIT_DISCARD, step.shared)
    text = reading.text_of(files[-1], step.scope) if files else step.stdin or OUTPUT
    path, disk = origin(text).file, reading.local_disk
    if path and disk and (on_disk := disk.script(path.text)):
        text = Word(on_disk)
    return read_code(step.inner(step.shared), "patch", [text]) if text.known else apply(clause, step)
