"""The realm: how one is founded, replayed and checked."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Annotated

from server import library
from server.errors import quoted
from server.rules.audit import Audit
from server.rules.battle.fronts import FRONTS
from server.rules.battle.rulebook import TROOPS, Rulebook, Settings
from server.rules.limits import Id, Length
from server.rules.realm import replay
from server.rules.realm.charter import Charter
from server.rules.realm.checking import check
from server.rules.realm.events import Event
from server.rules.realm.land import Impulse
from server.rules.realm.state import Realm
from server.rules.war.realm import REALM_WITH_BATTLES, Opened
from server.sync.hub import Hub
from server.systems.description import Description, RecordFormat, Start, Summary, UnsoundError
from server.systems.maps import playable_map
from server.systems.wishes import Troops

# A seat's id appears in URLs, where it must differ from the other roles and a replay's `eyes`.
_SEAT = re.compile(r"(?!(master|spectator|public|all)$)[a-z][a-z0-9-]*")
_TRUSTED = {
    "real_dice": "a fight was rolled with real dice",
    "taken_back": "the master took the realm back to here",
    "amended": "the master's ruling changed the realm",
    "declared": "the master sent an attack to the macro-map, as battle {battle}",
    "rescheduled": "the master gave battle {battle} another time",
    "called_off": "the master called battle {battle} off",
    "confirmed": "the master confirmed the losses of battle {battle}, which has its own record",
}


@dataclass(frozen=True)
class WholeRealm:
    id: Id
    charter: Charter
    fronts: Annotated[tuple[Id, ...], Length(1, 12)] = tuple(FRONTS)
    """R18: the maps of its battles on the macro-map. `settings` and `troops` are theirs too."""
    settings: Settings = field(default_factory=Settings)
    troops: Troops = field(default_factory=TROOPS.copy)

    def __post_init__(self) -> None:
        Rulebook(self.settings, self.troops)
        for index, faction in enumerate(self.charter.factions):
            if not _SEAT.fullmatch(faction.id):
                raise ValueError(
                    f"charter.factions[{index}].id: Must be small Latin letters, digits and "
                    "hyphens, a letter first, and not master, spectator, public or all"
                )

    @property
    def name(self) -> str:
        return self.charter.name


def _start(hub: Hub, wish: WholeRealm) -> Start:
    rulebook = Rulebook(wish.settings, wish.troops)
    # A ready map is left unnamed, since each device names it in its own language.
    names = {one: "" if one in FRONTS else library.saved_map(hub, one).name for one in wish.fronts}
    maps = {one: playable_map(hub, one, rulebook, name or one) for one, name in names.items()}
    seats = [faction.id for faction in wish.charter.factions]
    return Start(seats, Opened(wish.charter, names, maps=maps, rulebook=rulebook))


def _frames(realm: Realm, events: Iterable[Event], role: str, eyes: str) -> Sequence[object] | None:
    return replay.frames(realm, eyes) if replay.may_look(realm, role, eyes) else None


def _summary(found: Audit[Realm]) -> Summary:
    land = found.state.land
    if land.result is None:
        raise UnsoundError("the events stop before the master has ended the game")
    names = {faction.id: faction.name for faction in land.factions.values()}
    winners = ", ".join(quoted(names.get(one, one)) for one in land.result.winners)
    return Summary(
        f"Realm {quoted(found.state.setup.charter.name)}: {winners or 'nobody'} won.",
        [f"Orders run again, with the same outcomes: {found.steps}."],
    )


def _word_impulse(impulse: Impulse | None) -> str:
    return f"round {impulse.round}, {quoted(impulse.faction)}" if impulse else "before round 1"


DESCRIPTION = Description(
    REALM_WITH_BATTLES,
    route="/realm",
    wish=WholeRealm,
    start=_start,
    frames=_frames,
    record=RecordFormat(
        "macromap-realm-record",
        Opened,
        audit=check,
        summary=_summary,
        word_when=_word_impulse,
        word_trusted=lambda one: _TRUSTED[one.what].format_map(one.details),
    ),
    keeps_seed=lambda realm: not replay.is_finished(realm),
)
