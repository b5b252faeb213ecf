"""What factions and the master can ask of a realm."""

from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass, field
from typing import Annotated, Literal

from server.rules.calendar import Instant
from server.rules.limits import Between, Id, Length, Text
from server.rules.realm.charter import (
    MAX_FACTIONS,
    MAX_NOBLES,
    District,
    Money,
    Noble,
    Settings,
    Units,
)
from server.rules.realm.orders import AnyOrder, Attack
from server.rules.realm.terms import DIE

DistrictField = Literal[
    "name", "site", "owner", "category", "garrison", "besieged_by", "borders", "buildable"
]
NobleField = Literal["name", "faction", "at", "units", "office"]


@dataclass(frozen=True)
class Give:
    """An order for the faction's impulse in a round. Only the master may name another's faction."""

    faction: Id
    round: Annotated[int, Between(1, 9999)]
    order: AnyOrder
    type: Literal["give"] = "give"
    admits: Id | None = None
    """The id of the draft that this order replaces. Only the master may set it."""


@dataclass(frozen=True)
class Withdraw:
    """Drops a held order or a draft, named by the id of the command that gave it."""

    faction: Id
    order: Id
    type: Literal["withdraw"] = "withdraw"


@dataclass(frozen=True)
class SetAmbush:
    """R14. It takes effect at once, in anyone's impulse."""

    faction: Id
    district: Id
    ambush: bool
    type: Literal["set_ambush"] = "set_ambush"
    ask: bool = False
    """The faction is asked as an enemy enters, and `ambush` holds only if it does not answer."""


@dataclass(frozen=True)
class AnswerAmbush:
    """R14: decides on the enemy who is entering. With no units named, the first five go."""

    faction: Id
    question: int
    """The `number` of the view's `entering`."""
    ambush: bool
    garrison: Units = 0
    nobles: Annotated[Mapping[Id, Units], Length(0, MAX_NOBLES)] = field(default_factory=dict)
    type: Literal["answer_ambush"] = "answer_ambush"


@dataclass(frozen=True)
class Pause:
    type: Literal["pause"] = "pause"


@dataclass(frozen=True)
class Resume:
    """The first one starts the game."""

    type: Literal["resume"] = "resume"


@dataclass(frozen=True)
class ChooseDice:
    real: bool
    type: Literal["choose_dice"] = "choose_dice"


@dataclass(frozen=True)
class Roll:
    """Real dice for the order that awaits them, the starter's first. With none the app rolls."""

    order: Id
    dice: tuple[Annotated[int, Between(1, DIE)], ...] | None = None
    type: Literal["roll"] = "roll"


@dataclass(frozen=True)
class StopAsking:
    """R14: ends the wait for a fortress's owner, as if its time were up."""

    question: int
    type: Literal["stop_asking"] = "stop_asking"


@dataclass(frozen=True)
class _Decree:
    _: KW_ONLY
    reason: Text = ""


@dataclass(frozen=True)
class TakeBack(_Decree):
    """Undoes an entry of the master's log, and all after it."""

    entry: int
    type: Literal["take_back"] = "take_back"
    lines: Annotated[tuple[int, ...], Length(2, 2)] | None = None
    """The first and the last line of his history that he was told would be undone."""


@dataclass(frozen=True)
class SetTreasury(_Decree):
    faction: Id
    amount: Money
    type: Literal["set_treasury"] = "set_treasury"
    was: int | None = None
    """Here and below: the value that the master saw when he made the edit (S6)."""


@dataclass(frozen=True)
class SetPurse(_Decree):
    noble: Id
    amount: Money
    type: Literal["set_purse"] = "set_purse"
    was: int | None = None


@dataclass(frozen=True)
class SetDistrict(_Decree):
    """Replaces the district with this id, or adds it."""

    district: District
    only: Annotated[tuple[DistrictField, ...], Length(1, 20)] | None = None
    """The fields to replace. The others stay as the game has left them."""
    type: Literal["set_district"] = "set_district"
    was: District | None = None


@dataclass(frozen=True)
class SetNoble(_Decree):
    """Replaces the noble with this id, or adds him."""

    noble: Noble
    only: Annotated[tuple[NobleField, ...], Length(1, 20)] | None = None
    type: Literal["set_noble"] = "set_noble"
    was: Noble | None = None
    purse: Money | None = None
    purse_was: int | None = None


@dataclass(frozen=True)
class SetSettings(_Decree):
    settings: Settings
    type: Literal["set_settings"] = "set_settings"
    was: Settings | None = None
    """With it, only the settings that differ from it are replaced."""


@dataclass(frozen=True)
class End(_Decree):
    winners: Annotated[tuple[Id, ...], Length(0, MAX_FACTIONS)]
    type: Literal["end"] = "end"


@dataclass(frozen=True)
class Declare(_Decree):
    """R18: the acting faction's attack goes to the macro-map. With no time it opens at once."""

    attack: Attack
    front: Id
    starts_ms: Instant | None = None
    type: Literal["declare"] = "declare"


@dataclass(frozen=True)
class Reschedule(_Decree):
    battle: int
    starts_ms: Instant | None = None
    type: Literal["reschedule"] = "reschedule"
    was: int | None = None


@dataclass(frozen=True)
class CallOff(_Decree):
    """Sets a battle's forces free, with no losses."""

    battle: int
    type: Literal["call_off"] = "call_off"


@dataclass(frozen=True)
class Confirm(_Decree):
    """The units that each side loses, the attacker's first. A reason overrides R18's."""

    battle: int
    losses: Annotated[tuple[Annotated[int, Between(0, 1_000_000)], ...], Length(2, 2)]
    type: Literal["confirm"] = "confirm"


FactionCommand = Give | Withdraw | SetAmbush | AnswerAmbush
Amendment = SetTreasury | SetPurse | SetDistrict | SetNoble | SetSettings | End
BattleRuling = Declare | Reschedule | CallOff | Confirm
Decree = TakeBack | Amendment | BattleRuling
Ruling = Pause | Resume | ChooseDice | Roll | StopAsking | Decree
Command = FactionCommand | Ruling
