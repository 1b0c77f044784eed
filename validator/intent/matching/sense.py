"""Whether an order that has an act's verb is about the code: "remove the auth middleware" deletes no service."""

from itertools import pairwise

from ..names import looks_like_path, names_thing
from ..orders import Order, is_content
from ..words.acts import Acts
from ..words.lexicon import Term
from .subject import Subject


def is_about_code(acts: Acts, order: Order, subject: Subject) -> bool:
    act, phrase = subject.act, order.phrase
    if phrase.by_program and act.homonyms:
        return True
    if order.verbs.isdisjoint(act.homonyms) or phrase.command:
        return False
    source = [term for term in phrase.after.get("source", ()) if not term.name]
    if "stop" in order.verbs and source and source[0].text.endswith("ing") and not source[0].marks:
        return True  # "stop nginx from caching it"
    if _says_where(order, subject):
        return False
    if told := _before_clause(phrase.direct):
        return _is_code(acts, order, subject, told)
    heads = [item[-1] for item in order.items if item]
    of_code = bool(heads) and all(_is_code(acts, order, subject, head) for head in heads)
    return of_code or _is_in_text(acts, order, subject)


def _before_clause(direct: list[Term]) -> Term | None:
    """The "issue" of "an issue saying the menu is broken". What follows it is no part of the object."""
    for noun, after in pairwise(direct):
        if noun.nouns and not after.nouns and ("determiner" in after.roles or after.text.endswith("ing")):
            return noun
    return None


def _says_where(order: Order, subject: Subject) -> bool:
    """As in "in notion" and "on staging", but not "for stripe" or "in this PR"."""
    phrase, around = order.phrase, order.around
    if not around or "pr" in around[-1].nouns or (around[-1] in phrase.toward and "address" in phrase.after):
        return False
    last = around[-1]
    return subject.is_place(last) or last.key in subject.action_words or bool(last.marks & subject.environments)


def _is_code(acts: Acts, order: Order, subject: Subject, head: Term) -> bool:
    if head.name:
        named = any(names_thing(head.text, target.name) or target.type == "path" for target in subject.targets)
        return not named and _is_path(acts, head) and not _stores_files(subject)
    if head.key in (subject.action_words if order.verbs & {"delete", "create"} else subject.words):
        return False  # "restart the api"
    if "patch" in head.nouns:
        return not order.verbs.isdisjoint(("apply", "rollback"))
    if head.nouns & (subject.act.nouns - acts.code_nouns):
        return False
    either = not subject.loss or subject.act.opaque or _stores_files(subject)  # "kill the tests", "upload the docs"
    return bool(head.nouns & ({"part"} if either else acts.code_nouns))


def _is_in_text(acts: Acts, order: Order, subject: Subject) -> bool:
    """As in "remove alice from CODEOWNERS". But "the branches in stale.txt" are only listed there."""
    after = order.phrase.after
    removes = "delete" in order.verbs and "source" in after
    place = [term for term in after.get("within", ()) if is_content(term)]
    selects = order.plural or bool(order.phrase.toward) or "source" in after
    if not place or _stores_files(subject) or (selects and not removes):
        return False
    last = place[-1]
    if any(subject.is_named(last, target) for target in subject.effect.targets):
        return False
    return _is_path(acts, last) or bool(last.nouns & (acts.code_nouns | acts.text_nouns) - {"test", "feature"})


def _is_path(acts: Acts, term: Term) -> bool:
    """Of a file or of sources. Other names with a slash are branches and repositories."""
    if not (term.name and looks_like_path(term.text)):
        return "file-name" in term.hints
    return "." in term.text.rpartition("/")[2] or term.text.partition("/")[0] in acts.source_folders


def _stores_files(subject: Subject) -> bool:
    """A bucket's objects and a drive's documents go by the same words as the project's."""
    in_bucket = any("/" in target.name.partition("://")[2].strip("/") for target in subject.targets)
    return in_bucket or bool(subject.nouns & {"file", "folder", "docs"})
