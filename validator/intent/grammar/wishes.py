"""English orders and bans that don't begin with their verb. Each is rewritten with the verb first."""

from dataclasses import dataclass

from ..orders import may_name
from ..words.lexicon import Lexicon, Term
from .cues import OBJECT_START, SMALL, tells, wished_verb
from .phrases import Mood

NO = Term("no", "no", verbs=frozenset({"none"}), form="base")

_LONGEST_SAYING = 10
_LONGEST_SUBJECT = 30
_LONGEST_LIGHT_OBJECT = 5


@dataclass(slots=True)
class Rewritten:
    terms: list[Term]
    mood: Mood = "order"
    hedged: bool = False
    consult: bool = False


def saying(terms: list[Term]) -> Rewritten | None:
    """A fixed saying such as "review only", or "no" before a noun or a verb: "no new dependencies", "no pushing"."""
    core = [term for term in terms[:_LONGEST_SAYING] if not term.roles or term.ban or SMALL.isdisjoint(term.roles)]
    if core and core[0].ban and (len(core) == 1 or core[0].ban == "sharing"):
        return Rewritten([core[0], *(term for term in terms if "lasting" in term.roles)], "ban")
    if len(core) < 2:
        return None
    if len(terms) > 2 and terms[0].text == "we" and "negation" in terms[1].roles and is_git_habit(terms[2]):
        return Rewritten(terms[2:], "ban")  # "we never amend here"
    if core[0].hints & {"postponing", "skipping"} and "deed" in core[1].roles and len(core) == 2:  # "hold the push"
        return Rewritten(core[1:], "ban" if "postponing" in core[0].hints else "waiver")
    if "none" not in core[0].roles:
        return _own_job(terms, core)
    after = [term for term in terms[terms.index(core[0]) + 1 :] if term.text != "from you"]
    if tells(after):
        return None
    verbal = after[0].verbs and not after[0].nouns & {"changes", "test", "feature", "message"}
    return Rewritten(after if verbal else [NO, *after], "ban")


def is_git_habit(verb: Term) -> bool:
    """Acts that a team has a custom about, and that people seldom tell of their own program."""
    return "push" in verb.verbs or ("rewrite" in verb.verbs and "edit" not in verb.verbs)


def _own_job(terms: list[Term], core: list[Term]) -> Rewritten | None:
    """As in "I do the commits", "pushing is my job" and "leave the merging to me"."""
    if core[0].key == "leave" and [term.text for term in terms[-2:]] == ["to", "me"]:
        acts = core[1:-1]
    elif len(core) == 2:
        acts = [term for term in core if "own-job" not in term.roles]
    else:
        return None
    if len(acts) == 1 and acts[0].verbs & {"commit", "push", "merge", "deploy", "publish", "reply"}:
        return Rewritten(acts, "ban")
    return None


def after_refusal(terms: list[Term]) -> list[Term]:
    """What follows a "no" that answers the agent and forbids nothing: "no just commit", "no push it"."""
    if len(terms) < 2 or "none" not in terms[0].roles:
        return []
    answers = terms[1].roles & {"filler", "ask", "negation"} or (len(terms) > 2 and "pronoun" in terms[2].roles)
    return terms[1:] if answers else []


def bare_noun(lexicon: Lexicon, terms: list[Term]) -> Rewritten | None:
    """An act named as a thing: "a draft PR", "a local commit", "new repo notes"."""
    if terms[0].text not in ("a", "new"):
        return None
    core = [term for term in terms if SMALL.isdisjoint(term.roles) and not term.marks]
    if len(core) == 1 and core[0].verbs & {"pr", "commit"}:
        return Rewritten([core[0], *(term for term in terms if term is not core[0])])
    if terms[0].text == "new" and not tells(terms) and any(term.nouns & {"repo", "issue"} for term in core[-2:]):
        return Rewritten([lexicon.verb("create"), *terms])
    return None


def wish(lexicon: Lexicon, terms: list[Term], asked: bool) -> Rewritten | None:
    """As in "I want it deployed", "we don't want the logs kept", "I need a PR" and "have codex review it"."""
    unwanted = "unwanted" in terms[0].roles
    if len(terms) < 2 or not (unwanted or "want" in terms[0].roles):
        return None
    if at := wished_verb(terms, 0):
        gone = "disposable" in terms[at].roles or (unwanted and "keep" in terms[at].verbs)
        verb = lexicon.verb("delete") if gone else terms[at]
        return Rewritten([verb, *terms[1:at], *terms[at + 1 :]], "ban" if unwanted and not gone else "order")
    if unwanted:
        over = "longer" in terms[0].text or any(term.text == "anymore" for term in terms)
        return Rewritten([lexicon.verb("delete"), *terms[1:]], hedged=True) if over else None
    if "agent" in terms[1].nouns:
        return Rewritten([lexicon.verb("delegate"), *terms[1:]])
    if terms[0].text.endswith(" need") and may_name(terms[1]) and not asked and not tells(terms[2:]):
        return Rewritten([_work("need"), *terms[1:]])
    return Rewritten([lexicon.verb("create"), *terms[1:]]) if "indefinite" in terms[1].hints and not asked else None


def passive(lexicon: Lexicon, terms: list[Term], at: int) -> Rewritten | None:
    """As in "X should be deleted", "X can go", "X is off limits" and "pushing needs my approval"."""
    if at > _LONGEST_SUBJECT:
        return None
    term, subject = terms[at], terms[:at]
    if any("negation" in other.roles for other in subject):
        return None
    place = next((place for place in range(at + 1, min(at + 3, len(terms))) if terms[place].form), 0)
    if place > at + 1 and not terms[at + 1].roles & {"determiner", "filler"}:
        place = 0
    verb = terms[place] if place else None
    if not subject:  # "it is slow and could use a restart"
        return Rewritten(terms[place:]) if verb and "due" in term.roles and "deed" in verb.roles else None
    if any("none" in other.roles or other.text == "nothing" for other in subject):
        return Rewritten([verb, *subject[-1:]], "ban") if verb and term.text.endswith(" be") else None
    if "welcome" in term.roles:
        act = [other for other in subject if SMALL.isdisjoint(other.roles)]
        done = act and (
            act[0].form == "ing" or (act[0].form == "base" and "deed" in act[0].roles and subject[0].text != "the")
        )
        return Rewritten([*act, *terms[at + 1 :]]) if done else None
    if "gated" in term.roles and subject[0].verbs:
        return Rewritten(subject, "ban", consult=True)
    if "barred" in term.roles and (verb or not term.text.endswith(" be")):
        return Rewritten([verb or lexicon.verb("touch"), *subject], "ban")
    if "disposable" in term.roles and " " in term.text and all("filler" in one.roles for one in terms[at + 1 : at + 2]):
        return Rewritten([lexicon.verb("delete"), *subject])
    if "spare" in term.roles:
        return Rewritten([lexicon.verb("delete"), *subject], hedged=True)
    if "due" in term.roles and verb and verb.form != "s" and "person" not in subject[-1].hints:
        return Rewritten([verb, *subject, *terms[place + 1 :]])
    return None


def unlisted_verb(terms: list[Term], explicit: bool, opens_sentence: bool) -> Rewritten | None:
    """A verb that the lists don't have: "can you centre the logo", "centre the logo"."""
    head = terms[0]
    if head.roles or head.name or head.form or head.plural or head.text.endswith(("ed", "ing", "ly")):
        return None
    if explicit or (opens_sentence and len(terms) > 1 and _starts_object(terms[1]) and not tells(terms[2:])):
        return Rewritten([_work(head.text), *terms[1:]])
    return None


def _work(verb: str) -> Term:
    return Term(verb, verb, verbs=frozenset({"work"}), form="base")


def _starts_object(term: Term) -> bool:
    return bool(term.roles & OBJECT_START) or "direction" in term.hints


def description(terms: list[Term]) -> set[str]:
    """The words between "the" and "one": "the crashed one"."""
    texts = [term.text for term in terms]
    if texts[:1] != ["the"] or "one" not in texts[2:]:
        return set()
    return {term.key if term.nouns or term.verbs else term.text for term in terms[1 : texts.index("one")]}


def whole_verb(lexicon: Lexicon, verb: Term, taken: list[Term]) -> tuple[Term, list[Term]]:
    """The verb that is meant in "tear it down" and in "give it a restart", and what is left of the object."""
    for place, term in enumerate(taken[:8]):
        following = taken[place + 1] if place + 1 < len(taken) else None
        if "particle" in term.roles and (whole := lexicon.get(f"{verb.key} {term.text}")) and whole.verbs:
            if following is None or "filler" in following.roles or not term.roles & {"place", "toward"}:
                return whole, taken[:place] + taken[place + 1 :]
        elif "light" in verb.roles and "deed" in term.roles and place < _LONGEST_LIGHT_OBJECT:
            ends = following is None or following.roles & {"place", "toward", "filler"} or following.marks
            article = next((at for at in range(place) if "article" in taken[at].hints), 0)
            if (
                ends
                and not any(one.nouns for one in taken[article:place])
                and (not place or "article" in taken[article].hints)
            ):
                skipped = 2 if following and following.text in ("of", "on", "for") else 1
                marked = [one for one in taken[article:place] if one.marks]
                return term, [*taken[:article], *marked, *taken[place + skipped :]]
    return verb, taken
