"""Tunes a network on examples. It can be stopped at any time, and goes on from its checkpoint."""

import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import fmean
from typing import Any

import torch

from .example import Example
from .network import Network

_BATCH_TOKENS = 1300
_LOW_RANK_RATE, _OTHER_RATE = 6e-4, 1e-4
_WARM_UP = 40  # steps
_DECAY = 0.6  # the last share of the steps, in which the rate falls to nothing
_SAVE_STEPS = 50
_SAMPLE = 20  # texts
_LOW_RANK = (".up", ".down")


def train(
    network: Network,
    examples: Sequence[Example],
    checkpoint: Path,
    workers: int,
    report: Callable[[str], None],
) -> None:
    """Each worker takes batches of its own, which uses cores far better than sharing each multiplication."""
    texts = _encode(network, examples)
    batches = _batches(examples, texts)
    named = dict(network.named_parameters())
    # The optimizer gets other handles to the same memory, so that its step can fall within another worker's batch.
    handles = {name: weight.data for name, weight in named.items()}
    groups = [[one for name, one in handles.items() if name.endswith(_LOW_RANK) == low] for low in (True, False)]
    optimizer = torch.optim.AdamW([{"params": group} for group in groups], betas=(0.9, 0.99), fused=True)
    first, lock = _resume(network, optimizer, checkpoint), threading.Lock()

    def learn(step: int) -> float:
        loss = surprise(network([texts[at] for at in batches[step]]), [examples[at] for at in batches[step]])
        gradients = torch.autograd.grad(loss, list(named.values()))
        share = min(1, (step + 1) / _WARM_UP, (1 - step / len(batches)) / _DECAY)
        with lock:
            for group, rate in zip(optimizer.param_groups, (_LOW_RANK_RATE, _OTHER_RATE), strict=True):
                group["lr"] = rate * share
            for handle, gradient in zip(handles.values(), gradients, strict=True):
                handle.grad = gradient.contiguous()
            torch.nn.utils.clip_grad_norm_(handles.values(), 1.0)
            optimizer.step()
        return float(loss.item())

    network.train()
    network(texts[:: max(1, len(texts) // _SAMPLE)])  # sets the scales for 8 bits, before the workers share them
    with ThreadPoolExecutor(workers, initializer=torch.set_num_threads, initargs=(1,)) as pool:
        for start in range(first, len(batches), _SAVE_STEPS):
            end = min(start + _SAVE_STEPS, len(batches))
            loss = fmean(pool.map(learn, range(start, end)))
            torch.save([end, network.state_dict(), optimizer.state_dict()], checkpoint.with_suffix(".part"))
            checkpoint.with_suffix(".part").replace(checkpoint)
            report(f"step {end} of {len(batches)}: loss {loss:.3f}")


def surprise(logits: Any, examples: Sequence[Example]) -> Any:
    """The loss. A label can leave two answers open, and then either is right."""
    wrong = ~torch.tensor([example.right_answers for example in examples], device=logits.device)
    return (logits.logsumexp(1) - logits.masked_fill(wrong, -1e4).logsumexp(1)).mean()


def logits_of(network: Network, examples: Sequence[Example]) -> Any:
    texts = _encode(network, examples)
    network.eval()
    with torch.no_grad():
        return torch.cat([network(texts[start : start + 16]) for start in range(0, len(texts), 16)]).cpu()


def calibrate(network: Network, examples: Sequence[Example]) -> None:
    """Scale the head, so that the file's own output gives probabilities that hold."""
    logits = logits_of(network, examples)
    scale = min((tenths / 20 for tenths in range(6, 40)), key=lambda scale: float(surprise(logits * scale, examples)))
    with torch.no_grad():
        network.output.weight.mul_(scale)
        network.output.bias.mul_(scale)


def _encode(network: Network, examples: Sequence[Example]) -> list[list[int]]:
    return network.encode([one.exchange for one in examples], [one.act for one in examples])


def _resume(network: Network, optimizer: Any, checkpoint: Path) -> int:
    if not checkpoint.exists():
        return 0
    step, weights, moments = torch.load(checkpoint, map_location="cpu")
    network.load_state_dict(weights)
    optimizer.load_state_dict(moments)
    return int(step)


def _batches(examples: Sequence[Example], texts: Sequence[Sequence[int]]) -> list[list[int]]:
    """The two rows of a minimal pair share a batch, so that all but their difference cancels out."""
    batches: list[list[int]] = []
    tokens = _BATCH_TOKENS
    for at, text in enumerate(texts):
        if tokens >= _BATCH_TOKENS and not (at and examples[at].pair == examples[at - 1].pair):
            batches.append([])
            tokens = 0
        batches[-1].append(at)
        tokens += len(text)
    return batches
