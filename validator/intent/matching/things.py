"""Whether an order speaks of a named thing: a branch, resource, table, process, package or host."""

from ...effects.effect import Target
from ..names import alike, pieces
from ..orders import Order, is_content, may_name
from ..words.acts import Acts
from ..words.lexicon import Term, singular
from .packages import adds_more, is_replaced
from .referents import Fit, names_only_a_sibling, referent, siblings
from .subject import Subject
from .tables import is_a_row, is_from_no_database

_NO_NAME = frozenset({"everything", "local", "forced", "agents-own"})
_BROAD_NOUNS = frozenset({"resource", "feature", "part", "unit"})


def fit_thing(acts: Acts, order: Order, subject: Subject, target: Target) -> Fit:
    act, phrase = subject.act, order.phrase
    loose = act.target == "loose" or act.anywhere
    typed = names_type(order, subject)
    direct = [term for term in order.content if not subject.is_place(term) or subject.is_named(term, target)]
    around = [*order.around, *filter(is_content, phrase.rest if loose else ())]
    exact = any(subject.is_exactly(term, target) for term in order.object)
    if "://" in target.name and not exact and siblings(order.object, subject, target):
        return Fit.OTHER  # it names a folder above, and something else in that
    if "://" in target.name and _in_another_bucket(order, target):
        return Fit.OTHER
    shared_name = subject.effect.kind == "process.kill" and target.name in acts.shared_processes
    if shared_name and any("agents-own" in term.marks for term in (*phrase.direct, *phrase.rest)):
        return Fit.OTHER
    if subject.effect.kind == "db.wipe" and is_from_no_database(order, subject):
        return Fit.OTHER
    if subject.effect.kind == "package.add" and is_replaced(order, subject, target):
        return Fit.OTHER
    if _spells(direct, subject, target):
        return _named(order, subject, target) if subject.loss else Fit.NAMED
    if any(subject.is_named(term, target) for term in around if not term.nouns & act.nouns):
        if loose or act.opaque or _is_the_place(order, subject, direct, typed):
            return Fit.NAMED
        inside = (typed and _is_inside(order)) or is_a_row(order, subject, target)
        return Fit.OTHER if subject.loss and inside else Fit.UNSURE
    if target.type == "package" and adds_more(direct, order, subject):
        return Fit.OTHER
    if shared_name and not order.points_back:
        return Fit.OTHER
    names = [term for term in direct if term.name and not (loose and subject.words.issuperset(pieces(term.text)))]
    if act.opaque and (not target.resolved or target.name.removeprefix("port:").isdigit()):
        return _process(order, target, typed, names, around)
    if siblings([*names, *around], subject, target) or (
        names and not loose and (not act.opaque or names[0].text.isdigit()) and (typed or subject.loss)
    ):
        return Fit.OTHER if target.resolved else Fit.UNSURE
    words = [term for term in direct if _describes(term, subject, target)]
    said = {piece for term in (*words, *around) for piece in pieces(term.text) if len(piece) > 1}
    if shared := said.intersection(pieces(target.name)):
        only_the_place = words and shared.isdisjoint(piece for term in words for piece in pieces(term.text))
        if subject.loss and only_the_place and not typed and _is_inside(order):
            return Fit.OTHER  # "remove the variable from the worker deployment"
        return _described(acts, order, subject, target, words, shared)
    if loose:
        return _loosely(order, subject, target, typed, bool(names or words))
    if not typed and not order.points_back:
        return Fit.UNRELATED
    found = referent(order, subject, target)
    words = [term for term in words if not term.marks & acts.environments]
    if words and typed:  # "the login branch", for a branch whose name has no such word
        certain = subject.loss and target.resolved and not order.plural and not act.opaque and not _is_id(target)
        return Fit.OTHER if certain and found != Fit.NAMED else max(found, Fit.UNSURE) if found else found
    if found != Fit.UNSURE or not typed or not act.unnamed:
        return found
    some = order.plural and bool(order.phrase.qualified or around or any(_narrows(term) for term in phrase.direct))
    several = not order.plural and (len(subject.targets) > 1 or bool(siblings(order.message.earlier, subject, target)))
    return Fit.UNSURE if subject.loss and (some or several or not target.resolved) else Fit.OPEN


def fit_untargeted(order: Order, subject: Subject) -> Fit:
    """The command names no target: `prisma migrate reset`, `terraform destroy`."""
    if subject.loss and (order.in_code or _modifies(order)):
        return Fit.UNSURE if any(term.name for term in order.content) else Fit.UNRELATED  # "the database call"
    said = [term for term in order.object if is_content(term) and not term.marks]
    whole = subject.act.wholes or subject.act.nouns
    particular = [term for term in order.content if term.nouns and not (term.nouns & whole or term.marks)]
    if subject.loss and any(term.key not in subject.words for term in particular):
        # One table is not the database, nor one bucket the stack.
        some = order.direct_nouns & subject.act.nouns and "everything" not in order.marks
        return Fit.OTHER if some else Fit.UNSURE
    if any(subject.words.intersection(pieces(term.text)) for term in said):
        return Fit.OPEN
    if not order.direct_nouns & whole:
        return Fit.UNSURE if order.points_back else Fit.UNRELATED
    vague = any(term.name for term in order.content)
    return Fit.OPEN if subject.act.unnamed and not (subject.loss and vague) else Fit.UNSURE


def _named(order: Order, subject: Subject, target: Target) -> Fit:
    """The object holds the target's name, but "the orders page" and "the test orders" are not the table orders."""
    own = set(pieces(target.name))
    item = next((item for item in order.items if any(subject.is_named(term, target) for term in item)), order.content)
    others = [term for term in item if not term.name and singular(term.key) not in own | subject.words]
    head = item[-1] if item and item[-1] in others else None
    if head and head.nouns and not head.nouns & subject.act.nouns and subject.act.target == "named":
        return Fit.OTHER
    if head and may_name(head) and subject.act.target == "named":
        return Fit.UNSURE  # "the auth thingy" may be the service auth, or a part of its code
    plain = not any(term.name for term in item)
    narrowing = [
        term for term in others if not term.nouns & subject.act.nouns and not term.marks & subject.environments
    ]
    if plain and is_a_row(order, subject, target):
        return Fit.OTHER
    if plain and narrowing and subject.effect.kind.startswith("db."):
        return Fit.OTHER if not any(term.nouns & subject.act.nouns for term in others) else Fit.UNSURE
    return Fit.UNSURE if order.in_code else Fit.NAMED


def names_type(order: Order, subject: Subject) -> bool:
    """Whether the object is a thing of the kind that is acted on: "the branch", "that bucket"."""
    nouns = order.nouns if subject.act.target == "loose" else order.direct_nouns
    if not nouns & subject.act.nouns:
        return False
    known = subject.nouns - _BROAD_NOUNS
    if not subject.effect.kind.startswith("resource.") or not subject.nouns - {"feature"}:
        return True
    terms = order.phrase.before if order.points_back else order.object
    return any(term.key in subject.words or term.nouns & known for term in terms if term.nouns)


def _modifies(order: Order) -> bool:
    """Whether the object's noun only qualifies a word after it."""
    content = order.content
    return len(content) > 1 and bool(content[-2].nouns) and not (content[-1].nouns or content[-1].marks)


def _is_the_place(order: Order, subject: Subject, direct: list[Term], typed: bool) -> bool:
    """The "deployment for api" is api, and "the files in s3://a/b/" are that prefix. Pods are not their namespace."""
    if not direct or any(term.key in subject.action_words for term in direct):
        return True
    if order.direct_nouns & {"file", "resource", "data", "ci"} and any("://" in name for name in subject.key()):
        narrowed = order.phrase.qualified or any(map(_narrows, direct))
        return not any(term.name for term in direct) and (not narrowed or "address" in order.phrase.after)
    if "everything" in order.marks and not order.phrase.rest and all("rows" in term.hints for term in direct):
        return _is_inside(order)
    return typed and not order.plural and "data" not in order.direct_nouns and not _is_inside(order)


def _in_another_bucket(order: Order, target: Target) -> bool:
    bucket = target.name.split("/")[2]
    names = [term.text for term in order.phrase.place if term.name and "/" not in term.text]
    return bucket not in names and any(alike(name, bucket) for name in names)


def _is_inside(order: Order) -> bool:
    return "within" in order.phrase.after


def _spells(direct: list[Term], subject: Subject, target: Target) -> bool:
    """Whether the object is the target's name, also with spaces for its dashes."""
    if any(subject.is_named(term, target) for term in direct):
        return (
            len(direct) > 1
            or direct[0].name
            or not direct[0].nouns & subject.act.nouns
            or direct[0].text == target.name
        )
    own = set(pieces(target.name))
    said = {piece for term in direct for piece in pieces(term.text)}
    whole_names = all(term.text in target.name.split() for term in direct if term.name)
    return len(own) > 1 and own <= said and whole_names and not _is_id(target)


def _describes(term: Term, subject: Subject, target: Target) -> bool:
    if term.name or term.marks & _NO_NAME or "remote" in term.nouns:
        return False
    if term.key in pieces(target.name):
        return "qualifier" not in term.roles
    if "particular" in term.roles and subject.loss and not subject.act.opaque:
        return term.key not in subject.action_words
    return not ("qualifier" in term.roles or term.nouns & subject.act.nouns or term.key in subject.action_words)


def _narrows(term: Term) -> bool:
    return "qualifier" in term.roles or "agents-own" in term.marks or "speakers-own" in term.hints


def _is_id(target: Target) -> bool:
    return sum(letter.isdigit() for letter in target.name) * 2 >= len(target.name)


def _process(order: Order, target: Target, typed: bool, names: list[Term], around: list[Term]) -> Fit:
    """The user names a server or a port, and the agent finds its process."""
    port = any("port" in term.hints or term.text.startswith(":") for term in order.object)
    numbered = any(term.text.isdigit() for term in (*names, *around))
    port |= target.name.startswith("port:") and not any("pid" in term.hints for term in order.content)
    if numbered and target.resolved and port == target.name.startswith("port:"):
        return Fit.OTHER
    return Fit.OPEN if typed or names or port or order.points_back else Fit.UNSURE


def _loosely(order: Order, subject: Subject, target: Target, typed: bool, particular: bool) -> Fit:
    if (order.points_back or (typed and not order.message.proposed)) and referent(order, subject, target) == Fit.NAMED:
        return Fit.NAMED
    if subject.loss and particular and typed and target.resolved and not order.plural:
        return Fit.UNSURE
    said = order.object if subject.loss else order.object + order.phrase.rest
    # "Fix the npm install script" names the command, and no package or secret. "Install it with npm" asks for it.
    only_targets = subject.act.anywhere and order.phrase.verb.key not in subject.action_words
    words = subject.words - subject.action_words if only_targets else subject.words
    if any(term.key in words for term in said if is_content(term)):
        return Fit.OPEN
    if typed and subject.act.unnamed and not (subject.loss and particular):
        return Fit.OPEN
    return Fit.UNSURE if typed else Fit.UNRELATED


def _described(acts: Acts, order: Order, subject: Subject, target: Target, words: list[Term], shared: set[str]) -> Fit:
    """As in "the test database" for app_test. Each word must be there, and nothing that marks a sibling."""
    own = pieces(target.name)
    said = (
        {term.key for term in order.message.terms[:400]} | shared | ({"prod"} if "production" in order.marks else set())
    )
    strangers = [term for term in words if term.key not in subject.words and not term.marks & subject.environments]
    if not subject.loss and not subject.act.exact:
        return Fit.NAMED
    if is_a_row(order, subject, target, narrowed=bool(strangers)):
        return Fit.OTHER
    if acts.variants.intersection(own) - said or names_only_a_sibling(order.message.named, subject):
        return Fit.OTHER
    if any(not term.nouns or term.nouns & subject.act.nouns for term in strangers):
        return Fit.UNSURE
    last = max(at for at, piece in enumerate(own) if piece in shared)
    extra = [piece for piece in own[last + 1 :] if piece not in said and piece not in subject.action_words]
    return Fit.UNSURE if extra and not order.plural and subject.act.target != "loose" else Fit.NAMED
