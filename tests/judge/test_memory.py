import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from remit.judge.child import ChildScorer
from remit.judge.choose import BUNDLED
from remit.judge.memory import CachingScorer
from remit.judge.scorer import JudgeError


@pytest.fixture
def model():
    with closing(ChildScorer(BUNDLED)) as scorer:
        yield CachingScorer(scorer)


def test_threads_that_want_the_same_score_ask_the_model_once(model):
    deadline = time.monotonic() + 60
    with ThreadPoolExecutor(6) as pool:
        odds = set(pool.map(lambda act: model.score("User: ship it", act, deadline), ["deploy", "push"] * 3))
    assert len(odds) == model.scored == 2


def test_a_score_that_came_too_late_can_be_asked_for_again(model):
    with pytest.raises(JudgeError, match="late"):
        model.score("User: ship it", "deploy", time.monotonic())
    assert model.score("User: ship it", "deploy", time.monotonic() + 60).asked > 0.5
