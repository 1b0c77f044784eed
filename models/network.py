"""A BERT or RoBERTa base, set up to be tuned as fast as two cores allow.

The base's matrices stay fixed, and a small low-rank change to each is learned. Fixed matrices can be multiplied in
8 bits, which on a CPU is twice as fast, and the noise of that stands in for dropout.
"""

import warnings
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import torch
from torch import nn
from torch.nn import functional
from transformers import AutoModelForSequenceClassification, AutoTokenizer

from remit.judge.scorer import LABELS

from .export import read_gguf

_RANK = 32


def _pack(weight: Any) -> Any:
    with warnings.catch_warnings(action="ignore"):  # PyTorch calls these deprecated, and has nothing as fast
        scales, zeros = weight.abs().amax(1).double() / 127 + 1e-12, torch.zeros(len(weight), dtype=torch.long)
        return torch.ops.quantized.linear_prepack(torch.quantize_per_channel(weight, scales, zeros, 0, torch.qint8))


def _multiply(rows: Any, packed: Any) -> Any:
    """Each row gets its own scale, since a few tokens have values far larger than the rest."""
    scale = torch.maximum(rows.amax(1, keepdim=True), -rows.amin(1, keepdim=True)).add_(1e-20)
    return torch.ops.quantized.linear_dynamic(rows / scale, packed, True).mul_(scale)


class _EightBit(torch.autograd.Function):  # type: ignore[misc]
    @staticmethod
    def forward(context: Any, rows: Any, layer: "_Tuned") -> Any:
        context.layer = layer
        return _multiply(rows * layer.evening, layer.forth)

    @staticmethod
    def backward(context: Any, gradient: Any) -> Any:
        return _multiply(gradient, context.layer.back), None


class _Tuned(nn.Module):  # type: ignore[misc]
    """One or more linear layers that read the same input, as one."""

    def __init__(self, *parts: Any) -> None:
        super().__init__()
        self.parts = parts
        self.register_buffer("weight", torch.cat([part.weight.data for part in parts]), persistent=False)
        self.bias = nn.Parameter(torch.cat([part.bias.data for part in parts]))
        outputs, inputs = self.weight.shape
        self.down = nn.Parameter(torch.randn(_RANK, inputs) * inputs**-0.5)
        self.up = nn.Parameter(torch.zeros(outputs, _RANK))
        self.forth: Any = None

    def forward(self, rows: Any, exact: bool) -> Any:
        if exact:
            fixed = functional.linear(rows, self.weight)
        else:
            if self.forth is None:  # a few columns are large in every row: move their size into the matrix
                sizes = rows.detach().abs().amax(0)
                self.evening = sizes.clamp(min=sizes.median()).rsqrt()
                self.forth, self.back = _pack(self.weight / self.evening), _pack(self.weight.T.contiguous())
            fixed = _EightBit.apply(rows, self)
        return fixed.add_(self.bias).addmm_(rows @ self.down.T, self.up.T)

    def merge(self) -> None:
        sizes = [part.out_features for part in self.parts]
        weights, biases = (self.weight + self.up @ self.down).split(sizes), self.bias.split(sizes)
        for part, weight, bias in zip(self.parts, weights, biases, strict=True):
            part.weight.data, part.bias.data = weight.detach().clone(), bias.detach().clone()


class _Layer(nn.Module):  # type: ignore[misc]
    def __init__(self, layer: Any) -> None:
        super().__init__()
        attention = layer.attention.self
        self.heads = attention.num_attention_heads
        self.query, self.key_value = _Tuned(attention.query), _Tuned(attention.key, attention.value)
        self.mix, self.mix_norm = _Tuned(layer.attention.output.dense), layer.attention.output.LayerNorm
        self.wide, self.narrow = _Tuned(layer.intermediate.dense), _Tuned(layer.output.dense)
        self.norm = layer.output.LayerNorm

    def forward(self, rows: Any, lengths: list[int], exact: bool, last: bool) -> Any:
        """`rows` holds the tokens of all texts, with no padding. The last layer works out only each text's first."""
        keys_values = self.key_value(rows, exact).unflatten(1, (2, self.heads, -1)).split(lengths)
        if last:
            rows, lengths, exact = torch.stack([text[0] for text in rows.split(lengths)]), [1] * len(lengths), True
        queries = self.query(rows, exact).unflatten(1, (self.heads, -1))
        attended = []
        for query, key_value in zip((queries * queries.shape[-1] ** -0.5).split(lengths), keys_values, strict=True):
            key, value = key_value.permute(1, 2, 0, 3)
            attended.append(((query.transpose(0, 1) @ key.transpose(1, 2)).softmax(-1) @ value).transpose(0, 1))
        rows = self.mix_norm(self.mix(torch.cat(attended).flatten(1), exact) + rows)
        return self.norm(self.narrow(functional.gelu(self.wide(rows, exact)), exact) + rows)


class Network(nn.Module):  # type: ignore[misc]
    def __init__(self, base: str, start: Path | None = None) -> None:
        super().__init__()
        torch.manual_seed(0)
        self.tokenizer = AutoTokenizer.from_pretrained(base, split_special_tokens=True)
        # A base for inference has these three outputs in this order already: contradiction, entailment, neutral.
        model = AutoModelForSequenceClassification.from_pretrained(
            base, num_labels=len(LABELS), ignore_mismatched_sizes=True
        ).eval()
        if start:
            read_gguf(model, start)
        self._model = [model]  # in a list, so that its fixed weights are no part of a checkpoint
        model.base_model.embeddings.requires_grad_(False)
        self.layers = nn.ModuleList(map(_Layer, model.base_model.encoder.layer))
        if pooler := model.base_model.pooler:
            self.pool, self.output = pooler.dense, model.classifier
        else:
            self.pool, self.output = model.classifier.dense, model.classifier.out_proj

    def forward(self, texts: Sequence[Sequence[int]]) -> Any:
        embeddings, device = self._model[0].base_model.embeddings, self.output.weight.device
        rows = torch.cat([embeddings(input_ids=torch.tensor([text]))[0] for text in texts]).to(device)
        lengths, exact = [len(text) for text in texts], not self.training or device.type != "cpu"
        for layer in self.layers:
            rows = layer(rows, lengths, exact, layer is self.layers[-1])
        return self.output(self.pool(rows).tanh())

    def encode(self, first: Sequence[str], second: Sequence[str]) -> list[list[int]]:
        """No token types go with these: llama.cpp gives every token type 0."""
        texts: list[list[int]] = self.tokenizer(list(first), list(second))["input_ids"]
        return texts

    def merged(self) -> Any:
        """The base model, with all that was learned written into it."""
        for module in self.cpu().modules():
            if isinstance(module, _Tuned):
                module.merge()
        return self._model[0]
