"""Tunes a BERT base model on pairs, and calibrates it."""

import random
from collections.abc import Sequence
from typing import Any

import torch
from rich.progress import track
from sklearn.linear_model import LogisticRegression
from torch.nn import functional
from transformers import AutoTokenizer, BertForSequenceClassification, get_linear_schedule_with_warmup

from .pairs import Pair

_BATCH = 32
_LEARNING_RATE = 2e-4
_FROZEN_LAYERS = 1
_ACT_WEIGHT = 0.15
_SMOOTHING = 0.005
_NO_LABEL = -100


class Student:
    def __init__(self, base: str) -> None:
        torch.manual_seed(0)
        self.tokenizer = AutoTokenizer.from_pretrained(base, split_special_tokens=True)
        # On a CPU, eager attention trains half as fast again as the fused kernel.
        self.model = BertForSequenceClassification.from_pretrained(
            base, num_labels=1, attn_implementation="eager", attention_probs_dropout_prob=0.0, hidden_dropout_prob=0.05
        )

    def train(self, pairs: Sequence[Pair]) -> None:
        """One pass. A second head, thrown away afterwards, names the act of each text: that teaches more than a yes."""
        acts: dict[str | None, int] = {act: index for index, act in enumerate(sorted({p.act or "" for p in pairs}))}
        act_head = torch.nn.Linear(self.model.config.hidden_size, len(acts))
        # Words that training never sees keep their place among those that it does, and a step takes less time.
        self.model.bert.embeddings.requires_grad_(False)
        self.model.bert.encoder.layer[:_FROZEN_LAYERS].requires_grad_(False)
        weights = [weight for weight in self.model.parameters() if weight.requires_grad]
        groups = [{"params": weights}, {"params": act_head.parameters(), "lr": 3e-3}]
        optimizer = torch.optim.AdamW(groups, lr=_LEARNING_RATE, fused=True)
        rows = self._encode(pairs)
        batches = _batches(rows)
        schedule = get_linear_schedule_with_warmup(optimizer, len(batches) // 30, len(batches))
        self.model.train()
        for batch in track(batches, "Training"):
            tokens, taught = _padded([rows[index] for index in batch]), [pairs[index] for index in batch]
            with torch.autocast("cpu", torch.bfloat16, enabled=_has_bfloat16()):
                logits, states = self._forward(tokens)
            wanted = torch.tensor([abs(pair.covered - _SMOOTHING) for pair in taught])
            loss = functional.binary_cross_entropy_with_logits(logits.float(), wanted)
            texts = (tokens == self.tokenizer.sep_token_id).cumsum(1)  # 0 in the passage, 1 in the sentence
            for text, names in enumerate([[pair.asked for pair in taught], [pair.act for pair in taught]]):
                inside = (texts == text)[..., None]
                guesses = act_head((states.float() * inside).sum(1) / inside.sum(1))
                labels = torch.tensor([acts.get(name, _NO_LABEL) for name in names])
                loss = loss + _ACT_WEIGHT * functional.cross_entropy(guesses, labels, reduction="sum") / len(batch)
            loss.backward()
            torch.nn.utils.clip_grad_norm_(weights, 1.0)
            optimizer.step()
            schedule.step()
            optimizer.zero_grad()

    def _forward(self, tokens: Any) -> tuple[Any, Any]:
        """The logits, and the states two layers below them. The last layer works out only [CLS], which is read."""
        bert = self.model.bert
        *lower, last = bert.encoder.layer
        mask = (tokens == 0)[:, None, None, :] * -1e4
        states = [bert.embeddings(tokens)]
        for layer in lower:
            states.append(layer(states[-1], mask))
        attention, first = last.attention.self, states[-1][:, :1]
        query, key, value = (
            projected.unflatten(2, (attention.num_attention_heads, -1)).transpose(1, 2)
            for projected in (attention.query(first), attention.key(states[-1]), attention.value(states[-1]))
        )
        shares = (query @ key.transpose(2, 3) * query.shape[-1] ** -0.5 + mask).softmax(-1)
        attended = last.attention.output((shares @ value).transpose(1, 2).flatten(2), first)
        return self.model.classifier(bert.pooler(last.feed_forward_chunk(attended)))[:, 0], states[-2]

    def logits(self, pairs: Sequence[Pair]) -> list[float]:
        rows = self._encode(pairs)
        found: dict[int, float] = {}
        self.model.eval()
        with torch.no_grad():
            for batch in track(_batches(rows), "Scoring "):
                tokens = _padded([rows[index] for index in batch])
                found.update(
                    zip(batch, self.model(tokens, attention_mask=tokens != 0).logits[:, 0].tolist(), strict=True)
                )
        return [found[index] for index in range(len(rows))]

    def calibrate(self, pairs: Sequence[Pair]) -> None:
        """Platt scaling, folded into the head, so that the file's own output is a calibrated logit."""
        fit = LogisticRegression().fit([[logit] for logit in self.logits(pairs)], [pair.covered for pair in pairs])
        slope, offset = float(fit.coef_[0, 0]), float(fit.intercept_[0])
        with torch.no_grad():
            self.model.classifier.weight.mul_(slope)
            self.model.classifier.bias.mul_(slope).add_(offset)

    def _encode(self, pairs: Sequence[Pair]) -> list[list[int]]:
        """No token types go with these: llama.cpp gives every token type 0."""
        rows: list[list[int]] = self.tokenizer([p.passage for p in pairs], [p.sentence for p in pairs])["input_ids"]
        return rows


def _batches(rows: Sequence[Sequence[int]]) -> list[list[int]]:
    """Rows of one length go together, so that next to no time is spent on padding."""
    shuffler = random.Random(0)
    order = sorted(range(len(rows)), key=lambda index: len(rows[index]) + 2 * shuffler.random())
    batches = [order[start : start + _BATCH] for start in range(0, len(order), _BATCH)]
    shuffler.shuffle(batches)
    return batches


def _padded(rows: Sequence[list[int]]) -> Any:
    width = max(map(len, rows))
    return torch.tensor([row + [0] * (width - len(row)) for row in rows])


def _has_bfloat16() -> bool:
    """Where the CPU lacks it, bfloat16 is emulated, and slower than float32."""
    return bool(torch.cpu._is_avx512_bf16_supported())
