"""Scores with a judge that an earlier release rebuilt. It has one output, and llama.cpp splits its tokens."""

import math

from .llama import Model, Ranker, api
from .scorer import Odds

_EXCHANGE_TOKENS = 192
_ACT_TOKENS = 125


class SentenceEncoder:
    def __init__(self, model: Model) -> None:
        self._model = model
        self._start, self._separator = api.llama_vocab_bos(model.vocab), api.llama_vocab_sep(model.vocab)
        self._ranker = Ranker(model, _EXCHANGE_TOKENS + _ACT_TOKENS + 3, 1, 1)

    def odds(self, exchange: str, act: str) -> Odds:
        first, second = self._model.tokens(exchange), self._model.tokens(act)
        if not first or len(first) > _EXCHANGE_TOKENS or len(second) > _ACT_TOKENS:
            return Odds(0.0)
        [logit] = self._ranker.logits([self._start, *first, self._separator, *second, self._separator])
        return Odds(0.5 + 0.5 * math.tanh(logit / 2))
