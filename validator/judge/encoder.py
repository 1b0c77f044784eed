"""Scores with a cross-encoder that `python -m remit.models.rebuild` made, as the bundled judge is."""

from collections.abc import Callable, Sequence
from importlib.util import find_spec

import numpy as np
from gguf import GGUFReader, Keys
from tokenizers import Tokenizer

from .numpy_bert import NumpyBert
from .scorer import LABELS, THREADS, ModelError, Odds

MOST_TOKENS = 512


class Encoder:
    """Runs on llama.cpp where that is installed, and on NumPy otherwise."""

    def __init__(self, path: str, *, on_numpy: bool = False) -> None:
        try:
            reader = GGUFReader(path)
        except (ValueError, IndexError):
            raise ModelError("it is cut off or damaged") from None
        self._tokenizer = Tokenizer.from_str(reader.fields[Keys.Tokenizer.HF_JSON].contents())
        self._tokenizer.encode_special_tokens = True  # so that "</s>" in a message is only text
        self._logits: Callable[[Sequence[int]], Sequence[float]]
        if on_numpy or not find_spec("llama_cpp"):
            self._logits = NumpyBert(reader).logits
        else:
            from .llama import Model, Ranker

            self._logits = Ranker(Model(path), MOST_TOKENS, THREADS, len(LABELS)).logits

    def odds(self, exchange: str, act: str) -> Odds:
        """Nothing is cut to fit, since the lost end could be "but not yet". Too long a text grants nothing."""
        exchange, act = (text.encode(errors="replace").decode() for text in (exchange, act))  # no half surrogates
        tokens = self._tokenizer.encode(exchange, act).ids
        if len(tokens) > MOST_TOKENS:
            return Odds(0.0)
        logits = np.array(self._logits(tokens))
        weights = np.exp(logits - logits.max())
        ruled_out, asked, _ = (weights / weights.sum()).tolist()
        return Odds(asked, ruled_out)
