"""Guesses what a program or subcommand does that no pack knows."""

import re
from collections.abc import Sequence

from ..shell.scope import Scope, Word
from .carried import read_texts
from .catalogue import Tier
from .effect import Effect, Target
from .names import Kind, Trait
from .reading import CallReading
from .targets import EffectDraft, is_url
from .verbs import Meaning

RULE = "verbs.guess"

_VERB_WORDS = 4  # a verb stands among the first operands
_WRAPPER_WORDS = 8
_TEMPORARY = ("/tmp/", "/var/tmp/", "/private/tmp/", "/var/folders/", "/private/var/folders/")
_PATH = re.compile(r"[^\s:=]{1,500}")


def guess(
    reading: CallReading, name: str, words: Sequence[Word], scope: Scope, stdin: Word | None, shared: EffectDraft | None
) -> None:
    """`shared` is given where a pack knows the program, though not this use of it."""
    operands = _operands(reading, words, known_tool=shared is not None)
    texts = [word.text for word in operands[:_VERB_WORDS]]
    verbs, disk = reading.packs.verbs, reading.local_disk
    meaning = verbs.classify(texts, known_tool=shared is not None)
    if (not meaning or meaning.kind == Kind.REMOTE_READ) and (named := verbs.classify([name], False, anywhere=True)):
        meaning = meaning if named.kind == Kind.REMOTE_READ else Meaning(named.kind, -1)
    if [word.text for word in words[-1:]] in (["--help"], ["--version"]) and not any(
        word.text.startswith("-") for word in words[:-1]
    ):
        meaning = Meaning(Kind.REMOTE_READ, len(texts) - 1)
    draft = shared.copy() if shared else EffectDraft()
    draft.traits.add(Trait.GUESS)
    if shared is None:
        _look_through(
            reading, words, operands[meaning.position] if meaning and meaning.position >= 0 else None, scope, stdin
        )
        read_texts(reading, words, scope)
    values = [word._replace(text=word.text.partition("=")[2]) if word.text[:1] == "-" else word for word in words]
    urls = EffectDraft().add("host", [word for word in values if is_url(word.text)], scope, None)
    files = reading.draft("path", [*urls.files, *(word for word in values if _is_path(word, scope, reading))], scope)
    outside = [target for target in files.targets if disk and _is_outside(target, disk.root, scope.cwd)]
    reading.emit(Kind.FILE_READ, EffectDraft(files.targets, {Trait.GUESS}), RULE, name, scope)
    if meaning:
        draft.add("resource", [word for word in operands[meaning.position + 1 :] if not is_url(word.text)], scope, None)
        draft.targets += urls.targets
        action = " ".join([name, *texts[: meaning.position + 1]])
        draft.traits |= verbs.details(action)
        reading.emit(meaning.kind, draft, RULE, action, scope)
        return
    action = " ".join([name, *(text for text in texts[:1] if text.replace("-", "").isalpha())])
    if urls.targets:
        reading.emit(Kind.DATA_SEND, EffectDraft(draft.targets + urls.targets, draft.traits), RULE, action, scope)
    if outside:
        reading.emit(Kind.UNKNOWN, EffectDraft(outside, draft.traits), RULE, action, scope)
    installed = (f"{reading.disk.root}/{folder}/{name}" for folder in reading.packs.general["installed-in"])
    if disk and not shared and any(map(disk.exists, installed)):
        draft.traits.discard(Trait.GUESS)
    reading.emit(Kind.TASK_RUN, draft, RULE, action, scope)


def _operands(reading: CallReading, words: Sequence[Word], known_tool: bool) -> list[Word]:
    """A word after an option may be its value. Such words are left out where they would hide a graver verb."""
    before = ["", *(word.text for word in words)]
    every = [(option, word) for option, word in zip(before, words, strict=False) if not word.text.startswith("-")]
    certain = [word for option, word in every if not option.startswith("-") or "=" in option or option == "--"]

    def tier(operands: list[Word]) -> int:
        meaning = reading.packs.verbs.classify([word.text for word in operands[:_VERB_WORDS]], known_tool)
        return reading.packs.catalogue.tier(Effect(meaning.kind)) if meaning else Tier.LOOK

    return max([word for _, word in every], certain, key=tier)


def _look_through(
    reading: CallReading, words: Sequence[Word], verb: Word | None, scope: Scope, stdin: Word | None
) -> None:
    """Reads a known program among the arguments, in case this one is a wrapper. That can only add effects."""
    wrapped = any(word.text == "--" for word in words)
    for position, word in enumerate(words[:_WRAPPER_WORDS]):
        first, space, _ = word.text.partition(" ")
        follows_option = position > 0 and words[position - 1].text in reading.packs.general["command-options"]
        if (not space or follows_option) and reading.packs.programs(first.rpartition("/bin/")[2]):
            if (
                wrapped
                and any(later.text == "--" for later in words[position:])
                and not words[position + 1].text.isalpha()
            ):
                continue
            with reading.tentatively():
                if space:
                    reading.shell.script(word.text, scope.child(), stdin)
                else:
                    reading.command(words[position:], scope.copy(), stdin)
            return
        if word is verb and not wrapped:
            return


def _is_path(word: Word, scope: Scope, reading: CallReading) -> bool:
    text, disk = word.text, reading.local_disk
    if not _PATH.fullmatch(text) or not word.known:
        return False
    return text[0] in "/." or bool(disk and ("/" in text or "." in text) and disk.exists(scope.path(word).text))


def _is_outside(path: Target, root: str, cwd: str) -> bool:
    return path.resolved and not (path.name + "/").startswith((root + "/", (cwd or root) + "/", *_TEMPORARY))
