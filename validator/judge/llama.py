"""The few calls of llama.cpp that the judges need. Only the child process imports this."""

import ctypes
import importlib
import importlib.util
import os
import sys
from collections.abc import Sequence
from typing import Any

from .scorer import NO_RUNTIME, ModelError


def _bindings() -> Any:
    """llama-cpp-python's C bindings alone: its `__init__` also loads numpy and jinja2, which triples the start."""
    spec = importlib.util.find_spec("llama_cpp")
    if spec is None:
        raise ModelError(NO_RUNTIME)
    sys.modules.setdefault("llama_cpp", importlib.util.module_from_spec(spec))
    return importlib.import_module("llama_cpp.llama_cpp")


api = _bindings()
_LOG_ERROR = 4
_errors: list[str] = []


def _keep_error(level: int, text: bytes, _: object) -> None:
    if level == _LOG_ERROR and len(_errors) < 8:
        _errors.append(text.decode(errors="replace").strip())


_log = api.llama_log_callback(_keep_error)  # the C side holds no reference of its own
api.llama_log_set(_log, None)
api.llama_backend_init()


def _failure(what: str) -> ModelError:
    cause = _errors[0].rpartition("error loading model: ")[2] if _errors else "llama.cpp gave no reason"
    _errors.clear()
    return ModelError(f"{what}: {cause}")


class Model:
    def __init__(self, path: str) -> None:
        self.handle = api.llama_model_load_from_file(os.fsencode(path), api.llama_model_default_params())
        if not self.handle:
            raise _failure("it is cut off or damaged, or llama.cpp does not know its kind")
        self.vocab = api.llama_model_get_vocab(self.handle)

    def metadata(self, key: str) -> str | None:
        size = api.llama_model_meta_val_str(self.handle, key.encode(), None, 0)
        if size < 0:
            return None
        buffer = ctypes.create_string_buffer(size + 1)
        api.llama_model_meta_val_str(self.handle, key.encode(), buffer, size + 1)
        return buffer.value.decode(errors="replace")

    def tokens(self, text: str, *, special: bool = False) -> list[int]:
        """Without `special`, "[SEP]" and "<|im_end|>" are spelled out as any other text."""
        data = text.encode(errors="replace")
        buffer = (api.llama_token * (2 * len(data) + 8))()
        count = api.llama_tokenize(self.vocab, data, len(data), buffer, len(buffer), False, special)
        if count < 0:
            raise _failure("the text could not be split into tokens")
        return list(buffer[:count])


class ModelContext:
    def __init__(self, model: Model, size: int, threads: int, **settings: object) -> None:
        params = api.llama_context_default_params()
        params.n_ctx = params.n_batch = params.n_ubatch = size
        params.n_threads = params.n_threads_batch = threads
        for name, value in settings.items():
            setattr(params, name, value)
        self.handle = api.llama_init_from_model(model.handle, params)
        if not self.handle:
            raise _failure("llama.cpp could not set it up")

    def read(self, tokens: Sequence[int]) -> None:
        """Evaluate the tokens, after those that the context still remembers."""
        array = (api.llama_token * len(tokens))(*tokens)
        if api.llama_decode(self.handle, api.llama_batch_get_one(array, len(tokens))):
            raise _failure("llama.cpp could not evaluate the text")


class Ranker:
    """A cross-encoder's outputs for a text."""

    def __init__(self, model: Model, size: int, threads: int, outputs: int) -> None:
        self._context = ModelContext(model, size, threads, embeddings=True, pooling_type=api.LLAMA_POOLING_TYPE_RANK)
        self._outputs = outputs

    def logits(self, tokens: Sequence[int]) -> list[float]:
        self._context.read(tokens)
        return list(api.llama_get_embeddings_seq(self._context.handle, 0)[: self._outputs])
