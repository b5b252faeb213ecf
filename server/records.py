"""What a device may have of a battle's or a realm's past: its replay, and at the end its record."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from server import record_file, shapes
from server.rules.battle import BATTLE, replay
from server.rules.battle.replay import Eyes
from server.rules.battle.state import Battle
from server.rules.dice import SeededDice
from server.rules.realm import replay as realm_replay
from server.rules.realm.state import Realm
from server.rules.war.realm import REALM_WITH_BATTLES
from server.sync import credentials, streams
from server.sync.hub import Hub
from server.sync.journal import GameOpened, Page, Played
from server.sync.messages import RefusedError


@dataclass(frozen=True)
class Replay:
    patches: Sequence[object]
    """Each frame's view, as a merge patch on the one before."""
    seed: str | None
    """S12: only once the game is over."""


@dataclass(frozen=True)
class _Past:
    role: str
    game: Battle | Realm
    dice: SeededDice
    pages: Sequence[Page]

    @property
    def is_finished(self) -> bool:
        if isinstance(self.game, Realm):
            return realm_replay.is_finished(self.game)
        return self.game.position.result is not None


def replay_for(hub: Hub, token: str, game: str, eyes: str) -> Replay:
    past = _look_up(hub, token, game)
    patches = [streams.patch(old, new) for old, new in pairwise([None, *_frames(past, eyes)])]
    return Replay(patches, past.dice.seed if past.is_finished else None)


def record_for(hub: Hub, token: str, game: str) -> record_file.Record | record_file.RealmRecord:
    past = _look_up(hub, token, game)
    if not past.is_finished:
        raise RefusedError("battle_not_over")
    if isinstance(past.game, Realm):
        return record_file.make_for_realm(past.dice, _events(past.pages, REALM_WITH_BATTLES.events))
    return record_file.make(past.dice, _events(past.pages, BATTLE.events))


def _frames(past: _Past, eyes: str) -> Sequence[object]:
    if isinstance(past.game, Realm):
        if realm_replay.may_look(past.game, past.role, eyes):
            return realm_replay.frames(past.game, eyes)
    elif eyes in tuple(Eyes) and replay.may_look(past.game, past.role, Eyes(eyes)):
        return replay.frames(_events(past.pages, BATTLE.events), Eyes(eyes))
    raise RefusedError("not_your_eyes")


def _look_up(hub: Hub, token: str, game: str) -> _Past:
    with hub.turn():
        device = credentials.identify(hub.storage, token)
        referee = hub.table(device, game).referee
        if device.replaced:
            raise RefusedError("replaced")
        if not isinstance(referee.state, Battle | Realm):
            raise RefusedError("no_such_game")
        return _Past(device.role, referee.state, referee.dice, hub.storage.pages_of_game(game))


def _events(pages: Sequence[Page], shape: Any) -> list[Any]:
    written: list[object] = []
    for page in pages:
        match page.read().record:
            case GameOpened(opening=opening):
                written.append(opening)
            case Played(events=events):
                written += events
    return [shapes.load(shape, event) for event in written]
