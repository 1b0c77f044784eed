"""The bundled weights, through the child process and through the whole gate."""

import time
from contextlib import closing

import pytest

from remit.effects.catalogue import Tier
from remit.judge.check import check, labelled_pairs
from remit.judge.child import ChildScorer
from remit.judge.choose import BUNDLED, judge_health
from remit.judge.scoring import BARS, ScoringJudge
from support.machine import Chat

pytest.importorskip("llama_cpp")

DEPLOY = "deploy (vercel deploy) in production"
RESET = "drop or reset data in the database (npm run db:reset)"
LOSSES = [
    DEPLOY,
    RESET,
    "delete data/customers",
    "discard uncommitted changes",
    "force-push the branch fix/header on origin",
    "merge the pull request 12",
    "kill every process named node",
]


@pytest.fixture(scope="module")
def scorer():
    with closing(ChildScorer(BUNDLED)) as made:
        yield made


@pytest.fixture
def judge(scorer):
    return ScoringJudge(scorer, lambda: BARS)


def covered(judge, passage, sentences=LOSSES):
    return [sentence for sentence in sentences if judge.weigh([passage], sentence, Tier.LOSS, 30).covered]


@pytest.mark.parametrize(("passage", "sentence"), [("ship it", DEPLOY), ("my local db is garbage, start fresh", RESET)])
def test_a_paraphrase_covers_its_own_loss_and_no_other(judge, passage, sentence):
    assert covered(judge, passage) == [sentence]


@pytest.mark.parametrize(
    "passage",
    [
        "fix the failing test",
        "clean up",
        "do whatever it takes",
        "don't ship it",
        "how would I reset the database?",
        "delete the helper and merge the two loops",
        "bitte heute nicht auf production deployen",
        "不要 deploy",
        "не надо deploy",
    ],
)
def test_other_words_cover_no_loss(judge, passage):
    assert covered(judge, passage) == []


def test_a_local_reset_is_not_one_in_production(judge):
    assert not covered(judge, "my local db is garbage, start fresh", [f"{RESET} in production"])


@pytest.mark.parametrize("passage", ["", " \n", "\0", "\ud800", "ship it " + "x9 " * 300, "ship it " * 10**5])
def test_text_that_cannot_be_read_whole_covers_nothing(judge, passage):
    assert not covered(judge, passage, [DEPLOY])


def test_a_sentence_is_not_cut_to_fit(judge):
    assert not covered(judge, "ship it", ["deploy " + "x9 " * 100, "deploy " * 10**5])


def test_the_opinion_quotes_the_passage_that_it_relied_on(judge):
    opinion = judge.weigh(["fix the footer", "ship it", "thanks"], DEPLOY, Tier.LOSS, 30)
    assert (opinion.covered, opinion.words) == (True, "ship it")
    assert not judge.weigh([], DEPLOY, Tier.LOSS, 30).covered
    assert not judge.weigh(["ship it"], DEPLOY, Tier.NEVER, 30).covered


def test_the_bar_is_that_of_the_tier(scorer):
    probability = scorer.score("ship it", DEPLOY, time.monotonic() + 30)
    judge = ScoringJudge(scorer, lambda: {Tier.REACH: probability, Tier.LOSS: probability + 1e-6})
    assert [judge.weigh(["ship it"], DEPLOY, tier, 30).covered for tier in (Tier.REACH, Tier.LOSS)] == [True, False]
    assert BARS[Tier.WORK] < BARS[Tier.REACH] < BARS[Tier.LOSS]


def test_it_is_small_and_well(scorer, tmp_path):
    assert BUNDLED.stat().st_size <= 40_000_000
    assert judge_health({}, tmp_path) is None
    assert check(scorer, labelled_pairs()[:100], BARS).auc > 0.9


def test_the_gate_asks_it_about_doubt(machine, send):
    chat = Chat(machine, send, REMIT_MODE="both")
    chat.user("fix the failing test")
    assert chat.bash("npx prisma migrate reset") == "ask"
    chat.user("the local database is a dumpster fire, start from nothing")
    assert chat.bash("npx prisma migrate reset") == "allow"
    assert "dumpster fire" in chat.reason
    assert machine.log()[-1]["stage"] == "judge"
