"""Tunes a BERT base model on pairs, and calibrates it."""

import random
from collections.abc import Sequence
from typing import Any

import torch
from rich.progress import track
from sklearn.linear_model import LogisticRegression
from transformers import AutoTokenizer, BertForSequenceClassification, get_linear_schedule_with_warmup

from .pairs import Pair

_BATCH = 32
_LEARNING_RATE = 1.5e-4
_SMOOTHING = 0.01
_NO_LABEL = -100


class Student:
    def __init__(self, base: str, layers: int | None = None) -> None:
        torch.manual_seed(0)
        self.tokenizer = AutoTokenizer.from_pretrained(base, split_special_tokens=True)
        # On a CPU, eager attention trains half as fast again as the fused kernel.
        settings: dict[str, Any] = {"attn_implementation": "eager", "attention_probs_dropout_prob": 0.0}
        if layers:
            settings["num_hidden_layers"] = layers
        self.model = BertForSequenceClassification.from_pretrained(base, num_labels=1, **settings)

    def train(self, pairs: Sequence[Pair]) -> None:
        """One pass. A second head, which is then thrown away, names the act: that teaches more than a yes or no."""
        acts = {act: index for index, act in enumerate(sorted({p.asked for p in pairs if p.asked is not None}))}
        act_head = torch.nn.Linear(self.model.config.hidden_size, len(acts))
        # Words that training never sees keep their place among those that it does.
        self.model.bert.embeddings.word_embeddings.weight.requires_grad = False
        weights = [weight for weight in self.model.parameters() if weight.requires_grad]
        groups = [{"params": weights}, {"params": act_head.parameters(), "lr": 3e-3}]
        optimizer = torch.optim.AdamW(groups, lr=_LEARNING_RATE, fused=True)
        rows = self._encode(pairs)
        batches = _batches(rows)
        schedule = get_linear_schedule_with_warmup(optimizer, len(batches) // 20, len(batches))
        self.model.train()
        for batch in track(batches, "Training"):
            tokens = _padded([rows[index] for index in batch])
            with torch.autocast("cpu", torch.bfloat16, enabled=_has_bfloat16()):
                output = self.model(tokens, attention_mask=tokens != 0, output_hidden_states=True)
            wanted = torch.tensor([abs(pairs[index].covered - _SMOOTHING) for index in batch])
            loss = torch.nn.functional.binary_cross_entropy_with_logits(output.logits.float()[:, 0], wanted)
            in_passage = ((tokens == self.tokenizer.sep_token_id).cumsum(1) == 0)[..., None]
            passage = (output.hidden_states[-2].float() * in_passage).sum(1) / in_passage.sum(1)
            asked = torch.tensor([acts.get(pairs[index].asked, _NO_LABEL) for index in batch])  # type: ignore[arg-type]
            loss += 0.2 * torch.nn.functional.cross_entropy(act_head(passage), asked, reduction="sum") / len(batch)
            loss.backward()
            torch.nn.utils.clip_grad_norm_(weights, 1.0)
            optimizer.step()
            schedule.step()
            optimizer.zero_grad()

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
