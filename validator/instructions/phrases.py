"""Cuts what follows "never" into its verbs, each with its objects."""

import re
from dataclasses import dataclass, field

from .wording import SPAN, Wording

_JOINT = re.compile(r"(,? (?:or|and|nor|and/or|&) |, ?| / |(?<=" + SPAN + r")/)", re.IGNORECASE)
_ASIDE = re.compile(r" ?\(([^()]*)\)")
_COLON = re.compile(":(?= |$)")
_SLASHED = re.compile(r"(?<![\w./-])[a-z-]+(?:/[a-z-]+)+(?![\w./*-])", re.IGNORECASE)
_MOST_PIECES = 60


@dataclass(slots=True)
class VerbPhrase:
    """Verbs that share their objects: "edit, move or delete a and b"."""

    verbs: list[str] = field(default_factory=list)  # as written
    objects: list[str] = field(default_factory=list)


@dataclass(slots=True)
class Body:
    phrases: list[VerbPhrase]
    examples: list[str]  # of the last object: what stands after "such as", or in brackets
    spared: list[str]
    by_hand: bool


def body_of(wording: Wording, text: str, listed: bool, nouns: bool) -> Body | None:
    """None where it holds only in a case that remit can't see."""

    def clauses(name: str) -> re.Pattern[str]:
        return wording.of("clauses", name)

    text = _cut(clauses("end"), clauses("into-git").sub(r"commit \g<files>", text))
    text = _reworded(wording, text)
    if clauses("condition").match(clauses("waiver").sub("", _ASIDE.sub("", text)).partition(") ")[2]):
        return None  # "use a (not b) when ..."
    head = _cut(_COLON, text)
    if not clauses("before-a-list").search(clauses("waiver").sub("", _ASIDE.sub("", head))):
        text = head
    elif head != text:  # "... these files without asking: a, b"
        text = clauses("waiver").sub("", head) + text[len(head) :]
    asides = [
        (clauses("waiver").sub("", found[1]), clauses("idle").sub("", text[: found.start()]))
        for found in _ASIDE.finditer(text)
    ]
    text = clauses("waiver").sub("", _ASIDE.sub("", text).partition("(")[0].partition(")")[0])
    by_hand = bool(clauses("by-hand").search(text) or clauses("hand-verb").match(text))
    text = clauses("idle").sub("", clauses("by-hand").sub("", text))
    text, *spared = clauses("exception").split(text, maxsplit=1)
    text, *examples = clauses("examples").split(text, maxsplit=1)
    for aside, before in asides:
        if clauses("exception").match(" " + aside):
            spared.append(clauses("exception").sub("", " " + aside))
        elif clauses("condition").match(aside):
            return None
        elif clauses("listing").match(aside) and not wording.pattern(r"(?:<span>|\b<program>)$").search(before):
            examples.append(clauses("examples").sub("", aside))
    if any(map(clauses("condition").search, [text, *spared])):
        return None
    phrases = _phrases(wording, text.strip(" ,-"), listed, nouns)
    return Body(phrases, _items(wording, examples), _items(wording, spared), by_hand)


def _reworded(wording: Wording, text: str) -> str:
    for row in wording.document["rewordings"]:
        if found := wording.pattern(row["said"]).search(text):
            text = text[: found.start()] + row["means"].format(**found.groupdict()) + text[found.end() :]
    return text


def _cut(end: re.Pattern[str], text: str) -> str:
    """At the first end that stands outside brackets."""
    ends = (found.start() for found in end.finditer(text))
    return text[: next((at for at in ends if text.count("(", 0, at) <= text.count(")", 0, at)), len(text))]


def _items(wording: Wording, texts: list[str]) -> list[str]:
    pieces = (piece for text in texts for piece in _JOINT.split(text)[::2][:_MOST_PIECES])
    return list(filter(None, (wording.of("clauses", "idle").sub("", piece).strip(" .") for piece in pieces)))


def _phrases(wording: Wording, text: str, listed: bool, nouns: bool) -> list[VerbPhrase]:
    def spread(found: re.Match[str]) -> str:
        """A slash between verbs or programs means "or": "commit/push", "npm/yarn"."""
        words = found[0].lower().split("/")
        known = all(word in wording.verbs or word in wording.programs for word in words)
        return " or ".join(words) if known else found[0]

    parts = ["", *_JOINT.split(_SLASHED.sub(spread, text))[: _MOST_PIECES * 2 - 1]]
    joints, pieces = parts[::2], [piece.strip() for piece in parts[1::2]]
    any_verb = wording.pattern("<verb>|<doing>|<done>(?= (?:<span>|$))|<done>$")
    phrases = [VerbPhrase()]
    for at, (joint, piece) in enumerate(zip(joints, pieces, strict=True)):
        last = phrases[-1]
        found = any_verb.match(piece) or (None if last.objects else wording.pattern("<done>").match(piece))
        if found and last.objects and _is_a_noun(wording, piece, last):
            found = None
        if not found:
            if nouns and last.verbs and not last.objects:  # "no force-push, mass delete or reset"
                phrases.append(last := VerbPhrase())
            last.objects.append(piece)
            continue
        if last.objects:
            # In "don't use npm, use pnpm", the second verb says what to do.
            goes_on = joint.strip(", ") or listed or _list_goes_on(any_verb, joints[at + 1 :], pieces[at + 1 :])
            repeats = found[0].lower() in last.verbs and not wording.of("clauses", "alternative").fullmatch(
                joint.strip(", ")
            )
            if not goes_on or repeats or wording.of("clauses", "in-its-place").search(piece):
                break
            phrases.append(last := VerbPhrase())
        last.verbs.append(found[0].lower())
        if rest := piece[found.end() :].strip():
            last.objects.append(rest)
    return phrases


def _is_a_noun(wording: Wording, piece: str, last: VerbPhrase) -> bool:
    """As "build" is in "commit secrets or build artifacts"."""
    return bool(last.verbs) and bool(wording.of("clauses", "nouns").match(piece))


def _list_goes_on(any_verb: re.Pattern[str], joints: list[str], pieces: list[str]) -> bool:
    return any(
        joint.strip(", ") and (joint.startswith(",") or any_verb.match(piece))
        for joint, piece in zip(joints, pieces, strict=True)
    )
