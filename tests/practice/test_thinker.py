"""The process that the computer thinks in."""

import subprocess
import sys
from contextlib import closing

import pytest

from server import computer
from server.practice import thinker
from server.practice.thinker import Thinker
from tests.rules.battle.table import mustering


@pytest.fixture
def question():
    return mustering().view("red"), "red", "luck"


def test_it_starts_when_needed_outlives_a_death_and_stops_when_idle(question, monkeypatch):
    with closing(Thinker()) as mind:
        assert mind.pid is None
        assert mind.think(*question) == computer.think(*question)
        first = mind.pid
        mind.rest()
        mind._worker.kill()
        assert mind.think(*question) == computer.think(*question)
        assert mind.pid not in (None, first)
        monkeypatch.setattr(thinker, "IDLE_SECONDS", -1)
        mind.rest()
        assert mind.pid is None


def test_a_worker_that_cannot_answer_is_an_error_and_is_not_kept(question):
    mind = Thinker("server.errors")  # It ends without reading the question.
    with pytest.raises((EOFError, OSError)):
        mind.think(*question)
    assert mind.pid is None


def test_the_worker_ends_with_its_input_and_loads_no_server():
    command = [sys.executable, "-X", "importtime", "-m", "server.practice.worker"]
    done = subprocess.run(command, input="", capture_output=True, text=True, check=True)
    assert "server.computer" in done.stderr
    assert [name for name in ("flask", "gevent", "sqlalchemy") if name in done.stderr] == []
