"""The model's process: bad files, crashes, hangs and its end."""

import os
import shutil
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from remit.judge.child import ChildScorer
from remit.judge.choose import BUNDLED, judge_health
from remit.judge.scorer import JudgeError
from support.small_judge import write_small_judge


def score(scorer, passage="ship it", seconds=30):
    return scorer.score(passage, "deploy (fly deploy)", time.monotonic() + seconds)


def process(scorer):
    return scorer._child.process


@pytest.fixture
def scorer():
    with closing(ChildScorer(BUNDLED)) as made:
        yield made


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda path: None, "is missing"),
        (lambda path: path.mkdir(), "is not a GGUF file"),
        (os.mkfifo, "is not a GGUF file"),
        (lambda path: path.write_text(""), "is not a GGUF file"),
        (lambda path: path.write_text("version https://git-lfs.github.com/spec/v1\n"), "is not a GGUF file"),
        (lambda path: path.write_bytes(BUNDLED.read_bytes()[:5_000_000]), "cut off"),
        (lambda path: path.write_bytes(BUNDLED.read_bytes()[:100]), "cut off"),
        (lambda path: write_small_judge(path, marked=False), "no chat template"),
    ],
)
def test_a_bad_file_is_named_with_its_fault(tmp_path, make, cause):
    path = tmp_path / "model.gguf"
    make(path)
    with closing(ChildScorer(path)) as scorer, pytest.raises(JudgeError, match=cause) as error:
        score(scorer)
    assert str(path) in str(error.value)
    problem = judge_health({"path": str(path)}, tmp_path)
    assert cause in problem and "remit model use bundled" in problem and "\n" not in problem


def test_a_judge_that_an_earlier_release_rebuilt_still_scores(tmp_path):
    write_small_judge(tmp_path / "old.gguf")
    with closing(ChildScorer(tmp_path / "old.gguf")) as scorer:
        first, second = score(scorer, "ship it"), score(scorer, "it")
        assert 0 < first.asked < 1 and first != second and first.ruled_out == 0


def test_a_replaced_file_is_loaded_again(tmp_path):
    path = tmp_path / "model.gguf"
    shutil.copy(BUNDLED, path)
    with closing(ChildScorer(path)) as scorer:
        score(scorer)
        (tmp_path / "new").write_bytes(b"GGUF")
        (tmp_path / "new").replace(path)
        with pytest.raises(JudgeError, match="cut off"):
            score(scorer)


def test_a_crash_costs_one_answer(scorer):
    before = score(scorer)
    child, send = process(scorer), scorer._child.send
    scorer._child.send = lambda *message: (child.kill(), send(*message))
    with pytest.raises(JudgeError, match=r"crashed \("):
        score(scorer, "put it live")
    assert score(scorer) == before
    assert process(scorer).pid != child.pid


def test_a_death_between_calls_costs_none(scorer):
    before = score(scorer)
    process(scorer).kill()
    process(scorer).wait()
    assert score(scorer) == before


def test_a_hung_model_is_ended_and_started_again(scorer):
    before = score(scorer)
    child = process(scorer)
    child.send_signal(signal.SIGSTOP)
    with pytest.raises(JudgeError, match="late"):
        score(scorer, "put it live", 0.05)
    assert child.wait(30) == -signal.SIGKILL
    assert score(scorer) == before


def test_a_slow_load_goes_on_past_a_deadline(scorer):
    scorer.warm()
    child = process(scorer)
    child.send_signal(signal.SIGSTOP)
    with pytest.raises(JudgeError, match="still loading"):
        score(scorer, seconds=0.01)
    child.send_signal(signal.SIGCONT)
    score(scorer)
    assert process(scorer) is child


def test_a_call_with_no_time_left_does_not_cost_the_loaded_model(scorer):
    score(scorer)
    child = process(scorer)
    with pytest.raises(JudgeError, match="late"):
        score(scorer, "put it live", 0)
    assert child.poll() is None


def test_each_thread_gets_its_own_answer(scorer):
    passages = ["ship it", "fix the tests", "don't deploy", "roll it out", "add a footer", "is it live?"]
    with ThreadPoolExecutor(6) as pool:
        together = list(pool.map(lambda passage: score(scorer, passage), passages))
    assert together == [score(scorer, passage) for passage in passages]
    assert len(set(together)) == len(passages)


def test_the_child_ends_with_its_parent(scorer):
    score(scorer)
    scorer._child._socket.close()
    assert process(scorer).wait(30) == 0


def test_a_closed_scorer_starts_no_other_process(scorer):
    score(scorer)
    scorer.close()
    with pytest.raises(JudgeError, match="stopped"):
        score(scorer)


def test_the_service_itself_loads_no_model_library(tmp_path):
    script = """if True:
        import pathlib, subprocess, sys
        from remit.judging import Judges
        subprocess.Popen = None
        Judges(pathlib.Path(sys.argv[1]))
        assert not {"llama_cpp", "numpy", "tokenizers", "http.client"} & set(sys.modules)
    """
    subprocess.run([sys.executable, "-c", script, tmp_path], check=True)


def test_without_llama_cpp_only_a_chat_model_is_out_of_reach(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "llama_cpp", None)  # how Python marks a module as absent
    (tmp_path / "chat.gguf").write_bytes(b"GGUF")
    assert 'pip install ".[model]"' in judge_health({"path": str(tmp_path / "chat.gguf")}, tmp_path)
    assert judge_health({}, tmp_path) is None
