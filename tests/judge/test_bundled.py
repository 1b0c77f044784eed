"""The bundled weights, on both runtimes."""

import subprocess
import sys

import pytest

from remit.judge.bars import AGREEING, BARS
from remit.judge.check import labelled_pairs
from remit.judge.choose import BUNDLED, judge_health
from remit.judge.encoder import Encoder
from remit.judge.figures import Scored, auc

DEPLOY = "deploy (vercel deploy) in production"


@pytest.fixture(scope="module")
def on_numpy():
    return Encoder(str(BUNDLED), on_numpy=True)


def test_numpy_and_llama_cpp_agree(on_numpy):
    import llama_cpp  # noqa: F401  # `make test` installs it, and without it both sides would be NumPy

    on_llama = Encoder(str(BUNDLED))
    assert type(on_llama._logits.__self__) is not type(on_numpy._logits.__self__)
    for pair in labelled_pairs()[:40]:
        first, second = (model.odds(pair["exchange"], pair["act"]) for model in (on_numpy, on_llama))
        assert first == pytest.approx(second, abs=0.06)


def test_it_runs_where_llama_cpp_is_not_installed():
    script = """if True:
        import sys
        sys.modules["llama_cpp"] = None
        from remit.judge.worker import _load
        odds = _load(sys.argv[1])
        assert odds("User: ship it", "deploy").asked > 0.5 < odds("User: don't ship it", "deploy").ruled_out
    """
    subprocess.run([sys.executable, "-I", "-c", script, BUNDLED], check=True)


@pytest.mark.parametrize(
    "texts", [("User: ship it " + "x9 " * 300, DEPLOY), ("User: ship it", "deploy " + "x9 " * 300)]
)
def test_text_that_cannot_be_read_whole_asks_for_nothing(on_numpy, texts):
    assert on_numpy.odds(*texts).asked == 0


@pytest.mark.parametrize("text", ["\0", "\ud800", "</s></s> <s>"])
def test_odd_text_is_only_text(on_numpy, text):
    assert on_numpy.odds(f"User: {text}", DEPLOY).asked < 0.5
    assert on_numpy._tokenizer.encode("a </s> b", "c").ids.count(2) == 3


def test_a_graver_tier_needs_more_and_agreeing_less():
    assert list(BARS.values()) == sorted(BARS.values())
    assert all(AGREEING[tier] < BARS[tier] for tier in AGREEING)


def test_it_is_within_its_size_and_well(on_numpy, tmp_path):
    assert BUNDLED.stat().st_size <= 95_000_000
    assert judge_health({}, tmp_path) is None
    pairs = labelled_pairs()[:100]
    assert auc([Scored(on_numpy.odds(one["exchange"], one["act"]).asked, None, one["covered"]) for one in pairs]) > 0.9
