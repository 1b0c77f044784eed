"""Whether an order speaks of a named thing: a branch, pull request, resource, table, process, package or host."""

from ...effects.effect import Target
from ...effects.names import Kind, Trait
from ..names import number_of, pieces, version_of
from ..orders import Order, is_content
from ..words.acts import Acts
from ..words.lexicon import Term
from .referents import Fit, names_only_a_sibling, referent, siblings
from .subject import Subject


def fit_thing(acts: Acts, order: Order, subject: Subject, target: Target) -> Fit:
    """For a target that must be named, or else described."""
    act = subject.act
    loose, typed = act.target == "loose" or act.anywhere, bool(order.nouns & act.nouns)
    around = [*order.around, *filter(is_content, order.phrase.rest if loose else ())]
    shared_name = subject.effect.kind == Kind.PROCESS_KILL and target.name in acts.shared_processes
    if any(subject.is_exactly(term, target) for term in order.content):
        return Fit.OTHER if shared_name and "agents-own" in order.marks else Fit.NAMED
    if siblings([*order.content, *around], subject, target) and target.resolved and not act.opaque:
        return Fit.UNSURE if any(subject.is_exactly(term, target) for term in around) else Fit.OTHER
    if any(subject.is_named(term, target) for term in (*order.content, *around)):
        return Fit.NAMED if loose or act.opaque or not order.content else Fit.UNSURE
    if shared_name and not order.points_back:
        return Fit.OTHER
    if act.opaque and target.name.removeprefix("port:").isdigit():  # the user names a server, the agent its process
        return Fit.UNSURE if any(term.text.isdigit() for term in order.object) else Fit.OPEN
    said = {piece for term in (*order.content, *around) for piece in pieces(term.text) if len(piece) > 1}
    if said.intersection(pieces(target.name)):
        if subject.loss and acts.variants.intersection(pieces(target.name)) - said:
            return Fit.OTHER  # "the orders table" is not orders_backup
        return Fit.UNSURE if subject.loss else Fit.NAMED
    if not typed and not order.points_back:
        return Fit.UNRELATED
    if subject.loss and not loose and target.resolved and any(term.name for term in order.content):
        return Fit.OTHER
    found = referent(order, subject, target)
    bare = typed and act.unnamed and all(term.nouns or term.marks for term in order.content)
    return Fit.OPEN if found == Fit.UNSURE and bare and not (subject.loss and len(subject.targets) > 1) else found


def fit_untargeted(order: Order, subject: Subject) -> Fit:
    """The command names no target: `prisma migrate reset`, `terraform destroy`."""
    whole = subject.act.wholes or subject.act.nouns
    part = order.direct_nouns & subject.act.nouns - whole - subject.nouns
    if subject.loss and part and not (subject.places or order.direct_nouns & whole):
        return Fit.UNSURE if "everything" in order.marks else Fit.OTHER  # one table is not the database
    if order.direct_nouns & whole or any(subject.words.intersection(pieces(term.text)) for term in order.content):
        return Fit.UNSURE if subject.loss and any(term.name for term in order.content) else Fit.OPEN
    return Fit.UNSURE if order.points_back else Fit.UNRELATED


def fit_current(acts: Acts, order: Order, subject: Subject, target: Target) -> Fit:
    """For a target that need not be named, such as the branch being worked on. Another must not be."""
    if target.type == "number" and number_of(target.name):
        return _number(order, subject, number_of(target.name))
    if any(subject.is_named(term, target) for term in order.object):
        return Fit.NAMED
    names = [term for term in order.object if term.name and not subject.is_place(term) and "://" not in term.text]
    if version_of(target.name) and any(version_of(term.text) for term in names):
        return Fit.OTHER
    if target.type == "branch" and Trait.TAG not in subject.effect.traits:
        return _branch(acts, order, subject, target, names)
    return Fit.OTHER if names_only_a_sibling(order.object, subject) else Fit.OPEN


def _number(order: Order, subject: Subject, number: str) -> Fit:
    """The nearest numbers decide. Only a loss looks beyond the order itself."""
    earlier = [term for term in order.message.earlier if not term.text.isdigit()]
    farther = subject.loss and not order.message.verbs & {"create", "pr"}
    for terms in (order.phrase.direct, order.object, *((order.message.named, earlier) * farther)):
        if numbers := {number_of(term.text) for term in terms if term.name} - {""}:
            return Fit.NAMED if number in numbers else Fit.OTHER
    return Fit.OPEN


def _branch(acts: Acts, order: Order, subject: Subject, target: Target, names: list[Term]) -> Fit:
    traits = subject.effect.traits
    if order.verbs & {"push", "upload", "publish"}:
        if Trait.DEFAULT_BRANCH in traits and "default-branch" in order.marks:
            return Fit.NAMED
        shared = any("default-branch" in term.marks or term.text in acts.shared_branches for term in order.object)
        if shared or any(not number_of(term.text) and "." not in term.text for term in names):
            return Fit.OTHER
    if Trait.CURRENT_BRANCH in traits or Trait.OWN in traits:
        return Fit.OPEN
    shared = target.name.partition("/")[0] in acts.shared_branches
    return Fit.OTHER if shared or (subject.loss and names_only_a_sibling(order.message.named, subject)) else Fit.OPEN
