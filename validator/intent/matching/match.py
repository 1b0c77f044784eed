"""Compares one order with one effect: act, target and strength. What the words mean beyond that is the judge's."""

from dataclasses import dataclass
from typing import Literal

from ...effects.names import Kind, Trait
from ..names import pieces
from ..orders import Order
from ..words.acts import Acts
from .files import fit_deleted, fit_discarded, fit_touched
from .referents import Fit, is_elsewhere, is_spared
from .strengths import is_said_nearby, lacking, lacking_in_command
from .subject import Subject
from .things import fit_current, fit_thing, fit_untargeted

How = Literal["asked", "implied", "vague", "mentioned"]


@dataclass(frozen=True, slots=True)
class Match:
    status: Literal["yes", "maybe", "no"]
    detail: str = ""  # of a no: how the order differs
    named: bool = False
    implied: bool = False


_MAYBE = Match("maybe")
_OTHER_TARGET = Match("no", "names another target")


def match(acts: Acts, order: Order, subject: Subject) -> Match | None:
    """None where the order is about something else."""
    if order.phrase.command and (typed := _typed(acts, order, subject)):
        return typed
    if (how := _act(acts, order, subject)) is None:
        return None
    fit, implied = _fit(acts, order, subject), how in ("implied", "mentioned")
    if fit == Fit.UNRELATED or (how == "mentioned" and fit != Fit.NAMED) or (implied and fit == Fit.OTHER):
        return None
    if fit == Fit.OTHER:
        return _OTHER_TARGET
    if how == "vague" and fit != Fit.NAMED:
        return None if order.message.proposed else _MAYBE
    if detail := lacking(acts, order, subject, fit == Fit.NAMED, implied):
        return _MAYBE if is_said_nearby(acts, order, subject) else Match("no", detail)
    needs_name = subject.loss and subject.targets and subject.act.target in ("named", "path")
    if order.message.proposed and needs_name and fit != Fit.NAMED:
        return Match("no", "agrees to a proposal that did not name this target")
    if fit == Fit.UNSURE or (subject.loss and order.phrase.hedged):
        return _MAYBE
    return Match("yes", named=fit == Fit.NAMED, implied=how != "asked")


def _fit(acts: Acts, order: Order, subject: Subject) -> Fit:
    mode = subject.act.target
    if is_spared(order, subject) or is_elsewhere(order, subject):
        return Fit.OTHER
    if mode == "worktree":
        return fit_discarded(order, subject)
    if mode == "any" or (mode == "current" and not subject.targets):
        return Fit.OPEN
    if not subject.targets:
        return Fit.UNSURE if mode == "path" else fit_untargeted(order, subject)
    on_files = fit_deleted if subject.effect.kind == Kind.FILE_DELETE else fit_touched
    fit = fit_current if mode == "current" else on_files if mode == "path" else fit_thing
    return min(fit(acts, order, subject, target) for target in subject.targets)


def _act(acts: Acts, order: Order, subject: Subject) -> How | None:
    """How the order's verb bears on the act, if at all."""
    act = subject.act
    if order.only_looks and act.target == "path" and subject.effect.kind != Kind.FILE_READ:
        return None
    if pattern := order.meets(act.asks):
        if act.by_action and not _same_verb(acts, order, subject):
            return None
        return "asked" if pattern.noun or not _has_another_object(order, subject) else None
    if act.by_action and (order.verbs & subject.verbs) - acts.broad_verbs:
        return "asked"
    if not order.only_looks and (order.marks & act.marked or _says_its_verb(acts, order, subject)):
        return "asked"
    if (pattern := order.meets(act.implied)) and not (subject.loss and act.target == "path"):
        return "implied" if pattern.noun or not _has_another_object(order, subject) else None
    if order.meets(act.vague):
        return "vague"
    return "mentioned" if act.mention and not subject.loss and "delete" not in order.verbs else None


def _says_its_verb(acts: Acts, order: Order, subject: Subject) -> bool:
    """The order has the command's own verb, and its target: "refund pi_31"."""
    verb = order.phrase.verb.key
    if verb not in subject.action_words or verb in acts.broad_verbs or subject.act.target in ("path", "worktree"):
        return False
    if subject.loss and "work" not in order.verbs and not any(one.verb in order.verbs for one in subject.act.asks):
        return False  # "close 150" asks for no `--delete-branch`
    return any(subject.is_named(term, target) for term in order.object for target in subject.targets)


def _same_verb(acts: Acts, order: Order, subject: Subject) -> bool:
    """A kind that holds many acts needs the command's own verb: "scale it" is no `restart`."""
    verbs = subject.verbs - acts.broad_verbs
    return not verbs or bool(order.verbs & verbs) or (subject.act.one_act and "rollback" not in verbs)


def _has_another_object(order: Order, subject: Subject) -> bool:
    """An act that needs no named target is not asked for by its verb on a thing of another kind."""
    act = subject.act
    if not (act.nouns and order.direct_nouns and act.target in ("current", "any")) or order.nouns & act.nouns:
        return False
    return not any(subject.is_named(term, target) for term in order.content for target in subject.targets)


def _typed(acts: Acts, order: Order, subject: Subject) -> Match | None:
    """The user typed the command, or its name: "run prisma db push"."""
    command = order.phrase.command
    words = {*command, *(word.rpartition("/")[2] for word in command)}
    action = subject.action or subject.key()  # in `npm run release`, the task is all that there is
    if not subject.effect.action or not action or not words.issuperset(action[-1:] if ":" in action[-1] else action):
        return None
    if is_spared(order, subject):
        return _OTHER_TARGET
    if detail := lacking_in_command(acts, order, subject, words.union(*map(pieces, words))):
        return Match("no", detail)
    terms = [*order.object, *order.phrase.rest]
    named = all(any(subject.is_named(term, target) for term in terms) for target in subject.targets)
    current = subject.act.target == "current" and Trait.CURRENT_BRANCH in subject.effect.traits
    if not named and (subject.loss or subject.act.anywhere) and not (current and not any(one.name for one in terms)):
        return None
    return _MAYBE if subject.loss and order.phrase.hedged else Match("yes", named=named)
