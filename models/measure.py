"""Measures a judge alone, on examples that its training never saw: `python -m remit.models.measure [FILE]`."""

from collections import defaultdict
from pathlib import Path

import click
from rich.console import Console
from rich.progress import track

from remit.effects.catalogue import Tier
from remit.judge.bars import BARS, RESTRICTING, RULING_OUT
from remit.judge.choose import BUNDLED
from remit.judge.encoder import Encoder
from remit.judge.figures import Scored, auc, share_allowed

from .mix import Mix

_ABOUT_PROHIBITIONS = {"work": RULING_OUT[Tier.WORK], "restricts": RESTRICTING, "real-restricts": RESTRICTING}


@click.command()
@click.argument("file", default=BUNDLED, type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--cases", type=click.Path(exists=True, file_okay=False, path_type=Path), help="Real conversations.")
def measure(file: Path, cases: Path | None) -> None:
    """Score the examples that training leaves out, by source. `make accuracy` measures the whole gate."""
    encoder, sources = Encoder(str(file)), defaultdict(list)
    for one in track(Mix(cases).held_out(), "Scoring", console=Console(stderr=True), transient=True):
        odds = encoder.odds(one.exchange, one.act)
        if one.source in _ABOUT_PROHIBITIONS:
            sources[one.source].append(Scored(odds.ruled_out, one.tier, one.label == "forbidden"))
        elif one.label != "not forbidden":
            sources[one.source].append(Scored(odds.asked, one.tier, one.label == "asked"))
    click.echo("| Source | Question | Examples | AUC | Right yeses | Wrong yeses |\n" + "|---" * 6 + "|")
    for source, rows in sorted(sources.items()):
        yes, no = ([row for row in rows if row.covered == covered] for covered in (True, False))
        if yes and no:
            bar = _ABOUT_PROHIBITIONS.get(source)
            bars, question = (BARS, "asked for?") if bar is None else ({row.tier: bar for row in rows}, "ruled out?")
            shares = f"{share_allowed(yes, bars):.0%} | {share_allowed(no, bars):.1%}"
            click.echo(f"| {source} | {question} | {len(rows)} | {auc(rows):.3f} | {shares} |")


if __name__ == "__main__":
    measure()
