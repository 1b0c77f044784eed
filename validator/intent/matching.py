"""Compares one order with one effect: act, target and strength."""

from dataclasses import dataclass
from typing import Literal

from .acts import Acts
from .names import pieces
from .orders import Order, is_content
from .subject import Subject
from .targets import Fit, fit_of, is_spared

_GENERAL = frozenset({"run", "look", "read", "work", "resume", "post", "upload", "add", "address", "edit", "implement"})


@dataclass(frozen=True, slots=True)
class Match:
    status: Literal["yes", "maybe", "no"]
    detail: str = ""
    named: bool = False
    implied: bool = False


_MAYBE = Match("maybe")
_OTHER_TARGET = Match("no", "names another target")


def match(acts: Acts, order: Order, subject: Subject) -> Match | None:
    """None where the order is about something else."""
    if order.phrase.command and (typed := _typed(acts, order, subject)):
        return typed
    how = _act(acts, order, subject)
    if how is None:
        return None
    fit = fit_of(acts, order, subject)
    if fit == Fit.UNRELATED or (how == "mention" and fit != Fit.NAMED):
        return None
    if how == "vague" and fit != Fit.NAMED:
        return Match("no", "is too vague for this") if subject.loss else _MAYBE
    if fit == Fit.OTHER:
        return None if how == "implied" else _OTHER_TARGET
    if lacking := _lacking(acts, order, subject, fit == Fit.NAMED, how == "implied"):
        return Match("no", lacking)
    unnamed = order.message.proposed and fit != Fit.NAMED and subject.act.target in ("named", "path") and subject.targets
    if subject.loss and unnamed:
        return Match("no", "agrees to a proposal that did not name this target")
    if fit == Fit.UNSURE or how == "unsure" or (subject.loss and order.phrase.hedged):
        return _MAYBE
    return Match("yes", named=fit == Fit.NAMED, implied=how == "implied")


def _act(acts: Acts, order: Order, subject: Subject) -> str | None:
    """How the order's verb bears on the act: "asked", "implied", "vague", "unsure", "mention", or not at all."""
    act = subject.act
    if act.target == "path" and subject.effect.kind != "file.read" and order.only_looks:
        return None
    if pattern := order.meets(act.asks):
        if act.by_action and not _same_verb(acts, order, subject):
            return "unsure" if not subject.loss else None
        if act.marked and pattern[0] == "expose" and order.phrase.verb.key == "open" and not order.nouns & {"access"}:
            return None
        return _by_object(order, subject, pattern, "asked")
    if act.by_action and (order.verbs & subject.verbs) - _GENERAL:
        return "asked"
    if order.marks & act.marked and not order.only_looks:
        return "asked"
    if pattern := order.meets(act.implied):
        return _by_object(order, subject, pattern, "implied")
    if order.meets(act.vague) and not (act.target == "path" and any("." in term.text[1:] for term in order.content)):
        return "vague"
    if act.mention and "wonder" not in order.verbs and not subject.loss and act.target != "any":
        return "mention"
    return None


def _same_verb(acts: Acts, order: Order, subject: Subject) -> bool:
    """For a kind that holds many acts: "restart it" is no `stop`, and "scale it" no `delete`."""
    verbs = subject.verbs - _GENERAL
    if not verbs or order.verbs & verbs or subject.effect.kind in ("resource.delete", "deploy.run") and "rollback" not in verbs:
        return True
    return any(not verbs.isdisjoint(acts.includes.get(verb, ())) for verb in order.verbs)


def _by_object(order: Order, subject: Subject, pattern: tuple[str, str], how: str) -> str | None:
    """A verb alone is not enough: "merge the two functions" and "merge main" merge no pull request."""
    verb, noun = pattern
    act = subject.act
    if verb == "address" and "edit" in order.verbs and not order.message.nouns & {"pr", "review"}:
        return None  # "fix the comment" is about code
    if noun or act.target not in ("in-hand", "any") or not act.nouns:
        return how
    content = order.content
    if verb == "merge":
        source = any("default-branch" in term.marks or "remote" in term.nouns or term.text.startswith(("origin/", "upstream/")) for term in content)
        local = "local" in order.marks or "conflict" in order.nouns or any("default-branch" in term.marks for term in order.phrase.place if "from" in order.text.lower().split())
        if (source and "pr" not in order.direct_nouns) or local:
            return None
        if any(term.name and "/" in term.text and "://" not in term.text for term in content) and "pr" not in order.direct_nouns:
            return "unsure"
    if verb == "close" and order.points_back and order.direct_nouns & {"pr", "issue", "comment"} - act.nouns:
        return None
    if order.points_back or order.direct_nouns & act.nouns or order.nouns & act.nouns & {"pr", "remote", "branch"}:
        return how
    if all(term.name or term.marks for term in content) or order.marks & {"default-branch", *subject.environments}:
        return how
    if any(set(pieces(term.text)) & subject.words for term in content if not term.nouns):
        return how
    return None if order.direct_nouns or how == "implied" else "unsure"


def _lacking(acts: Acts, order: Order, subject: Subject, named: bool, implied: bool) -> str:
    """What the effect has that the order did not ask for."""
    traits, act = subject.effect.traits, subject.act
    marks = order.marks
    if (act.weaker & marks) - traits and "approve" not in order.verbs and not (order.phrase.verb.key in ("submit", "publish", "send", "post") and "a" not in {term.text for term in order.object}):
        return "asks only for a draft"
    for trait in act.strengths:
        if trait not in traits:
            continue
        strength = acts.strengths[trait]
        if strength.marks & marks or strength.verbs & order.verbs or strength.nouns & order.nouns:
            continue
        if strength.beside & order.message.verbs or _excused(trait, order, subject, named, implied):
            continue
        if not (strength.named and named and trait != "new-remote"):
            return strength.detail
    if "production" in traits and not named and "production" not in marks | order.message.marks:
        return "says nothing of production"
    return ""


def _excused(trait: str, order: Order, subject: Subject, named: bool, implied: bool) -> bool:
    if trait == "default-branch":  # a plain "push" covers the branch that the user is on
        plain = subject.effect.kind == "git.push" and "current-branch" in subject.effect.traits and not implied
        return plain and "pr" not in order.message.nouns and "branch" not in order.message.verbs and not order.standing
    if trait == "new-remote":
        said = [term for term in order.message.terms if is_content(term)]
        return any(subject.is_named(term, place) or "fork" in term.key for term in said for place in subject.places)
    if trait == "root":
        return (subject.act.as_root or "system" in subject.effect.traits) and named or "root" in order.message.marks
    if trait in ("admin", "unchecked"):
        return trait in order.message.marks and trait != "admin" or "--admin" in order.text
    return False


def _typed(acts: Acts, order: Order, subject: Subject) -> Match | None:
    """The user typed the command, or its name: "run prisma db push"."""
    command, act = order.phrase.command, subject.act
    words = {*command, *(word.rpartition("/")[2] for word in command)}
    if not subject.action or not words.issuperset(subject.action):
        return None
    if is_spared(order, subject):
        return _OTHER_TARGET
    parts = words.union(*(pieces(word) for word in command))
    if subject.loss and act.typed and act.typed.isdisjoint(parts):
        return Match("no", "names a milder command")
    for trait in act.strengths:
        marks = acts.strengths[trait].marks
        if trait in subject.effect.traits and marks and not marks & order.marks and trait not in ("default-branch", "everything"):
            return Match("no", acts.strengths[trait].detail)
    if "production" in subject.effect.traits and "production" not in order.marks:
        return Match("no", "says nothing of production")
    terms = [*order.object, *order.phrase.rest]
    named = all(any(subject.is_named(term, target) for term in terms) or target.name in parts for target in subject.targets)
    if not named and (subject.loss and "current-branch" not in subject.effect.traits):
        operands = [word for word in command if word not in subject.action and word[0] != "-"]
        unnamed = act.target in ("in-hand", "any", "worktree") and not any(term.name for term in terms) and "default-branch" not in subject.effect.traits
        if not unnamed or len(operands) > 2:
            return None
    return _MAYBE if subject.loss and order.phrase.hedged else Match("yes", named=named)
