"""Founds practice battles. Each is a war of its own, so it can touch no real one."""

import hashlib
import secrets
from collections import defaultdict
from dataclasses import dataclass, replace

from server.practice import puzzles
from server.practice.puzzles import PuzzleName
from server.rules.battle import BATTLE
from server.rules.battle.events import Opened, Placed, Puzzle
from server.rules.battle.fronts import FRONTS
from server.rules.battle.maps import Map
from server.rules.battle.rulebook import Rulebook, Settings, TroopChanges
from server.rules.battle.state import Battle
from server.rules.battle.terms import Level, Side
from server.rules.face import MASTER, SPECTATOR
from server.rules.limits import Id
from server.rules.war.state import War
from server.scenarios.battle import set_up
from server.sync import credentials
from server.sync.credentials import Credential
from server.sync.hub import Hub
from server.sync.journal import GameOpened, WarFounded
from server.sync.limits import Allowance, Rate
from server.sync.messages import RefusedError
from server.sync.storage import PRACTICE, Device
from server.systems.maps import map_named, require_playable

MOST_KEPT = 200
KEPT_MS = 24 * 60 * 60 * 1000
STARTS_AN_OWNER = Rate(burst=10, per_second=0.1)

_NAME = "Practice"
# By this a device tells a battle in its own engine from one on the server.
_OWN_PRACTICE = f"{PRACTICE}own-"
_SEATS = {Side.INITIATOR: ("red-1",), Side.DEFENDER: ("blue-1",)}


@dataclass(frozen=True)
class GivenTerms:
    """For an engine on a phone, which has neither the real game nor the master's library."""

    map: Map
    rulebook: Rulebook


@dataclass(frozen=True)
class Wish:
    game: Id | None = None
    """The real game whose map and rules to play by."""
    side: Side | None = None
    front: Id | None = None
    settings: Settings | None = None
    troops: TroopChanges | None = None
    level: Level | None = None
    puzzle: PuzzleName | None = None
    terms: GivenTerms | None = None

    def __post_init__(self) -> None:
        if self.puzzle and (self.game or self.side or self.level or self.is_free_choice):
            raise ValueError("puzzle: Brings its own map, rules, side and level")
        if self.game and self.is_free_choice:
            raise ValueError("game: Brings its own map and rules")
        if self.terms and (self.front or self.settings or self.troops):
            raise ValueError("terms: Brings its own map and rules")
        # Raises if the settings and the troop table do not fit together.
        self.rulebook()

    def rulebook(self) -> Rulebook:
        return Rulebook.of(self.settings or Settings(), self.troops or {})

    @property
    def is_free_choice(self) -> bool:
        return (self.front, self.settings, self.troops, self.terms) != (None,) * 4


@dataclass(frozen=True)
class _Terms:
    map: Map
    rulebook: Rulebook
    side: Side = Side.INITIATOR
    puzzle: Puzzle | None = None


class Practices:
    def __init__(self, hub: Hub) -> None:
        self._hub = hub
        self._allowances: dict[str, Allowance] = defaultdict(lambda: Allowance(STARTS_AN_OWNER))

    def start(self, token: str, wish: Wish) -> Credential:
        """A seat in a new battle, which takes the place of its owner's last one."""
        hub = self._hub
        with hub.turn():
            device = credentials.identify(hub.storage, token)
            _require_right(device, wish)
            war = _war_of(device)
            allowance = self._allowances[war]
            if seconds := allowance.seconds_to_wait(hub.now_ms):
                raise RefusedError("too_fast", seconds=seconds)
            terms = _terms(hub, device, wish)
            if not terms.puzzle:
                require_playable(terms.map, terms.rulebook, _NAME)
            allowance.spend(hub.now_ms)
            hub.discard(war)
            _make_room(hub)
            return _found(hub, war, replace(terms, side=wish.side or terms.side), wish.level)


def _make_room(hub: Hub) -> None:
    for rank, (war, moved_ms) in enumerate(hub.storage.practices().items(), start=1):
        if rank >= MOST_KEPT or hub.now_ms - moved_ms > KEPT_MS:
            hub.discard(war)


def _require_right(device: Device, wish: Wish) -> None:
    if device.replaced:
        raise RefusedError("replaced")
    if device.role == SPECTATOR or (device.war or "").startswith(PRACTICE):
        raise RefusedError("no_such_seat")
    if wish.is_free_choice and device.role != MASTER:
        raise RefusedError("master_only")


def _war_of(device: Device) -> str:
    """One for each seat, however many phones join it, and one for each of the master's devices."""
    owner = f"{device.war}/{device.role}" if device.war else device.id
    return PRACTICE + hashlib.sha256(owner.encode()).hexdigest()[:16]


def _terms(hub: Hub, device: Device, wish: Wish) -> _Terms:
    """Of a real game it takes only what every viewer is shown."""
    if wish.puzzle:
        return _terms_of_puzzle(wish.puzzle)
    if wish.terms:
        return _Terms(wish.terms.map, wish.terms.rulebook)
    real = hub.table(device, wish.game).referee.state if wish.game else None
    if isinstance(real, Battle):
        side = real.side_of_seat(device.role) or Side.INITIATOR
        return _Terms(real.map, real.setup.rulebook, side)
    if isinstance(real, War):
        return _terms_of_war(real, device.role)
    front = wish.front or secrets.choice(list(FRONTS))
    return _Terms(map_named(hub, front), wish.rulebook())


def _terms_of_puzzle(name: PuzzleName) -> _Terms:
    battle = set_up(puzzles.scenario(name))
    regiments = battle.position.regiments()
    placed = tuple(Placed(one.id, one.side, one.kind, one.cell, one.men) for one in regiments)
    return _Terms(battle.map, battle.setup.rulebook, puzzle=Puzzle(name, placed))


def _terms_of_war(war: War, role: str) -> _Terms:
    """A rehearsal of the next battle, if one is declared."""
    setup = war.setup
    coming = min(war.declared(), key=lambda battle: battle.starts_ms, default=None)
    if coming is None:
        return _Terms(secrets.choice(list(setup.fronts.values())).map, setup.rulebook)
    side = Side.DEFENDER if war.party_of(role) is coming.initiator.enemy else Side.INITIATOR
    return _Terms(setup.fronts[coming.front].map, setup.rulebook, side)


def _found(hub: Hub, war: str, terms: _Terms, level: Level | None) -> Credential:
    (seat,) = _SEATS[terms.side]
    game = (_OWN_PRACTICE if hub.referee else PRACTICE) + secrets.token_hex(6)
    opening = Opened(
        _NAME,
        terms.map,
        terms.rulebook,
        _SEATS,
        practice_for=terms.side,
        level=level,
        puzzle=terms.puzzle,
    )
    credential, joined = credentials.issue(seat)
    hub.write(
        war,
        # A join code is all digits, so nobody can join by this one.
        WarFounded(war, _NAME, {seat: game}),
        GameOpened(game, BATTLE.name, secrets.token_hex(32), opening),
        joined,
    )
    return replace(credential, war=war, game=game)
