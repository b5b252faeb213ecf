"""The routes that play the computer against itself."""

import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Annotated, Protocol

from flask import Blueprint, Response

from server import library
from server.balance.background import Run, State
from server.balance.trial import Trial
from server.rules.battle.fronts import FRONTS
from server.rules.battle.rulebook import Rulebook, Settings, TroopChanges
from server.rules.limits import Between, Id
from server.sync.hub import Hub
from server.sync.messages import RefusedError, read
from server.systems.maps import map_named, require_playable
from server.web.guards import answer, body, require_master
from server.web.site import Site

MAX_GAMES = 1000


@dataclass(frozen=True)
class Wish:
    games: Annotated[int, Between(1, MAX_GAMES)]
    seed: int = 1
    map: Id | None = None
    """The name of a ready map, or the id of a saved one. With none, all the ready maps."""
    settings: Settings = field(default_factory=Settings)
    troops: TroopChanges = field(default_factory=dict)

    def __post_init__(self) -> None:
        Rulebook.of(self.settings, self.troops)


@dataclass(frozen=True)
class Progress:
    state: State
    games: int
    rulebook: Rulebook
    report: object


@dataclass(frozen=True)
class Status:
    run: Progress | None
    """The latest since the server started."""


class Running(Protocol):
    trial: Trial
    state: State
    report: object

    def stop(self) -> None: ...


def blueprint(hub: Hub, site: Site, begin: Callable[[Trial], Running] = Run) -> Blueprint:
    routes = Blueprint("balance", __name__, url_prefix="/api/balance")
    routes.before_request(partial(require_master, hub))
    run: Running | None = None
    starting = threading.Lock()

    @routes.get("")
    def status() -> Response:
        if run is None:
            return answer(Status(None))
        return answer(Status(Progress(run.state, run.trial.games, run.trial.rulebook, run.report)))

    @routes.post("")
    def start() -> Response:
        nonlocal run
        trial = _trial(hub, read(Wish, body()))
        with starting:
            if run and run.state == "running":
                raise RefusedError("balance_running")
            run = begin(trial)
        return status()

    @routes.post("/stop")
    def stop() -> Response:
        if run:
            run.stop()
        return status()

    return routes


def _trial(hub: Hub, wish: Wish) -> Trial:
    rulebook = Rulebook.of(wish.settings, wish.troops)
    maps = {name: map_named(hub, name) for name in ([wish.map] if wish.map else FRONTS)}
    for name, map_ in maps.items():
        title = name if name in FRONTS else library.saved_map(hub, name).name
        require_playable(map_, rulebook, title)
    return Trial(maps, rulebook, wish.games, wish.seed)
