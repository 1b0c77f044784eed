"""Rebuilds the bundled judge: `python -m remit.models.rebuild`."""

import json
import math
import tempfile
from collections.abc import Sequence
from pathlib import Path

import click
import torch

from remit.judge.encoder import Encoder
from remit.judge.llama import Model

from .conversations import real_pairs
from .corpus import Corpus, Split
from .descriptions import described_pairs
from .export import write_gguf
from .pairs import Pair, PairMaker
from .scenes import written_pairs
from .train import Student

_HERE = Path(__file__).parent
_BASE = "cross-encoder/ms-marco-MiniLM-L6-v2"
_REAL_SHARE = 0.06  # for each of the two sources of real language
_SOURCES = ("sessions.jsonl", "pairs/tldr.jsonl")
_CALIBRATION_PAIRS = 2000
_CHECK_PAIRS = 400
_AGREEMENT = 0.1  # the most that quantisation may move a probability


@click.command(context_settings={"show_default": True})
@click.option("--base", default=_BASE, help="A BERT model on the hub, or a folder that holds one.")
@click.option("--pairs", "count", default=180_000, type=click.IntRange(100), help="How many pairs to train on.")
@click.option("--cases", type=click.Path(exists=True, file_okay=False, path_type=Path), help="Real language.")
@click.option("--out", default=_HERE, type=click.Path(file_okay=False, path_type=Path), help="Where the judge goes.")
@click.option("--threads", type=click.IntRange(1), help="By default, one for each core.")
def rebuild(base: str, count: int, cases: Path | None, out: Path, threads: int | None) -> None:
    """Make the pairs, train, calibrate, export, and check that GGUF and PyTorch agree."""
    for name in _SOURCES:
        if cases and not (cases / name).is_file():
            raise click.BadParameter(f"{cases} holds no {name}", param_hint="--cases")
    torch.set_num_threads(threads or torch.get_num_threads())
    out.mkdir(parents=True, exist_ok=True)
    maker = _maker("train")
    real = []
    if cases:
        real += real_pairs(cases, maker, int(count * _REAL_SHARE))
        real += described_pairs(cases / _SOURCES[1], maker, int(count * _REAL_SHARE))
    student = Student(base)
    student.train(written_pairs(maker, count - len(real)) + real)
    student.calibrate(written_pairs(_maker("calibrate"), min(count, _CALIBRATION_PAIRS)))

    labelled = written_pairs(_maker("test"), _CHECK_PAIRS)
    with tempfile.TemporaryDirectory(dir=out) as unfinished:
        path = Path(unfinished, "judge.gguf")
        write_gguf(student.model, student.tokenizer, base, path)
        gap = _largest_gap(student, path, labelled)
        click.echo(f"GGUF and PyTorch differ by at most {gap:.3f} in probability, on {len(labelled)} pairs.")
        if gap > _AGREEMENT:
            path.replace(out / "rejected.gguf")
            raise click.ClickException(f"that is more than {_AGREEMENT}; the file is {out / 'rejected.gguf'}")
        path.replace(out / "judge.gguf")
    write_labelled(labelled, out / "check.jsonl")
    click.echo(f"Wrote {out / 'judge.gguf'}. Measure it with: python -m remit.models.measure {out / 'judge.gguf'}")


def write_labelled(pairs: Sequence[Pair], path: Path) -> None:
    """The pairs for `remit model check`."""
    rows = ({"passage": p.passage, "sentence": p.sentence, "tier": str(p.tier), "covered": p.covered} for p in pairs)
    path.write_text("".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows), encoding="utf-8")


def _maker(split: Split) -> PairMaker:
    return PairMaker(Corpus(split), seed=0)


def _largest_gap(student: Student, path: Path, pairs: Sequence[Pair]) -> float:
    encoder = Encoder(Model(str(path)))
    return max(
        abs(float(encoder.probability(pair.passage, pair.sentence)) - 1 / (1 + math.exp(-logit)))
        for pair, logit in zip(pairs, student.logits(pairs), strict=True)
    )


if __name__ == "__main__":
    rebuild()
