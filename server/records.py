"""What a device may have of a game's past: its replay, and at the end its record."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from typing import Any

from server import record_file, shapes
from server.rules.dice import SeededDice
from server.rules.face import MASTER
from server.sync import credentials, streams
from server.sync.hub import Hub
from server.sync.journal import GameOpened, Page, Played
from server.sync.messages import RefusedError
from server.sync.preparing import prepare
from server.sync.storage import Device
from server.systems import DESCRIPTIONS
from server.systems.description import Description


@dataclass(frozen=True)
class Replay:
    patches: Sequence[object]
    """Each frame's view, as a merge patch on the one before."""
    seed: str | None
    """S12: only once the game is over."""


@dataclass(frozen=True)
class _Past:
    role: str
    described: Description[Any, Any]
    state: object
    dice: SeededDice
    pages: Sequence[Page]
    is_sealed: bool
    """W1: to this role, by the game that opened it."""

    @property
    def is_finished(self) -> bool:
        described = self.described
        return described.system.is_over(self.state) and not described.keeps_seed(self.state)

    def events(self) -> Iterator[object]:
        shape = self.described.system.events
        for page in self.pages:
            match page.read().record:
                case GameOpened(opening=opening):
                    yield shapes.load(shape, opening)
                case Played(events=events):
                    yield from (shapes.load(shape, event) for event in events)


def replay_for(hub: Hub, token: str, game: str, eyes: str) -> Replay:
    return hub.aside(partial(_replay, _look_up(hub, token, game), eyes))


def _replay(past: _Past, eyes: str) -> Replay:
    if past.described.frames is None:
        raise RefusedError("no_such_game")
    is_shut = past.is_sealed and past.is_finished
    if is_shut and eyes not in past.described.sealed_eyes(past.state, past.role):
        raise RefusedError("battle_sealed")
    frames = past.described.frames(past.state, past.events(), past.role, eyes)
    if frames is None:
        raise RefusedError("not_your_eyes")
    patches = [streams.patch(old, new) for old, new in pairwise([None, *frames])]
    return Replay(patches, past.dice.seed if past.is_finished and not is_shut else None)


def record_for(hub: Hub, token: str, game: str) -> record_file.Record:
    past = _look_up(hub, token, game)
    if past.described.record is None:
        raise RefusedError("no_such_game")
    if not past.is_finished:
        raise RefusedError("battle_not_over")
    if past.is_sealed:
        raise RefusedError("battle_sealed")
    return hub.aside(lambda: record_file.make(past.dice, list(past.events())))


def _look_up(hub: Hub, token: str, game: str) -> _Past:
    with hub.turn():
        device = credentials.identify(hub.storage, token)
    prepare(hub, device, game)
    with hub.turn():
        device = credentials.identify(hub.storage, token)
        referee = hub.table(device, game).referee
        if device.replaced:
            raise RefusedError("replaced")
        described, pages = DESCRIPTIONS[referee.system.name], hub.storage.pages_of_game(game)
        is_sealed = _is_sealed(hub, device, game)
        return _Past(device.role, described, referee.state, referee.dice, pages, is_sealed)


def _is_sealed(hub: Hub, device: Device, game: str) -> bool:
    parent, _, number = game.rpartition(".")
    if not parent or device.role == MASTER:
        return False
    referee = hub.table(device, parent).referee
    return DESCRIPTIONS[referee.system.name].seals(referee.state, int(number))
