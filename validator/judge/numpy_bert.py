"""A BERT cross-encoder from a GGUF file, on NumPy alone, so that the judge needs no compiler."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from gguf import GGUFReader
from gguf.quants import dequantize

Array = Any
_EMBEDDINGS = "token_embd.weight"


class NumpyBert:
    def __init__(self, reader: GGUFReader) -> None:
        self._layers, self._heads, self._epsilon = (
            reader.fields[f"bert.{key}"].contents()
            for key in ("block_count", "attention.head_count", "attention.layer_norm_epsilon")
        )
        tensors = {tensor.name: tensor for tensor in reader.tensors}
        self._words = tensors.pop(_EMBEDDINGS)  # half the file, of which a text needs a few rows
        self._weights = {name: dequantize(np.asarray(one.data), one.tensor_type) for name, one in tensors.items()}

    def logits(self, tokens: Sequence[int]) -> list[float]:
        rows = dequantize(np.asarray(self._words.data[list(tokens)]), self._words.tensor_type)
        rows += self._weights["position_embd.weight"][: len(tokens)] + self._weights["token_types.weight"][0]
        rows = self._norm("token_embd_norm", rows)
        for layer in range(self._layers):
            wanted = rows if layer + 1 < self._layers else rows[:1]  # the head reads only the first token
            rows = self._layer(f"blk.{layer}.", rows, wanted)
        logits: list[float] = self._linear("cls.output", np.tanh(self._linear("cls", rows)))[0].tolist()
        return logits

    def _layer(self, name: str, rows: Array, wanted: Array) -> Array:
        query, key, value = (
            self._linear(name + part, source).reshape(len(source), self._heads, -1).swapaxes(0, 1)
            for part, source in (("attn_q", wanted), ("attn_k", rows), ("attn_v", rows))
        )
        scores = query @ key.swapaxes(1, 2) * query.shape[-1] ** -0.5
        shares = np.exp(scores - scores.max(-1, keepdims=True))
        attended = (shares @ value / shares.sum(-1, keepdims=True)).swapaxes(0, 1).reshape(wanted.shape)
        rows = self._norm(name + "attn_output_norm", self._linear(name + "attn_output", attended) + wanted)
        wide = _gelu(self._linear(name + "ffn_up", rows))
        return self._norm(name + "layer_output_norm", self._linear(name + "ffn_down", wide) + rows)

    def _linear(self, name: str, rows: Array) -> Array:
        return rows @ self._weights[name + ".weight"].T + self._weights[name + ".bias"]

    def _norm(self, name: str, rows: Array) -> Array:
        rows = (rows - rows.mean(-1, keepdims=True)) / np.sqrt(rows.var(-1, keepdims=True) + self._epsilon)
        return rows * self._weights[name + ".weight"] + self._weights[name + ".bias"]


def _gelu(rows: Array) -> Array:
    """By the same approximation as llama.cpp."""
    return 0.5 * rows * (1 + np.tanh(0.7978845608 * rows * (1 + 0.044715 * rows * rows)))
