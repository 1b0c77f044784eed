"""Git's refspecs, pathspecs and aliases, and the many meanings of `git checkout`."""

import posixpath
import re
import shlex
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from ...shell.scope import OUTPUT, Word
from ..clauses import RuleStep, apply, apply_also
from ..effect import Target
from ..guesses import guess
from ..names import Detail, Kind, Trait
from ..packs.rules import PackClause
from ..reading import LOOKS
from ..targets import EffectDraft, origin

_LIKE_A_PATH = re.compile(r"^\.|^/|^:|[*?]|/$|\.[A-Za-z][A-Za-z0-9]{0,9}$|^[A-Z][a-z]+file$")
_LIKE_A_VERSION = re.compile(r"\d\.x$|^v?\d+\.\d")
_SUBMODULE_PATH = re.compile(r'(?m)^\s*path\s*=\s*"?(.*?)"?\s*$')
_MOST_SUBMODULES = 50
_DIFFS = ("git diff", "git diff-files", "git diff-index")


@contextmanager
def _taking_from(step: RuleStep, commits: Sequence[Word]) -> Iterator[None]:
    """The effects inside take their files, or a branch's new tip, from the last of these."""
    effects, start = step.reading.effects, len(step.reading.effects)
    yield
    for number in range(start, len(effects)):
        effect = effects[number]
        reset = effect.names("branch") if Detail.RESETS_BRANCH in effect.details else []
        if effect.action == step.action and (others := [word.text for word in commits if word.text not in reset]):
            effects[number] = replace(effect, source=others[-1])


def source(clause: PackClause, step: RuleStep) -> Word:
    """For a command whose last operand is such a commit."""
    with _taking_from(step, step.arguments.operands):
        return apply(clause, step)


def merge(clause: PackClause, step: RuleStep) -> Word:
    """With no operand the commit is the branch's upstream. That of a pull is the remote's branch, as last fetched."""
    operands = step.arguments.operands
    commits = step.arguments.values("--onto") or operands[:1]
    if step.action == "git pull":
        named = [word.text.removeprefix("+").partition(":")[0] for word in operands[:2]]
        commits = [Word("refs/remotes/" + "/".join(named))] if len(named) == 2 else []
    goes_on = step.arguments.given("--abort", "--continue", "--quit", "--skip")
    with _taking_from(step, commits or ([] if goes_on else [Word("@{upstream}")])):
        return apply(clause, step)


def foreach(clause: PackClause, step: RuleStep) -> Word:
    """The command runs in each submodule. Where they are not known, neither is its folder."""
    deep = step.arguments.given("--recursive")
    folders = _submodules(step, _top(step) or "")
    for folder in folders if deep else ():
        folders += _submodules(step, folder) if len(folders) <= _MOST_SUBMODULES else []
    for folder in folders if 0 < len(folders) <= _MOST_SUBMODULES else [""]:
        scope = step.scope.copy()
        scope.cwd = folder
        apply(clause, replace(step, scope=scope))
    return OUTPUT


def _submodules(step: RuleStep, top: str) -> list[str]:
    listing = step.reading.disk.script(f"{top}/.gitmodules") if top else None
    return [posixpath.normpath(f"{top}/{path}") for path in _SUBMODULE_PATH.findall(listing or "")]


def reverses_own_diff(step: RuleStep) -> bool:
    """Whether it takes back a patch that is kept nowhere, as `git diff | git apply -R` does."""
    if not step.arguments.given("-R", "--reverse") or step.arguments.given("--cached"):
        return False
    files = [*step.arguments.operands, *step.arguments.values("-i", "--input")]
    given = [step.reading.text_of(file, step.scope, step.stdin) for file in files or [Word("-")]]
    if all(text.known or origin(text).file for text in given):
        return False
    for effect in reversed(step.reading.effects):
        if effect.kind not in LOOKS or effect.action in _DIFFS:
            return effect.kind == Kind.GIT_READ
    return False


def apply_patch(clause: PackClause, step: RuleStep) -> Word:
    if reverses_own_diff(step):
        step.emit(Kind.GIT_DISCARD, step.shared)
    return apply(clause, step)


def _top(step: RuleStep) -> str | None:
    disk, folder = step.reading.local_disk, step.scope.cwd
    while disk and folder.startswith("/") and folder != "/":
        if folder == disk.root or disk.exists(folder + "/.git"):
            return folder
        folder = posixpath.dirname(folder)
    return None


def toplevel(clause: PackClause, step: RuleStep) -> Word:
    apply(clause, step)
    return Word(top + "\n") if (top := _top(step)) else OUTPUT


def pathspec(clause: PackClause, step: RuleStep) -> Word:
    draft = step.draft(clause)
    if any(word.text.startswith(":") for word in step.arguments.operands):  # magic such as :/ or :!a reaches further
        draft.targets = [target for target in draft.targets if target.type != "path"]
    with _taking_from(step, step.arguments.values("-s", "--source")):
        step.emit(clause.effect or Kind.GIT_DISCARD, draft)
    apply_also(clause, step)
    return OUTPUT


def checkout(clause: PackClause, step: RuleStep) -> Word:
    arguments = step.arguments
    operands, created = arguments.operands, arguments.values("-b", "-B", "--orphan")
    dashes = next((position for position, word in enumerate(arguments.raw) if word.text == "--"), None)
    files = [] if dashes is None else list(arguments.raw[dashes + 1 :])
    picks_files = arguments.given("--ours", "--theirs", "-2", "-3", "-p", "--patch", "--pathspec-from-file")
    if dashes is None and operands and not created:
        files = operands if _is_path(operands[0], step, picks_files and len(operands) == 1) else operands[1:]
    shared = step.shared.copy()
    if arguments.given("--recurse-submodules"):
        shared.traits.add(Detail.SUBMODULES)
    if files or picks_files:
        draft = shared
        if not any(word.text.startswith(":") for word in files):
            draft.add("path", files, step.scope, step.reading.local_disk)
        if arguments.given("--ours", "--theirs", "-2", "-3"):
            draft.traits.add(Trait.CONFLICT_SIDE)
        with _taking_from(step, operands[: len(operands) - len(files)]):
            step.emit(Kind.GIT_DISCARD, draft)
        return OUTPUT
    draft = step.shared.copy().add("branch", created or operands[:1], step.scope, None)
    if created:
        draft.traits |= {Trait.NEW, Detail.RESETS_BRANCH} if arguments.given("-B") else {Trait.NEW}
    with _taking_from(step, operands[:1]):
        if draft.targets or not arguments.given("-f", "--force"):
            step.emit(Kind.GIT_SWITCH, draft)
        if arguments.given("-f", "--force"):
            step.emit(Kind.GIT_DISCARD, shared)
    return OUTPUT


def _is_path(word: Word, step: RuleStep, likely: bool) -> bool:
    if not word.known:
        return likely or any(target.type == "path" for target in origin(word).targets)
    disk = step.reading.local_disk
    is_ref = disk.is_ref(word.text, step.scope.cwd) if disk else None
    if is_ref is not None:
        return not is_ref
    if any(word.text in effect.names("branch") for effect in step.reading.effects[-50:]):
        return False
    if likely or (disk and disk.exists(step.scope.path(word).text)):
        return True
    return bool(_LIKE_A_PATH.search(word.text)) and not _LIKE_A_VERSION.search(word.text)


def push(clause: PackClause, step: RuleStep) -> Word:
    arguments, base = step.arguments, step.draft(clause)
    refspecs = arguments.operands[1:]
    if refspecs and Trait.TAG in base.traits:  # --tags, besides the branches that are named
        step.emit(Kind.GIT_PUSH, base)
        base.traits.remove(Trait.TAG)
    deleted = EffectDraft(list(base.targets), base.traits - {Trait.FORCED, Trait.LEASE})
    pushes: dict[frozenset[str], list[Target]] = {}
    deletes = arguments.given("-d", "--delete")
    for position, word in enumerate(refspecs):
        if word.text == "tag" and refspecs[position + 1 :]:
            continue
        source, colon, destination = word.text.removeprefix("+").rpartition(":")
        traits = {Trait.FORCED} if word.text.startswith("+") else set()
        if destination.startswith("refs/tags/") or (position and refspecs[position - 1].text == "tag"):
            traits.add(Trait.TAG)
        if "*" in destination or (colon and not source and not destination):
            traits.add(Trait.EVERYTHING)
        name = re.sub(r"^(?:refs/)?heads/|^refs/tags/", "", destination)
        targets = EffectDraft().add("branch", [word._replace(text=name)], step.scope, None).targets
        if deletes or (colon and not source and destination):
            deleted.targets += targets
            deleted.traits |= traits & {Trait.TAG, Trait.EVERYTHING}
        elif any(target.name in ("HEAD", "@") for target in targets):
            step.emit(Kind.GIT_PUSH, EffectDraft(base.targets, base.traits | traits))
        else:
            pushes.setdefault(frozenset(traits), []).extend(targets)
    for found, targets in pushes.items():
        step.emit(Kind.GIT_PUSH, EffectDraft([*base.targets, *targets], base.traits | found))
    if not refspecs:
        step.emit(Kind.GIT_PUSH, base)
    if deleted.targets != base.targets or arguments.given("--prune"):
        step.emit(Kind.GIT_DELETE_REMOTE, deleted)
    apply_also(clause, step)
    return OUTPUT


def alias(clause: PackClause, step: RuleStep) -> Word:
    reading, arguments, disk = step.reading, step.arguments, step.reading.local_disk
    name, rest = arguments.raw[0].text, arguments.raw[1:]
    settings = step.outer.values("-c") if step.outer else []
    given = [word.text.partition("=")[2] for word in settings if word.text.lower().startswith(f"alias.{name.lower()}=")]
    text = given[-1] if given else disk.git_alias(name, step.scope.cwd) if disk else None
    if not arguments.raw[0].known or ("alias", name) in reading.open:
        step.emit(Kind.UNKNOWN, EffectDraft())
    elif text is None:
        guess(reading, "git", arguments.raw, step.scope, step.stdin, step.shared)
    else:
        configured = " ".join(f"-c {shlex.quote(word.text)}" for word in settings)
        with reading.within(reading.wrapping, ("alias", name)):
            command = text[1:] if text.startswith("!") else f"git {configured} {text}"
            return reading.shell.script(command + ' "$@"', step.scope.child(rest), step.stdin)
    return OUTPUT
