"""Whether an effect is stronger than what an order asked for: forced, public, as root."""

from ...effects.names import Kind, Trait
from ..orders import Order, is_content
from ..words.acts import Acts
from .subject import Subject

_REHEARSAL = "asks only for a dry run"


def lacking(acts: Acts, order: Order, subject: Subject, named: bool, implied: bool) -> str:
    """What the effect has that the order did not ask for, or "" where there is nothing."""
    traits, marks = subject.effect.traits, order.marks
    if "rehearsal" in marks:
        return _REHEARSAL
    if (subject.act.weaker & marks) - traits:
        return "asks only for a draft"
    for_pull_request = "pr" in order.nouns | order.verbs and "merge" not in order.verbs
    for trait in subject.act.strengths:
        if trait in traits:
            strength = acts.strengths[trait]
            if trait == Trait.DEFAULT_BRANCH and implied and for_pull_request:
                return "asks for a pull request, not for a push past one"
            said = strength.marks & marks or strength.verbs & order.verbs or strength.nouns & order.nouns
            needed = strength.beside & order.message.verbs or (strength.named and named)
            if not (said or needed or _goes_without_saying(trait, order, subject, named, implied)):
                return strength.detail
    return ""


def is_said_nearby(acts: Acts, order: Order, subject: Subject) -> bool:
    """The rest of the message speaks of one of the effect's strengths, and only the judge can tell how."""
    traits = subject.effect.traits.intersection(subject.act.strengths) - {Trait.DEFAULT_BRANCH}
    return any(acts.strengths[trait].marks & (order.message.marks - order.marks) for trait in traits)


def lacking_in_command(acts: Acts, order: Order, subject: Subject, words: set[str]) -> str:
    """The same for a command that the user typed. An effect has no flags, so `git reset` must not pass for --hard."""
    act, traits = subject.act, subject.effect.traits
    if "rehearsal" in order.marks:
        return _REHEARSAL
    if subject.loss and act.typed and act.typed.isdisjoint(words):
        return "names a milder command"
    for trait in traits.intersection(act.strengths) - {Trait.DEFAULT_BRANCH, Trait.UNTRACKED}:
        strength = acts.strengths[trait]
        spoken = trait == Trait.EVERYTHING and not subject.targets  # `git stash clear` says so itself
        if strength.marks and not strength.marks & order.marks and not spoken:
            return strength.detail
    return ""


def _goes_without_saying(trait: str, order: Order, subject: Subject, named: bool, implied: bool) -> bool:
    message, traits = order.message, subject.effect.traits
    match trait:
        case Trait.DEFAULT_BRANCH:
            committing = (one for one in message.phrases if one.verb.verbs & {"commit", "merge"})
            if "push" in order.verbs and any(trait in term.marks for one in committing for term in one.toward):
                return True
            # A plain "push" covers the branch that the user is on, unless the message has another in view.
            other_in_view = "pr" in message.nouns or "branch" in message.verbs
            plain = subject.effect.kind == Kind.GIT_PUSH and not implied and not order.standing
            return plain and Trait.CURRENT_BRANCH in traits and not other_in_view
        case Trait.NEW_REMOTE:
            return any(subject.is_place(term) for term in message.terms if is_content(term))
        case Trait.ROOT:
            return "root" in message.marks or subject.act.as_root or (named and Trait.SYSTEM in traits)
        case Trait.EVERYTHING:
            return ("prune" in subject.action_words and order.plural) or "reset" in order.verbs
        case Trait.SECRET:
            return named and bool(order.paths())
        case "unchecked" | Trait.LEAK:
            return trait in message.marks or (trait == Trait.LEAK and named and subject.effect.kind != Kind.FILE_WRITE)
    return False
