"""Rebuilds the bundled judge: `python -m remit.models.rebuild`."""

import json
import random
from collections.abc import Sequence
from pathlib import Path

import click
import torch

from remit.judge.encoder import Encoder

from .example import Example
from .export import write_gguf
from .mix import Mix
from .network import Network
from .train import calibrate, logits_of, train

_BASE = "cross-encoder/nli-MiniLM2-L6-H768"
_CHECKED = 400  # examples
_AGREEMENT = 0.1  # the most that quantisation may move a probability


@click.command(context_settings={"show_default": True})
@click.option("--base", default=_BASE, help="A BERT or RoBERTa model on the hub, or a folder that holds one.")
@click.option(
    "--passes", default=3.0, type=click.FloatRange(0, min_open=True), help="How often each written example is seen."
)
@click.option(
    "--start", type=click.Path(exists=True, dir_okay=False, path_type=Path), help="A judge of that base to go on from."
)
@click.option("--cases", type=click.Path(exists=True, file_okay=False, path_type=Path), help="Real conversations.")
@click.option("--out", default="build/judge", type=click.Path(file_okay=False, path_type=Path), help="Where to work.")
@click.option("--threads", type=click.IntRange(1), help="By default, one for each core.")
def rebuild(base: str, passes: float, start: Path | None, cases: Path | None, out: Path, threads: int | None) -> None:
    """Train, calibrate, export, and check that GGUF and PyTorch agree. Run again, it goes on where it stopped."""
    out.mkdir(parents=True, exist_ok=True)
    mix, network = Mix(cases), Network(base, start)
    workers = threads or torch.get_num_threads()
    if torch.cuda.is_available():
        network, workers = network.cuda(), 1
    elif "onednn" in torch.backends.quantized.supported_engines:
        torch.backends.quantized.engine = "onednn"
    train(network, mix.training(passes), out / "checkpoint.pt", workers, click.echo)
    finish(network, mix.held_out(), base, out)


def finish(network: Network, examples: Sequence[Example], base: str, out: Path) -> None:
    calibrate(network, [one for one in examples if one.split == "calibrate"])
    checked = check_examples(examples)
    expected = logits_of(network, checked).softmax(1)[:, 1].tolist()
    path = out / "judge.gguf"
    write_gguf(network.merged(), network.tokenizer, base, path)
    encoder = Encoder(str(path))
    gap = max(
        abs(encoder.odds(one.exchange, one.act).asked - asked) for one, asked in zip(checked, expected, strict=True)
    )
    click.echo(f"GGUF and PyTorch differ by at most {gap:.3f} in probability, on {len(checked)} examples.")
    if gap > _AGREEMENT:
        raise click.ClickException(f"that is more than {_AGREEMENT}; the file is {path.replace(out / 'rejected.gguf')}")
    rows = ({"exchange": x.exchange, "act": x.act, "tier": str(x.tier), "covered": x.label == "asked"} for x in checked)
    (out / "check.jsonl").write_text("".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows), "utf-8")
    click.echo(f"Wrote {path}. Measure it with: python -m remit.models.measure {path}")


def check_examples(examples: Sequence[Example]) -> list[Example]:
    """For `remit model check`: test examples in English that the project wrote itself, and so may ship."""
    left_out = ("real", "restricts", "languages")
    own = [one for one in examples if one.split == "test" and not one.source.startswith(left_out)]
    known = [one for one in own if one.label != "not forbidden" and str(one.tier) in ("work", "reach", "loss")]
    return random.Random(0).sample(known, _CHECKED)


if __name__ == "__main__":
    rebuild()
