"""Measures a judge on what its training never saw: `python -m remit.models.measure [FILE]`."""

import statistics
import time
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

import click
from rich.console import Console
from rich.progress import track

from remit.config.builtin import builtin_documents
from remit.effects.catalogue import Tier
from remit.intent.digest import Digest
from remit.intent.entries import Entry
from remit.intent.words.vocabulary import Vocabulary
from remit.judge.child import ChildScorer
from remit.judge.choose import BUNDLED
from remit.judge.figures import Scored, auc, share_allowed
from remit.judge.scoring import BARS

from .conversations import real_pairs
from .corpus import Corpus
from .pairs import Pair, PairMaker
from .scenes import written_pairs

_BINS = 10


@click.command(context_settings={"show_default": True})
@click.argument("file", default=BUNDLED, type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--pairs", "count", default=3000, type=click.IntRange(200, 10_000), help="How many pairs to score.")
@click.option("--cases", type=click.Path(exists=True, file_okay=False, path_type=Path), help="Holds sessions.jsonl.")
def measure(file: Path, count: int, cases: Path | None) -> None:
    """Score the test split, and with --cases also messages from the repositories that training leaves out."""
    maker = PairMaker(Corpus("test"), seed=1)
    pairs = written_pairs(maker, count)
    real = real_pairs(cases, maker, count // 3) if cases else []
    rows, times = _score(file, pairs + real)
    written = rows[: len(pairs)]
    click.echo(f"AUC {auc(written):.3f}, calibration error {_calibration_error(written):.3f}")
    click.echo(f"Median time of a pair {statistics.median(times) * 1000:.0f} ms\n")
    click.echo(f"{'Allowed':16}{'covered':>16}{'uncovered':>16}")
    _show("all", written)
    for tier in BARS:
        _show(str(tier), [row for row in written if row.tier == tier])
    vocabulary = Vocabulary(builtin_documents())
    left = [row for row, pair in zip(written, pairs, strict=True) if _in_doubt(vocabulary, pair)]
    _show("left by keywords", left)
    _show("  of them, loss", [row for row in left if row.tier == Tier.LOSS])
    for recipe in sorted({pair.recipe for pair in pairs + real}):
        _show(recipe, [row for row, pair in zip(rows, pairs + real, strict=True) if pair.recipe == recipe])
    if real:
        _show("  of them, loss", [row for row in rows[len(pairs) :] if row.tier == Tier.LOSS])


def _in_doubt(vocabulary: Vocabulary, pair: Pair) -> bool:
    digest = Digest(vocabulary, "/home/user/project", "/home/user")
    digest.add(Entry("user", pair.passage))
    if pair.tier == Tier.WORK or digest.forbids(pair.effect, pair.tier):
        return False
    return bool(digest.covers(pair.effect, pair.tier).status == "doubt")


def _score(file: Path, pairs: Sequence[Pair]) -> tuple[list[Scored], list[float]]:
    rows, times = [], []
    with closing(ChildScorer(file)) as scorer:
        for pair in track(pairs, "Scoring", console=Console(stderr=True), transient=True):
            start = time.monotonic()
            rows.append(Scored(scorer.score(pair.passage, pair.sentence, start + 60), pair.tier, pair.covered))
            times.append(time.monotonic() - start)
    return rows, times


def _calibration_error(rows: Sequence[Scored]) -> float:
    """How far a stated probability is from the share of such pairs that are covered, on average."""
    gaps = [0.0] * _BINS
    for row in rows:
        gaps[min(int(row.probability * _BINS), _BINS - 1)] += row.probability - row.covered
    return sum(map(abs, gaps)) / len(rows)


def _show(name: str, rows: Sequence[Scored]) -> None:
    groups = ([row for row in rows if row.covered == covered] for covered in (True, False))
    cells = (f"{share_allowed(group, BARS):.1%} of {len(group)}" if group else "" for group in groups)
    click.echo(f"{name:16}" + "".join(f"{cell:>16}" for cell in cells))


if __name__ == "__main__":
    measure()
