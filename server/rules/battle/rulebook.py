"""The settings and tables of a battle. It stores its own copy of all but the spells."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated, Literal

from server.rules.battle.orders import Reason
from server.rules.battle.terms import Kind, Spell, Terrain
from server.rules.faults import FaultError, missing
from server.rules.limits import Between, Length

MAX_ROUNDS = 99
MAX_MEN = 100_000

Round = Annotated[int, Between(1, MAX_ROUNDS)]
Seconds = Annotated[int, Between(1, 86_400)]
Men = Annotated[int, Between(0, MAX_MEN)]

# The dragon rolls a die for each man, and a search for a route grows as the square of the speed.
_Strength = Annotated[int, Between(0, 9999)]
_Speed = Annotated[int, Between(0, 12)]
_Factor = Annotated[int, Between(0, 99)]
_Range = Annotated[int, Between(0, 20)]
_Barred = Annotated[tuple[Terrain, ...], Length(0, len(Terrain))]
_Percent = Annotated[int, Between(0, 1000)]

# A setting's heading in the form of house rules. One with none comes under the last.
_TIME = {"group": "time"}
_FIGHTING = {"group": "fighting"}
_MASTER = {"group": "master"}


@dataclass(frozen=True)
class Settings:
    rounds: Round = field(default=10, metadata=_TIME)
    deployment_seconds: Seconds = field(default=600, metadata=_TIME)
    half_turn_seconds: Seconds = field(default=150, metadata=_TIME)
    battle_seconds: Seconds = field(default=3600, metadata=_TIME)
    damage: Literal["pool", "flat"] = field(default="pool", metadata=_FIGHTING)
    guard: Literal["shared", "per_attack"] = field(default="shared", metadata=_FIGHTING)
    defence: Literal["always", "melee_always", "ordered"] = field(
        default="always", metadata=_FIGHTING
    )
    spell_clock: Literal["from_cast", "by_round"] = "from_cast"
    commander_bonus_percent: _Percent = field(default=10, metadata=_FIGHTING)
    hold_rounds: Round = 5
    silent_side: Literal["wait", "hold"] = field(default="wait", metadata=_TIME)
    dragon_uses: Annotated[int, Between(1, 99)] = 3
    corners: Literal["open", "closed"] = field(default="open", metadata=_FIGHTING)
    hidden_limit: Annotated[int, Between(0, 20)] = field(default=20, metadata=_MASTER)
    hidden_orders: Literal["run", "wait"] = field(default="run", metadata=_MASTER)
    coin: Literal["app", "real"] = field(default="app", metadata=_MASTER)
    dragon_dice: Literal["app", "real"] = field(default="app", metadata=_MASTER)

    def unattended(self) -> "Settings":
        """The same rules for a battle with no master to wait for."""
        return replace(self, hidden_orders="run", coin="app", dragon_dice="app")


@dataclass(frozen=True)
class Troop:
    men: _Strength
    speed: _Speed
    attack: _Factor
    defence: _Factor
    barred: _Barred
    shot_range: _Range = 0
    spell_range: _Range = 0
    storms_houses: bool = True


@dataclass(frozen=True)
class TroopChange:
    """A row of the troop table, or any part of one."""

    men: _Strength | None = None
    speed: _Speed | None = None
    attack: _Factor | None = None
    defence: _Factor | None = None
    barred: _Barred | None = None
    shot_range: _Range | None = None
    spell_range: _Range | None = None
    storms_houses: bool | None = None

    def made_to(self, troop: Troop) -> Troop:
        given = {name: value for name, value in vars(self).items() if value is not None}
        if self.barred is not None:
            given["barred"] = tuple(terrain for terrain in Terrain if terrain in self.barred)
        return replace(troop, **given)


TroopChanges = Mapping[Kind, TroopChange]


@dataclass(frozen=True)
class Ground:
    max_steps: Annotated[int, Between(1, 12)] | None = None
    """The longest route that starts on it or steps on it."""
    waded: bool = False
    blocks_shots: bool = False
    shelters: bool = False
    """Only troops that storm houses can attack a regiment in it."""
    high: bool = False
    """Arrows do not reach it, and from it they clear other high ground."""


Act = Literal["move", "attack", "cast", "guard"]


@dataclass(frozen=True)
class SpellRule:
    rounds: int
    """How long it lasts, counting the round of casting (B22)."""
    stops: tuple[Act, ...] = ()
    """What a regiment under it cannot do. One that cannot move cannot be driven off either."""
    reason: Reason | None = None
    """Why an order that it stops fails."""
    protects: bool = False
    """No attack or dragon harms the regiment, and no spell that does not protect."""

    @property
    def half_turns(self) -> int:
        return 2 * self.rounds


def _barred(*terrain: Terrain) -> tuple[Terrain, ...]:
    return (*terrain, Terrain.MOUNTAIN)


_HEAVY_GOING = _barred(Terrain.HOUSE, Terrain.SWAMP, Terrain.SAND, Terrain.WATER)

# B10: men, speed, attack, defence.
TROOPS = {
    Kind.LIGHT_CAVALRY: Troop(60, 5, 2, 3, _barred(Terrain.HOUSE), storms_houses=False),
    Kind.HEAVY_CAVALRY: Troop(60, 3, 3, 4, _HEAVY_GOING, storms_houses=False),
    Kind.PIKEMEN: Troop(50, 2, 3, 3, _barred(Terrain.SWAMP, Terrain.WATER)),
    Kind.INFANTRY: Troop(70, 2, 2, 2, _barred()),
    Kind.MAGES: Troop(30, 5, 1, 1, _barred(), spell_range=4),
    Kind.ARCHERS: Troop(100, 2, 2, 1, _barred(), shot_range=5, storms_houses=False),
    Kind.COMMANDER: Troop(0, 3, 0, 0, _barred()),
}

GROUND = {
    Terrain.PLAIN: Ground(),
    Terrain.HOUSE: Ground(blocks_shots=True, shelters=True),
    Terrain.SWAMP: Ground(),
    Terrain.SAND: Ground(max_steps=2),
    Terrain.WATER: Ground(waded=True),
    Terrain.FORD: Ground(waded=True),
    Terrain.MOUNTAIN: Ground(blocks_shots=True, high=True),
    Terrain.PASS: Ground(blocks_shots=True, high=True),
    Terrain.COPSE: Ground(blocks_shots=True),
}

# B23. Where two spells stop the same act, the first here gives the reason.
SPELLS: Mapping[Spell, SpellRule] = {
    Spell.BLINDNESS: SpellRule(2, ("move", "attack", "cast", "guard"), Reason.BLIND),
    Spell.SILENCE: SpellRule(2, ("cast",), Reason.SILENCED),
    Spell.ROOT: SpellRule(2, ("move",), Reason.ROOTED),
    Spell.PROTECTION: SpellRule(1, protects=True),
    Spell.SMOKE: SpellRule(2),
}


def why_stopped(spells: Collection[Spell], act: Act) -> Reason | None:
    """Why a regiment under these spells cannot do this. None if it can."""
    rules = (rule for spell, rule in SPELLS.items() if spell in spells)
    return next((rule.reason for rule in rules if act in rule.stops), None)


def is_protected(spells: Collection[Spell]) -> bool:
    return any(SPELLS[spell].protects for spell in spells)


@dataclass(frozen=True)
class Rulebook:
    """Raises `FaultError` unless a battle can be played by it."""

    settings: Settings = field(default_factory=Settings)
    troops: Mapping[Kind, Troop] = field(default_factory=TROOPS.copy)
    ground: Mapping[Terrain, Ground] = field(default_factory=GROUND.copy)

    def __post_init__(self) -> None:
        for name, table, rows in (("troops", self.troops, Kind), ("ground", self.ground, Terrain)):
            if absent := [row for row in rows if row not in table]:
                raise missing(f"{name}.{absent[0]}")
        for kind, troop in self.troops.items():
            if fault := _fault(kind, troop):
                raise fault.within(f"troops.{kind}")

    @classmethod
    def of(cls, settings: Settings, changes: TroopChanges) -> "Rulebook":
        """The usual tables, but for these changes."""
        changed = {kind: change.made_to(TROOPS[kind]) for kind, change in changes.items()}
        return cls(settings, TROOPS | changed)


def _fault(kind: Kind, troop: Troop) -> FaultError | None:
    if Terrain.PLAIN in troop.barred:
        problem = "Plain is open to all, so that an army can always deploy"
        return FaultError("barred", problem, "plain_barred")
    if kind is not Kind.COMMANDER:
        return None if troop.men else FaultError("men", "Must be at least 1", "no_men")
    for name in ("men", "attack", "defence", "shot_range", "spell_range"):
        if getattr(troop, name):
            problem = "Must be 0, since a commander is not a regiment"
            return FaultError(name, problem, "armed_commander")
    return None
