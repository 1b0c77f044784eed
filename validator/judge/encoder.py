"""Scores with a cross-encoder that `python -m remit.models.rebuild` made, as the bundled judge is."""

import math
import unicodedata

from .llama import Context, Model, api

MARK = "remit.judge.base"  # the GGUF key that tells a judge from any other reranker
PASSAGE_TOKENS = 192
SENTENCE_TOKENS = 125


class Encoder:
    def __init__(self, model: Model) -> None:
        self._model = model
        self._start, self._separator = api.llama_vocab_bos(model.vocab), api.llama_vocab_sep(model.vocab)
        size = PASSAGE_TOKENS + SENTENCE_TOKENS + 3
        # One thread: at this size a second one saves little, and stalls whenever the machine is busy.
        self._context = Context(model, size, 1, embeddings=True, pooling_type=api.LLAMA_POOLING_TYPE_RANK)

    def probability(self, passage: str, sentence: str) -> float:
        first, second = self._model.tokens(passage), self._model.tokens(sentence)
        # Nothing is cut to fit: the lost end could be "but not yet", or "in production".
        if not first or len(first) > PASSAGE_TOKENS or len(second) > SENTENCE_TOKENS or _other_script(passage):
            return 0.0
        self._context.read([self._start, *first, self._separator, *second, self._separator])
        logit: float = api.llama_get_embeddings_seq(self._context.handle, 0)[0]
        return 0.5 + 0.5 * math.tanh(logit / 2)


def _other_script(text: str) -> bool:
    """The model reads English. In "不要 deploy" it would see the verb and miss the "don't"."""
    return any(
        letter.isalpha() and not unicodedata.name(letter, "").startswith("LATIN")
        for letter in text
        if not letter.isascii()
    )
