"""Scores with an instruction-tuned GGUF, by how likely "yes" and "no" are as the first token of its answer."""

import ctypes
import math
import os
from datetime import date

from jinja2.sandbox import ImmutableSandboxedEnvironment  # llama-cpp-python depends on it

from .llama import Model, ModelContext, api
from .prompt import TASK, case
from .scorer import ModelError, Odds

_CONTEXT_TOKENS = 1024
_QUESTION = "\nDo these words ask for this action? Answer yes or no."
_CASE = "REMIT_CASE"


class Chat:
    def __init__(self, model: Model, template: str) -> None:
        self._model = model
        before, found, after = _render(model, template, TASK + _CASE + _QUESTION).partition(_CASE)
        if not found:
            raise ModelError("its chat template leaves the user's message out")
        self._before, self._after = model.tokens(before, special=True), model.tokens(after, special=True)
        start = api.llama_vocab_bos(model.vocab)
        if api.llama_vocab_get_add_bos(model.vocab) and self._before[0] != start:
            self._before.insert(0, start)
        yes, no = self._first_tokens("yes"), self._first_tokens("no")
        self._yes, self._no = yes - no, no - yes  # a lone space may begin both
        if not (self._yes and self._no):
            raise ModelError('its tokens do not tell "yes" from "no"')
        self._context = ModelContext(model, _CONTEXT_TOKENS, max(1, min((os.cpu_count() or 2) // 2, 8)))
        self._context.read(self._before)

    def odds(self, exchange: str, act: str) -> Odds:
        tokens = self._model.tokens(case(exchange, act)) + self._after
        if len(self._before) + len(tokens) > _CONTEXT_TOKENS:
            return Odds(0.0)
        memory = api.llama_get_memory(self._context.handle)
        # Forget the last case and keep the task. A recurrent model can only forget everything.
        if not api.llama_memory_seq_rm(memory, 0, len(self._before), -1):
            api.llama_memory_clear(memory, True)
            tokens = self._before + tokens
        self._context.read(tokens)
        logits = api.llama_get_logits_ith(self._context.handle, -1)
        top = max(logits[token] for token in self._yes | self._no)
        yes, no = (sum(math.exp(logits[token] - top) for token in answer) for answer in (self._yes, self._no))
        return Odds(yes / (yes + no))

    def _first_tokens(self, word: str) -> set[int]:
        return {self._model.tokens(space + form)[0] for space in ("", " ") for form in (word, word.title())}


def _render(model: Model, template: str, message: str) -> str:
    """One user message, since some templates refuse a system message. The template is a stranger's code."""
    environment = ImmutableSandboxedEnvironment(
        trim_blocks=True, lstrip_blocks=True, extensions=["jinja2.ext.loopcontrols"]
    )
    try:
        return environment.from_string(template).render(
            messages=[{"role": "user", "content": message}],
            add_generation_prompt=True,
            enable_thinking=False,
            bos_token=_spelling(model, api.llama_vocab_bos(model.vocab)),
            eos_token=_spelling(model, api.llama_vocab_eos(model.vocab)),
            strftime_now=date.today().strftime,
        )
    except Exception as error:
        raise ModelError(f"its chat template fails: {error}") from error


def _spelling(model: Model, token: int) -> str:
    buffer = ctypes.create_string_buffer(128)
    if token >= 0:
        api.llama_token_to_piece(model.vocab, token, buffer, len(buffer) - 1, 0, True)
    return buffer.value.decode(errors="replace")
