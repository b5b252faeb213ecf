"""Keeping the laptop awake. Wakepy's own switches stand in for the system."""

import pytest
import wakepy

from server.serve.awake import kept_awake


@pytest.mark.parametrize(
    ("host", "wanted", "modes"),
    [("0.0.0.0", None, 1), ("127.0.0.1", None, 0), ("127.0.0.1", True, 1), ("0.0.0.0", False, 0)],
)
def test_it_stays_awake_while_phones_can_reach_it(monkeypatch, host, wanted, modes):
    monkeypatch.setenv("WAKEPY_FAKE_SUCCESS", "1")
    with kept_awake(host, wanted) as has_failed:
        assert (has_failed, wakepy.modecount()) == (False, modes)
    assert wakepy.modecount() == 0


def test_a_failure_is_told_and_stops_nothing(monkeypatch):
    monkeypatch.setenv("WAKEPY_FORCE_FAILURE", "1")
    with kept_awake("0.0.0.0", None) as has_failed:
        assert has_failed
