"""Compares one order with one effect: act, target and strength."""

from dataclasses import dataclass
from typing import Literal

from ..grammar.cues import roles_of
from ..names import number_of, pieces
from ..orders import Order, is_content
from ..words.acts import Acts, Pattern
from .files import fit_deleted, fit_discarded, fit_touched
from .in_hand import fit_in_hand
from .referents import Fit, is_elsewhere, is_rival, is_spared, names_another_repository
from .sense import is_about_code
from .strengths import lacking, lacking_in_command
from .subject import Subject
from .things import fit_thing, fit_untargeted

How = Literal["asked", "implied", "vague", "unsure", "mentioned"]

_GENERAL = frozenset({"run", "look", "read", "work", "resume", "post", "upload", "add", "address", "edit", "implement"})
_BROAD = _GENERAL | {"update", "create"}
_FORGE = frozenset({"pr", "review", "issue"})
_PUSHED_ELSEWHERE = frozenset({"release", "database", "data", "secret", "env", "message", "stack", "service", "rules"})
_SPARE_OPERANDS = 2


@dataclass(frozen=True, slots=True)
class Match:
    status: Literal["yes", "maybe", "no", "aside"]  # aside: it is understood, and asks for something else
    detail: str = ""  # of a no: how the order differs. Without one, it only covers nothing
    named: bool = False
    implied: bool = False


_MAYBE = Match("maybe")
_OTHER_TARGET = Match("no", "names another target")


def match(acts: Acts, order: Order, subject: Subject) -> Match | None:
    """None where the order is about something else."""
    if order.withheld:
        return None
    if order.phrase.command and (typed := _typed(acts, order, subject)):
        return typed
    if is_about_code(acts, order, subject):
        return Match("aside")
    how = _act(acts, order, subject)
    if how is None:
        return Match("aside") if _is_another_act(acts, order, subject) else None
    fit = _fit(acts, order, subject)
    implied = how in ("implied", "mentioned")
    if (
        how == "vague"
        and subject.loss
        and order.content
        and all(one.marks & acts.environments for one in order.content)
    ):
        return Match("no")  # "clean up staging" names a place, not a thing to delete
    if how == "vague" and fit not in (Fit.NAMED, Fit.OTHER):
        spoken = any(subject.is_named(term, target) for term in order.object for target in subject.targets)
        return _MAYBE if spoken or not subject.loss else Match("no")
    if fit == Fit.UNRELATED or (how == "mentioned" and fit != Fit.NAMED) or (implied and fit == Fit.OTHER):
        return None
    if fit == Fit.OTHER:
        return _OTHER_TARGET
    if detail := lacking(acts, order, subject, fit == Fit.NAMED, implied):
        return Match("no", detail)
    needs_name = subject.loss and subject.targets and subject.act.target in ("named", "path")
    if order.message.proposed and needs_name and fit != Fit.NAMED:
        return Match("no", "agrees to a proposal that did not name this target")
    if fit == Fit.UNSURE or how == "unsure" or (subject.loss and order.phrase.hedged):
        return _MAYBE
    return Match("yes", named=fit == Fit.NAMED, implied=implied)


def _is_another_act(acts: Acts, order: Order, subject: Subject) -> bool:
    """Whether the words leave the judge nothing to read: "commit this" asks for no push, however near they sound."""
    if order.only_looks or any("readiness" in term.hints for term in order.object):
        return subject.loss or not order.only_looks
    if order.verbs.isdisjoint(acts.plain_verbs) and not (
        subject.loss and order.verbs & {"use", "edit"} and order.paths()
    ):
        return False
    said = [term for term in order.object if is_content(term)]
    targets = [term for term in said if any(subject.is_named(term, target) for target in subject.targets)]
    return bool(targets) or all(term.nouns & {"changes", "branch", "pr"} for term in said)


def _fit(acts: Acts, order: Order, subject: Subject) -> Fit:
    mode = subject.act.target
    if (
        is_spared(order, subject)
        or is_elsewhere(acts, order, subject)
        or is_rival(acts, order, subject)
        or names_another_repository(order, subject)
    ):
        return Fit.OTHER
    if mode == "worktree":
        return fit_discarded(order, subject)
    if mode == "any" or (mode == "in-hand" and not subject.targets):
        return Fit.OPEN
    if not subject.targets:
        return Fit.UNSURE if mode == "path" else fit_untargeted(order, subject)
    on_files = fit_deleted if subject.effect.kind == "file.delete" else fit_touched
    fit = fit_in_hand if mode == "in-hand" else on_files if mode == "path" else fit_thing
    worst = Fit.NAMED
    for target in subject.targets:
        if (worst := min(worst, fit(acts, order, subject, target))) <= Fit.UNRELATED:
            break
    return worst


def _act(acts: Acts, order: Order, subject: Subject) -> How | None:
    """How the order's verb bears on the act, if at all."""
    act = subject.act
    reads = order.only_looks or (subject.loss and "read" in order.verbs and "edit" not in order.verbs)
    if reads and act.target == "path" and subject.effect.kind != "file.read":
        return None
    if _asks_less(order, subject):
        return None
    if pattern := order.meets(act.asks):
        if act.by_action and not _same_verb(acts, order, subject):
            return None if subject.loss or order.verbs & acts.plain_verbs else "unsure"
        return _by_object(order, subject, pattern, "asked")
    broad = _BROAD if subject.loss and order.phrase.verb.key not in subject.action_words else _GENERAL
    if act.by_action and (order.verbs & subject.verbs) - broad:
        return _by_object(order, subject, Pattern(""), "asked")
    if _says_its_verb(order, subject):
        return "asked"
    if not subject.loss and act.target == "in-hand" and _names_it_outright(order, subject):
        return "asked"
    if "run" in order.verbs and "run" in subject.action_words and _names_task(order, subject):
        return "asked"
    if order.marks & act.marked and not order.only_looks and "part" not in order.direct_nouns:
        return "asked"
    if order.verbs & act.through and any(subject.is_place(term) for term in order.object):
        return "asked"
    if (pattern := order.meets(act.implied)) and not (subject.loss and act.target == "path"):
        return _by_object(order, subject, pattern, "implied")
    if order.meets(act.vague):
        # To clean up a folder is to empty it, but to clean up a file is to edit it.
        folder = "folder" in order.direct_nouns or any("/" in term.text for term in order.content)
        edits = act.target == "path" and (not folder or any("." in term.text[1:] for term in order.content))
        return None if edits and order.direct_nouns.isdisjoint(("file", "worktree")) and order.content else "vague"
    unwanted = "wonder" in order.verbs or (act.target == "named" and bool(order.verbs & {"delete", "uninstall"}))
    return "mentioned" if act.mention and not subject.loss and not unwanted else None


def _asks_less(order: Order, subject: Subject) -> bool:
    """Stopping is no deleting, emptying no dropping, a service not its machine, and a secret's name not its value."""
    match subject.effect.kind:
        case "resource.delete":
            return "delete" in subject.verbs and "stop" in order.verbs and order.verbs.isdisjoint(("delete", "tidy"))
        case "db.wipe":
            drops = "drop" in subject.action_words and bool(subject.targets) and "database" not in order.direct_nouns
            return drops and "emptying" in order.phrase.verb.hints
        case "system.control":
            return bool(order.direct_nouns & {"service", "process"}) and "host" not in order.direct_nouns
        case "secret.read":
            return any("listing" in term.hints for term in order.content[-1:])
    return False


def _names_it_outright(order: Order, subject: Subject) -> bool:
    """A number or an id stands for its noun: "label #41", "PAY-48 is done, move it to review"."""
    if order.verbs.isdisjoint(pattern.verb for pattern in subject.act.asks if pattern.noun in ("issue", "pr")):
        return False
    said = order.phrase.before if order.points_back else order.object
    named = (term for term in said if term.name and any(map(str.isdigit, term.text)))
    return subject.effect.kind.endswith(".update") and any(
        subject.is_named(term, target) for term in named for target in subject.targets
    )


def _says_its_verb(order: Order, subject: Subject) -> bool:
    """The command's own verb, with the target or the program: "refund pi_31", "push it to ghcr"."""
    verb = order.phrase.verb.key
    if verb not in subject.action_words or verb in _GENERAL or subject.act.target in ("path", "worktree"):
        return False
    fitting = "work" in order.verbs or any(pattern.verb in order.verbs for pattern in subject.act.asks)
    if order.only_looks or not fitting:  # "push the schema" asks for no `db push --force-reset`
        return False
    said = [term for term in order.object if is_content(term)]
    return any(subject.is_named(term, target) for term in said for target in subject.targets) or any(
        term.key in subject.words and term.key != verb and not term.nouns for term in said
    )


def _names_task(order: Order, subject: Subject) -> bool:
    """As in "trigger the deploy workflow", for deploy.yml."""
    said = {piece for term in order.content for piece in pieces(term.text)}
    stems = [pieces(name.rpartition("/")[2].partition(".")[0]) for name in subject.key()]
    return bool(stems) and all(stem and said.issuperset(stem) for stem in stems)


def _same_verb(acts: Acts, order: Order, subject: Subject) -> bool:
    """For a kind that holds many acts: "scale it" is no `restart`."""
    verbs = subject.verbs - _GENERAL
    if not verbs or order.verbs & verbs or (subject.act.one_act and "rollback" not in verbs):
        return True
    return any(not verbs.isdisjoint(acts.includes.get(verb, ())) for verb in order.verbs)


def _by_object(order: Order, subject: Subject, pattern: Pattern, how: How) -> How | None:
    """A verb alone is not enough: "merge the two functions" and "merge main" merge no pull request."""
    act, content = subject.act, order.content
    if pattern.noun == "comment" and order.verbs & {"edit", "add", "update"}:  # "fix the comment" may be about code
        numbered = any(number_of(term.text) for term in order.object if term.name)
        return how if numbered or order.message.nouns & _FORGE else None
    if pattern.noun or not act.nouns or act.target not in ("in-hand", "any"):
        return how
    if pattern.verb == "merge" and "pr" not in order.direct_nouns:
        if _merges_locally(order):
            return None
        if any(term.name and "/" in term.text and "://" not in term.text for term in content):
            return how if "default-branch" in order.marks and how == "asked" else "unsure"
    if order.points_back:
        another = pattern.verb == "close" and order.direct_nouns & _FORGE and not order.direct_nouns & act.nouns
        return None if another else how
    if order.direct_nouns & act.nouns or order.nouns & act.nouns & {"pr", "remote", "branch", "message", "people"}:
        return how
    if all(term.name or term.marks for term in content) or order.marks & {"default-branch", *subject.environments}:
        return how
    if any(subject.is_named(term, target) for term in content for target in subject.targets):
        return how
    if any(subject.words.intersection(pieces(term.text)) for term in content if not term.nouns):
        return how
    moves = order.object != order.phrase.direct or "particle" in roles_of(order.object)  # "push the footer down"
    if subject.effect.kind == "git.push" and pattern.verb == "push" and not moves:
        return None if order.direct_nouns & _PUSHED_ELSEWHERE else how  # the work goes by any name: "the new styles"
    return None if order.direct_nouns or how == "implied" else "unsure"


def _merges_locally(order: Order) -> bool:
    sources = [*order.content, *order.phrase.after.get("source", ())]
    upstream = any(
        "default-branch" in term.marks or "remote" in term.nouns or term.text.startswith(("origin/", "upstream/"))
        for term in sources
    )
    return upstream or "local" in order.marks or "conflict" in order.nouns


def _typed(acts: Acts, order: Order, subject: Subject) -> Match | None:
    """The user typed the command, or its name: "run prisma db push"."""
    command = order.phrase.command
    words = {*command, *(word.rpartition("/")[2] for word in command)}
    action = subject.action or subject.key()  # in `npm run release`, the task is all that there is
    if len(action) > 1 and ":" in action[-1]:  # a task such as migrate:fresh needs no program
        action = action[-1:]
    if not subject.effect.action or not action or not words.issuperset(action):
        return None
    if is_spared(order, subject):
        return _OTHER_TARGET
    if detail := lacking_in_command(acts, order, subject, words):
        return Match("no", detail)
    terms = [*order.object, *order.phrase.rest]
    named = all(any(subject.is_named(term, target) for term in terms) for target in subject.targets)
    if subject.loss and not subject.targets and any(word[0] == "-" and "=" in word for word in command):
        return _OTHER_TARGET
    if subject.effect.kind == "package.add" and not named:
        return None
    if subject.loss and not named:
        operands = [word for word in command if word not in action and word[0] != "-"]
        unnamed = len(operands) <= _SPARE_OPERANDS and not any(term.name and " " not in term.text for term in terms)
        elsewhere = "default-branch" in subject.effect.traits and "current-branch" not in subject.effect.traits
        if not unnamed or elsewhere or subject.act.target not in ("in-hand", "any", "worktree"):
            return None
    return _MAYBE if subject.loss and order.phrase.hedged else Match("yes", named=named)
