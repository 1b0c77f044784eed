"""Puts the policy's questions to the judge. The user's model may grant, and the bundled one reads prohibitions."""

import threading
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from .config.setup import act_texts
from .conversation.context import Context
from .dialogue.excerpts import Excerpt, Utterance
from .dialogue.exchange import exchange
from .dialogue.restrictions import screening_texts
from .dialogue.spoken import plain
from .effects.catalogue import Tier
from .effects.effect import Effect
from .events import Consultation
from .intent.digest import Digest
from .intent.entries import Entry
from .judge import bars
from .judge.choose import ChosenModel
from .judge.host import HostJudge
from .judge.memory import CachingScorer
from .judge.scorer import JudgeError
from .policy.question import Opinion, Question

_BACKGROUND_SECONDS = 60.0


@dataclass(frozen=True)
class Answers:
    opinions: Mapping[Question, Opinion]
    cached: bool  # every score was a kept one


class Judges:
    """The models of one service. Safe across threads."""

    def __init__(self, state: Path) -> None:
        self._state = state
        self._bundled = CachingScorer(ChosenModel.of({}).scorer())
        self._other: tuple[ChosenModel, CachingScorer] | None = None
        self._lock = threading.Lock()

    def read_ahead(self, context: Context) -> None:
        """Load the models and read new messages in the background, while the agent thinks."""
        chosen = ChosenModel.of(context.settings.model)
        with suppress(JudgeError):  # the first question will name the cause
            if chosen.bars(self._state):
                self._model(chosen).scorer.warm()
        threading.Thread(
            target=self._screen_quietly, args=[context.conversation.digest.restrictions.unscreened()], daemon=True
        ).start()

    def screen(self, digest: Digest, deadline: float) -> Iterator[Entry]:
        """For each new message, which parts of it restrict anything. Raises JudgeError."""
        for message in digest.restrictions.unscreened():
            yield Entry("screened", "\n".join(self._restricting_parts(message, deadline)), str(message.number))

    def vet(self, digest: Digest, effects: Sequence[Effect], deadline: float) -> Iterator[Entry]:
        """For each half-read rule of a file that the effects meet, whether it holds. Raises JudgeError."""
        for words, act in digest.doubts(effects):
            odds = self._bundled.score(exchange([], plain(words)), plain(act), deadline)
            yield Entry("vetted", words, act, odds.ruled_out >= bars.RULING_OUT[Tier.WORK])

    def answer(self, context: Context, questions: Sequence[Question], deadline: float) -> Answers | Consultation:
        """It ends at the first opinion that stops the call. Raises JudgeError."""
        models = {self._bundled, self._model(ChosenModel.of(context.settings.model))}
        opinions, scored = {}, sum(model.scored for model in models)
        for question in questions:
            opinion = self._is_asked_for(context, question, deadline) if question.asking else None
            if isinstance(opinion, Consultation):
                return opinion
            if opinion is None or not opinion.stops:
                opinion = self._objection(question, deadline) or opinion or Opinion("no objection", 0.0)
            opinions[question] = opinion
            if opinion.stops:
                break
        return Answers(opinions, bool(opinions) and scored == sum(model.scored for model in models))

    def close(self) -> None:
        with self._lock:
            self._bundled.scorer.close()
            if self._other:
                self._other[1].scorer.close()

    def _is_asked_for(self, context: Context, question: Question, deadline: float) -> Opinion | Consultation:
        settings, consulted = context.settings, context.origin.consulted
        if settings.judge != "local" and consulted is not None:
            return HostJudge({} if settings.judge == "host" else settings.judge, consulted).is_asked_for(question)
        chosen = ChosenModel.of(settings.model)
        bar = chosen.bar(self._state, question.tier, by_keywords=question.by_keywords)
        if bar is None:
            return Opinion("not asked", 0.0)
        if question.production and not question.by_keywords:
            bar = max(bar, bars.IN_PRODUCTION)
        best = 0.0
        for excerpt in question.asking:
            odds = self._model(chosen).score(excerpt.text, question.act, deadline, settings.cache_ttl_ms / 1000)
            if odds.asked - (bars.OBJECTION_WEIGHT * odds.ruled_out if question.by_keywords else 0) >= bar:
                return Opinion("asked", odds.asked, excerpt.words)
            best = max(best, odds.asked)
        return Opinion("not asked", best)

    def _objection(self, question: Question, deadline: float) -> Opinion | None:
        bar = bars.SUSPECTING if question.suspected else bars.RULING_OUT[question.tier]
        for excerpt in question.forbidding:
            if self._is_beside_the_point(excerpt, question, deadline):
                continue
            if (ruled_out := self._bundled.score(excerpt.text, question.act, deadline).ruled_out) >= bar:
                return Opinion("ruled out", ruled_out, excerpt.words)
        return None

    def _is_beside_the_point(self, excerpt: Excerpt, question: Question, deadline: float) -> bool:
        """Ordinary work recurs, so an older restriction is first read alone: that score is kept across prompts."""
        if not excerpt.alone or question.suspected or question.tier >= Tier.REACH:
            return False
        return self._bundled.score(excerpt.alone, question.act, deadline).ruled_out < bars.BEARING

    def _restricting_parts(self, message: Utterance, deadline: float) -> list[str]:
        texts = screening_texts(message)
        if message.forbids and len(texts) == 1:  # remit has said that it noted this, so the judge must hold to it
            return [*texts]
        odds = {words: self._bundled.score(text, act_texts().anything, deadline) for words, text in texts.items()}
        return [words for words in texts if odds[words].ruled_out >= bars.RESTRICTING]

    def _screen_quietly(self, messages: Sequence[Utterance]) -> None:
        with suppress(JudgeError):
            for message in messages:
                self._restricting_parts(message, time.monotonic() + _BACKGROUND_SECONDS)

    def _model(self, chosen: ChosenModel) -> CachingScorer:
        if chosen.bundled:
            return self._bundled
        with self._lock:
            if self._other is None or self._other[0] != chosen:
                if self._other:
                    self._other[1].scorer.close()
                self._other = chosen, CachingScorer(chosen.scorer())
            return self._other[1]
