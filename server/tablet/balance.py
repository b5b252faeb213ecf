"""A trial of balance with no second process: the engine plays one battle at each tick."""

from server import shapes
from server.balance.background import State
from server.balance.report import report
from server.balance.trial import Outcome, Trial, outcomes


class SteppedRun:
    def __init__(self, trial: Trial) -> None:
        self.trial = trial
        self.state: State = "running"
        self.report: object = None
        self._outcomes = outcomes(trial)
        self._played: list[Outcome] = []

    def step(self) -> None:
        if self.state != "running":
            return
        try:
            self._played.append(next(self._outcomes))
        except Exception:
            self.state = "failed"
            raise
        self.report = shapes.dump(report(self.trial, self._played))
        if len(self._played) == self.trial.games:
            self.state = "done"

    def stop(self) -> None:
        if self.state == "running":
            self.state = "stopped"
