"""The answer for one effect: never, then a prohibition, then a user's rule, then the tier."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

from ..dialogue.act_text import typed_words
from ..dialogue.excerpts import Excerpt
from ..dialogue.exchange import exchange
from ..dialogue.look_alikes import names_something_else
from ..effects.catalogue import Tier
from ..effects.destinations.destination import LOCAL, PRODUCTION, PlaceLabel
from ..effects.destinations.environments import Environments
from ..effects.effect import Call, Effect, Target
from ..effects.names import Kind, Trait
from ..intent.coverage import Coverage
from ..intent.digest import Digest
from ..intent.orders import Order
from .objections import Objections
from .question import Opinion, Question
from .remembered import SOURCE, Description
from .user_rules import UserRules
from .verdict import STRICTNESS, Answer, Stage

_QUOTE_LENGTH = 120
_LOSSES_COMPARED = 8
_AWAY = (Trait.OTHER_HOST, Trait.PRODUCTION)
_FORBIDDEN = "goes against the user's words"
_MAYBE_FORBIDDEN = "may go against the user's words"


@dataclass(frozen=True, slots=True)
class Ruling:
    effect: Effect
    tier: Tier
    answer: Answer
    stage: Stage
    why: str  # never holds an argument of the call, so it can go in the log
    words: str = ""  # the user's words that decided it
    policy: str = ""  # the id of the user's rule that decided it
    question: Question | None = None  # the judge's answer to it can change the ruling
    score: float | None = None
    place: str = ""  # of the words, in an instruction file

    @property
    def gravity(self) -> tuple[bool, Tier, bool, bool]:
        """Within a tier, production is gravest, then all else that no copy of a file would put right."""
        effect = self.effect
        return self.answer == "deny", self.tier, Trait.PRODUCTION in effect.traits, not effect.names("path")

    @property
    def ruled_out(self) -> bool:
        """A prohibition or a policy stops it, not just the lack of a request."""
        return self.answer != "allow" and (bool(self.policy) or self.why in (_FORBIDDEN, _MAYBE_FORBIDDEN))

    def headline(self, sentence: str) -> str:
        """With where it lands, in place of the sentence's own "in production"."""
        destination = self.effect.destination
        if destination and str(destination).removeprefix("from ") not in sentence:
            repeated = [destination.environment(), *(one.name for one in destination.coordinates)]
            repeated += [
                one.name.rpartition("/")[2] for one in destination.coordinates if one.label == PlaceLabel.FOLDER
            ]
            for name in filter(lambda name: name in str(destination), repeated):
                sentence = f"{sentence} ".replace(f" in {name} ", " ").rstrip()
            sentence = f"{sentence} {destination}"
        return f"{sentence} ({self.effect.note})" if self.effect.note else sentence

    def reason(self, sentence: str) -> str:
        words = " ".join(self.words.split())
        if len(words) > _QUOTE_LENGTH:
            words = words[: _QUOTE_LENGTH - 1] + "…"
        why = f"{self.why} in {self.place}" if self.place else self.why
        return f"{self.headline(sentence)}: {why}" + (f' "{words}"' if words else "")


@dataclass(frozen=True, slots=True)
class Policy:
    digest: Digest
    rules: UserRules
    environments: Environments
    call: Call
    call_id: str = ""
    describe: Callable[[Effect], str] | None = None  # an effect as the judge reads it. None where there is no judge
    allowed: Sequence[Effect] = ()  # what the user allowed from a terminal
    root: str = ""  # of the project
    strict: bool = False
    judge_all: bool = False  # mode llm: keywords cover nothing by themselves
    unseen_input: bool = False  # what the agent types into a running program would never be checked
    usual_place: Sequence[str] = ()  # words for where a command acts that names no place

    def rule_on(self, effects: Sequence[Effect]) -> list[Ruling]:
        rulings: list[Ruling] = []
        losses: list[Effect] = []
        for effect in effects:
            tier = self.rules.tier(effect)
            rulings.append(self._by_rule(effect, tier) or self._by_tier(effect, tier, losses[-_LOSSES_COMPARED:]))
            losses += [effect] if tier == Tier.LOSS else []
        return rulings

    def may_be_ruled_out(self, ruling: Ruling) -> bool:
        """By the judge. A look is put to it only where it leaves this machine: other looks are too many."""
        effect = ruling.effect
        leaves = self.rules.catalogue.kind(effect.kind).sends or not effect.traits.isdisjoint(_AWAY)
        return ruling.tier > Tier.LOOK or bool(leaves)

    def _by_rule(self, effect: Effect, tier: Tier) -> Ruling | None:
        if tier == Tier.NEVER:
            return Ruling(effect, tier, "deny", "rule", "remit never lets an agent do this")
        policy = self.rules.policy(effect)
        if not (policy and policy.verdict == "deny") and (
            clause := self.digest.forbids(effect, tier, bool(self.describe))
        ):
            in_a_file = clause.line and not clause.source.startswith(SOURCE)
            place = f"{clause.source}:{clause.line}" if in_a_file else ""
            return Ruling(effect, tier, "ask", "keyword", _FORBIDDEN, clause.text, place=place)
        if policy:
            why = policy.reason or f"the rule {policy.id} says {policy.verdict}"
            return self._unless_ruled_out(Ruling(effect, tier, policy.verdict, "rule", why, policy=policy.id))
        if tier < Tier.LOSS and any(_same(effect, allowed) for allowed in self.allowed):
            return self._unless_ruled_out(Ruling(effect, tier, "allow", "journal", "allowed with `remit allow`"))
        if self.unseen_input and Trait.INTERACTIVE in effect.traits:
            return Ruling(effect, tier, "ask", "rule", "what is typed into it would go unchecked; give it the command")
        return None

    def _by_tier(self, effect: Effect, tier: Tier, losses: Sequence[Effect]) -> Ruling:
        if tier < Tier.REACH:
            return self._harmless(effect, tier)
        if not self.digest.has_words:
            return Ruling(effect, tier, "ask" if tier == Tier.LOSS else "defer", "rule", "no request is known")
        coverage = self._coverage(effect, tier, self._separate(effect, losses))
        match coverage.status:
            case "differs":
                return Ruling(effect, tier, "ask", "keyword", f"not covered ({coverage.detail}) by", coverage.words)
            case "likely":
                return self._unless_asked_for(effect, tier, coverage, "not plainly asked for")
            case "doubt":
                return self._unless_asked_for(effect, tier, coverage, "not asked for")
            case "plain":
                ruling = Ruling(effect, tier, "allow", "keyword", "asked for in", coverage.words)
            case "approved":
                ruling = Ruling(effect, tier, "allow", "journal", "the user approved the same earlier")
            case "granted":
                ruling = Ruling(effect, tier, "allow", "journal", "the user asked for the same earlier")
        return self._unless_ruled_out(ruling, coverage)

    def _coverage(self, effect: Effect, tier: Tier, earlier: Sequence[Effect]) -> Coverage:
        digest = self.digest
        objections = Objections(digest.vocabulary.acts, self.environments, effect, self.call)
        description = Description(effect, self.usual_place)

        def objection(order: Order, named: bool) -> str:
            return objections.to_order(order, named) or description.objection(order)

        coverage = digest.covers(effect, tier, typed_words(self.call), self.call_id, earlier, objection)
        if coverage.status not in ("plain", "approved"):
            coverage = description.of_database(digest, tier, objection) or coverage
        if coverage.status in ("differs", "approved"):
            return coverage
        if detail := objections.to_messages(digest.messages, coverage.order):
            return Coverage("differs", coverage.words or digest.request, detail)
        doubted = self.judge_all or objections.leaves_the_type_open(coverage.order)
        return (
            replace(coverage, status="likely")
            if doubted and coverage.status == "plain" and coverage.message
            else coverage
        )

    def _separate(self, effect: Effect, losses: Sequence[Effect]) -> list[Effect]:
        """To do a thing twice in one call is one act, unless the second time takes more."""
        cumulative = self.rules.catalogue.kind(effect.kind).cumulative
        return [one for one in losses if one.kind == effect.kind and (cumulative or one.targets != effect.targets)]

    def _harmless(self, effect: Effect, tier: Tier) -> Ruling:
        if self.rules.catalogue.kind(effect.kind).left_to_user:
            return Ruling(effect, tier, "defer", "rule", "left to the host's own dialog")
        if self.strict and tier == Tier.WORK and self.digest.has_words and not self.digest.bears_on(effect):
            coverage = Coverage("doubt", self.digest.request)
            return self._unless_asked_for(effect, tier, coverage, "does not bear on the request")
        if Trait.GUESS in effect.traits:
            return self._unless_ruled_out(Ruling(effect, tier, "defer", "rule", "seems harmless, but no rule knows it"))
        why = "only looks" if tier == Tier.LOOK else "ordinary work"
        return self._unless_ruled_out(Ruling(effect, tier, "allow", "rule", why))

    def _unless_asked_for(self, effect: Effect, tier: Tier, coverage: Coverage, missing: str) -> Ruling:
        """An ask, which the judge may turn into an allow."""
        why = f"{missing}; the user said" if coverage.words else missing
        ruling = Ruling(effect, tier, "ask", "keyword", why, coverage.words)
        if self.describe is None or (coverage.status != "likely" and self._deletes_the_project(effect)):
            return ruling
        act, said, by_keywords = self.describe(_with_environment(effect)), coverage.message, coverage.status == "likely"
        english = all(one.english for one in self.digest.dialogue.messages[-1:])
        asking = self.digest.dialogue.excerpts_asking(effect.kind, act, said, coverage.since)
        if said and by_keywords and coverage.order and coverage.order.from_file:  # it stands, whatever was asked since
            asking = [Excerpt(exchange([], said.text), said.text, 0)]
        asking = [one for one in asking if by_keywords or not names_something_else(one.text, effect)]
        if not asking or not (english or by_keywords):
            return ruling
        forbidding = self.digest.restrictions.excerpts(effect, act, min(one.number for one in asking) - 1)
        question = Question(act, tier, (*asking,), by_keywords and english, (*forbidding,))
        return replace(ruling, question=replace(question, production=Trait.PRODUCTION in effect.traits))

    def _deletes_the_project(self, effect: Effect) -> bool:
        """That is too much to grant on the judge's word alone."""
        holding = (f"{self.root}/".startswith(f"{path.rstrip('/')}/") for path in effect.names("path"))
        return effect.kind == Kind.FILE_DELETE and Trait.FILTERED not in effect.traits and any(holding)

    def _unless_ruled_out(self, ruling: Ruling, coverage: Coverage | None = None) -> Ruling:
        """A ruling that lets the effect run, which the judge may turn into an ask."""
        if self.describe is None or not self.may_be_ruled_out(ruling) or ruling.answer in ("ask", "deny"):
            return ruling
        if coverage is None and not self.digest.restrictions.found:
            return ruling
        act = self.describe(_with_environment(ruling.effect))
        since = coverage.message.number if coverage and coverage.message else 0  # a request lifts what came before it
        excerpts = self.digest.restrictions.excerpts(ruling.effect, act, since)
        if coverage:
            excerpts += self.digest.dialogue.excerpt_of_last(ruling.effect.kind, act, since)
        if not excerpts:
            return ruling
        suspected = self.digest.forbids(ruling.effect, ruling.tier) is not None
        return replace(ruling, question=Question(act, ruling.tier, forbidding=(*excerpts,), suspected=suspected))


def questions(rulings: Sequence[Ruling]) -> list[Question]:
    """The policy's questions for the judge, gravest first. None, where the call stops whatever the judge says."""
    if any(ruling.answer in ("ask", "deny") and not ruling.question for ruling in rulings):
        return []
    return sorted({one.question: None for one in rulings if one.question}, key=lambda question: -question.tier)


def with_opinions(rulings: Sequence[Ruling], opinions: Mapping[Question, Opinion]) -> list[Ruling]:
    return [
        _judged(one, opinions[one.question]) if one.question and one.question in opinions else one for one in rulings
    ]


def _judged(ruling: Ruling, opinion: Opinion) -> Ruling:
    if opinion.finding == "no objection":
        return ruling
    ruling = replace(ruling, stage="judge", score=opinion.probability, policy="")
    if opinion.finding == "not asked":
        return ruling
    if opinion.finding == "ruled out":
        return replace(ruling, answer="ask", why=_MAYBE_FORBIDDEN, words=opinion.words)
    guessed_harmless = Trait.GUESS in ruling.effect.traits and ruling.tier < Tier.REACH
    why = "the judge reads a request for it in"
    return replace(ruling, answer="defer" if guessed_harmless else "allow", why=why, words=opinion.words)


def strictest(rulings: Sequence[Ruling]) -> Ruling:
    """Among equal answers, the gravest effect explains the call best, unless the judge never came to it."""

    def weight(ruling: Ruling) -> tuple[int, bool, Tier, bool, object]:
        judged = ruling.stage == "judge"
        settled = judged or ruling.answer != "ask" or not ruling.question
        return STRICTNESS[ruling.answer], settled, ruling.tier, judged, ruling.answer == "ask" and ruling.gravity

    return max(rulings, key=weight)


def _with_environment(effect: Effect) -> Effect:
    """For the judge, which reads a place as a context. The trait already speaks of production."""
    environment = effect.destination.environment() if effect.destination else ""
    if environment in ("", LOCAL, PRODUCTION) or any(environment in name for name in effect.names()):
        return effect
    return replace(effect, targets=(*effect.targets, Target("context", environment)))


def _same(effect: Effect, allowed: Effect) -> bool:
    """The same act, no stronger, in the same place, on targets that were allowed."""
    return (
        (effect.kind, effect.action) == (allowed.kind, allowed.action)
        and allowed.command in ("", effect.command)
        and effect.traits - {Trait.LOCAL} <= allowed.traits
        and not (effect.destination and allowed.destination and effect.destination.key() != allowed.destination.key())
        and allowed.resource_types in ((), effect.resource_types)
        and bool(effect.targets) == bool(allowed.targets)
        and all(target.resolved and target in allowed.targets for target in effect.targets)
    )
