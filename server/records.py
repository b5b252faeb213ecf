"""What a device may have of a battle's past: its replay, and at the end its record."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from server import record_file, shapes
from server.rules.battle import BATTLE, replay
from server.rules.battle.events import Event
from server.rules.battle.replay import Eyes
from server.rules.battle.state import Battle
from server.rules.dice import SeededDice
from server.sync import credentials, streams
from server.sync.hub import Hub
from server.sync.journal import GameOpened, Page, Played
from server.sync.messages import RefusedError


@dataclass(frozen=True)
class Replay:
    patches: Sequence[object]
    """Each frame's view, as a merge patch on the one before."""
    seed: str | None
    """S12: only once the battle is over."""


@dataclass(frozen=True)
class _Past:
    role: str
    battle: Battle
    dice: SeededDice
    pages: Sequence[Page]


def replay_for(hub: Hub, token: str, game: str, eyes: Eyes) -> Replay:
    past = _look_up(hub, token, game)
    if not replay.may_look(past.battle, past.role, eyes):
        raise RefusedError("not_your_eyes")
    frames = [None, *replay.frames(_events(past.pages), eyes)]
    patches = [streams.patch(old, new) for old, new in pairwise(frames)]
    return Replay(patches, past.dice.seed if past.battle.position.result else None)


def record_for(hub: Hub, token: str, game: str) -> record_file.Record:
    past = _look_up(hub, token, game)
    if not past.battle.position.result:
        raise RefusedError("battle_not_over")
    return record_file.make(past.dice, _events(past.pages))


def _look_up(hub: Hub, token: str, game: str) -> _Past:
    with hub.turn():
        device = credentials.identify(hub.storage, token)
        referee = hub.table(device, game).referee
        if device.replaced:
            raise RefusedError("replaced")
        if not isinstance(referee.state, Battle):
            raise RefusedError("no_such_game")
        return _Past(device.role, referee.state, referee.dice, hub.storage.pages_of_game(game))


def _events(pages: Sequence[Page]) -> list[Event]:
    written: list[object] = []
    for page in pages:
        match page.read().record:
            case GameOpened(opening=opening):
                written.append(opening)
            case Played(events=events):
                written += events
    return [shapes.load(BATTLE.events, event) for event in written]
