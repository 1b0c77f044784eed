"""Whether an effect is stronger than what an order asked for: forced, public, as root, in production."""

from ..names import pieces
from ..orders import Order, is_content
from ..words.acts import Acts
from .subject import Subject

_PRODUCTION = "says nothing of production"
_REHEARSAL = "asks only for a dry run"


def lacking(acts: Acts, order: Order, subject: Subject, named: bool, implied: bool) -> str:
    """What the effect has that the order did not ask for, or "" where there is nothing."""
    traits, marks = subject.effect.traits, order.marks
    if "rehearsal" in marks:
        return _REHEARSAL
    if (subject.act.weaker & marks) - traits and not _sends_the_draft(order):
        return "asks only for a draft"
    for trait in subject.act.strengths:
        if trait in traits:
            strength = acts.strengths[trait]
            if (
                trait == "default-branch"
                and implied
                and "merge" not in order.verbs
                and "pr" in order.nouns | order.verbs
            ):
                return "asks for a pull request, not for a push past one"
            said = strength.marks & marks or strength.verbs & order.verbs or strength.nouns & order.nouns
            needed = strength.beside & order.message.verbs or (strength.named and named)
            if not (said or needed or _goes_without_saying(trait, order, subject, named, implied)):
                return strength.detail
    # Every environment has a table of that name.
    names_it = named and (not subject.effect.kind.startswith("db.") or any("prod" in one.text for one in order.object))
    if "production" in traits and not names_it and "production" not in marks | order.message.marks:
        return _PRODUCTION
    return ""


def lacking_in_command(acts: Acts, order: Order, subject: Subject, words: set[str]) -> str:
    """The same for a command that the user typed. An effect has no flags, so `git reset` must not pass for --hard."""
    act, traits = subject.act, subject.effect.traits
    if "rehearsal" in order.marks:
        return _REHEARSAL
    if subject.loss and act.typed and act.typed.isdisjoint(words.union(*map(pieces, words))):
        return "names a milder command"
    for trait in traits.intersection(act.strengths) - {"default-branch", "untracked"}:
        strength = acts.strengths[trait]
        spoken = trait == "everything" and not subject.targets  # `git stash clear` says so itself
        if strength.marks and not strength.marks & order.marks and not spoken:
            return strength.detail
    typed_production = "production" in order.marks or any("prod" in word for word in words)
    return _PRODUCTION if "production" in traits and not typed_production else ""


def _sends_the_draft(order: Order) -> bool:
    """As in "send the draft", but not "post a draft"."""
    phrase = order.phrase
    new = "guise" in phrase.after or any("indefinite" in term.hints for term in order.object)
    return "submitting" in phrase.verb.hints and not new


def _goes_without_saying(trait: str, order: Order, subject: Subject, named: bool, implied: bool) -> bool:
    message, traits = order.message, subject.effect.traits
    match trait:
        case "default-branch":
            if order.verbs & subject.act.through:  # a host's own branch: `git push heroku main`
                return True
            if "default-branch" in message.onto and "push" in order.verbs:
                return True
            # A plain "push" covers the branch that the user is on, unless the message has another in view.
            other_in_view = "pr" in message.nouns or "branch" in message.verbs
            plain = subject.effect.kind == "git.push" and not implied and not order.standing
            return plain and "current-branch" in traits and not other_in_view
        case "new-remote":
            return any(subject.is_place(term) or "fork" in term.hints for term in message.terms if is_content(term))
        case "root":
            return "root" in message.marks or (named and (subject.act.as_root or "system" in traits))
        case "everything":  # "clear the stash", and `docker image prune` after "remove the dangling images"
            if subject.prunes and order.plural:
                return True
            return (
                "reset" in order.verbs
                and len(order.content) == 1
                and bool(order.direct_nouns)
                and not order.phrase.rest
            )
        case "secret":
            return named and bool(order.paths())
        case "leak":
            return any(subject.is_named(term, target) for term in order.object for target in subject.targets) and (
                subject.effect.kind != "file.write" or "secret" in message.nouns
            )
        case "unchecked":
            return "unchecked" in message.marks
        case "admin":
            return any("admin" in term.marks and "loose-mark" not in term.hints for term in message.terms)
    return False
