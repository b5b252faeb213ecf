"""How wrong guesses at a PIN are slowed."""

from server.web.build import ROOT
from tests.node import ask_node

GUESSING = f"""
import {{ readFileSync }} from "node:fs";
import {{ afterGuess }} from "{(ROOT / "static/shared/passing/pins.js").as_uri()}";
let lock = afterGuess(undefined, "1234", 0);
const guesses = JSON.parse(readFileSync(0));
console.log(JSON.stringify(guesses.map(([pin, nowMs]) => (lock = afterGuess(lock, pin, nowMs)))));
"""


def test_the_wait_begins_at_the_third_wrong_guess_and_doubles_up_to_five_minutes():
    times = [hour * 3_600_000 for hour in range(1, 10)]
    locks = ask_node(GUESSING, [["0000", now_ms] for now_ms in times])
    waits = [max(0, lock["until_ms"] - now) for lock, now in zip(locks, times, strict=True)]
    assert [wait // 1000 for wait in waits] == [0, 0, 15, 30, 60, 120, 240, 300, 300]


def test_the_right_pin_opens_only_after_the_wait():
    locks = ask_node(GUESSING, [*[["0000", 0]] * 3, ["1234", 14_999], ["1234", 15_000]])
    assert [lock["wrong"] for lock in locks] == [1, 2, 3, 3, 0]
