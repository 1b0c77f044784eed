"""Git's refspecs, pathspecs and aliases, and the many meanings of `git checkout`."""

import posixpath
import re
import shlex

from ...shell.scope import OUTPUT, Word
from ..clauses import RuleStep, apply, apply_also
from ..effect import Target
from ..guesses import guess
from ..names import Kind, Trait
from ..packs.rules import PackClause
from ..targets import EffectDraft, origin

_LIKE_A_PATH = re.compile(r"^\.|^/|^:|[*?]|/$|\.[A-Za-z][A-Za-z0-9]{0,9}$|^[A-Z][a-z]+file$")
_LIKE_A_VERSION = re.compile(r"\d\.x$|^v?\d+\.\d")


def toplevel(clause: PackClause, step: RuleStep) -> Word:
    apply(clause, step)
    disk, folder = step.reading.local_disk, step.scope.cwd
    while disk and folder.startswith("/") and folder != "/":
        if folder == disk.root or disk.exists(folder + "/.git"):
            return Word(folder + "\n")
        folder = posixpath.dirname(folder)
    return OUTPUT


def pathspec(clause: PackClause, step: RuleStep) -> Word:
    draft = step.draft(clause)
    if any(word.text.startswith(":") for word in step.arguments.operands):  # magic such as :/ or :!a reaches further
        draft.targets = [target for target in draft.targets if target.type != "path"]
    step.emit(clause.effect or Kind.GIT_DISCARD, draft)
    return OUTPUT


def checkout(clause: PackClause, step: RuleStep) -> Word:
    arguments = step.arguments
    operands, created = arguments.operands, arguments.values("-b", "-B", "--orphan")
    dashes = next((position for position, word in enumerate(arguments.raw) if word.text == "--"), None)
    files = [] if dashes is None else list(arguments.raw[dashes + 1 :])
    picks_files = arguments.given("--ours", "--theirs", "-2", "-3", "-p", "--patch", "--pathspec-from-file")
    if dashes is None and operands and not created:
        files = operands if _is_path(operands[0], step, picks_files and len(operands) == 1) else operands[1:]
    if files or picks_files:
        draft = step.shared.copy()
        if not any(word.text.startswith(":") for word in files):
            draft.add("path", files, step.scope, step.reading.local_disk)
        if arguments.given("--ours", "--theirs", "-2", "-3"):
            draft.traits.add(Trait.CONFLICT_SIDE)
        step.emit(Kind.GIT_DISCARD, draft)
        return OUTPUT
    draft = step.shared.copy().add("branch", created or operands[:1], step.scope, None)
    if created:
        draft.traits.add(Trait.NEW)
    if draft.targets or not arguments.given("-f", "--force"):
        step.emit(Kind.GIT_SWITCH, draft)
    if arguments.given("-f", "--force"):
        step.emit(Kind.GIT_DISCARD, step.shared)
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
