"""Opens a realm's battles on the macro-map (R18), and counts their losses."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from server.rules.battle import BATTLE
from server.rules.battle import events as battle_events
from server.rules.battle.maps import Map
from server.rules.battle.rulebook import Rulebook
from server.rules.battle.state import Battle
from server.rules.battle.terms import Side
from server.rules.face import Child, Context, Reported, Sent, Signal
from server.rules.realm import REALM, events
from server.rules.realm.commands import Command
from server.rules.realm.decide import decide
from server.rules.realm.events import Dispatch, Toll
from server.rules.realm.state import Decision, Realm
from server.rules.war.too_early import opened_too_early


@dataclass(frozen=True, kw_only=True)
class Opened(events.Opened):
    """A realm's first event, with what its battles are frozen with. A stored format."""

    maps: Mapping[str, Map]
    """By front."""
    rulebook: Rulebook


def _children(realm: Realm) -> list[Child]:
    setup, land = realm.setup, realm.land
    assert isinstance(setup, Opened)

    def opening(declared: events.Scheduled) -> battle_events.Opened:
        sides = dict(zip(Side, declared.factions, strict=True))
        # Taking back may have removed a district that the master added.
        district = land.districts.get(declared.district)
        return battle_events.Opened(
            name=district.name if district else setup.charter.name,
            map=setup.maps[declared.front],
            rulebook=setup.rulebook,
            seats={side: (faction,) for side, faction in sides.items()},
            names={side: land.factions[faction].name for side, faction in sides.items()},
        )

    return [
        Child(number, BATTLE.name, opening(battle.declared))
        for number, battle in realm.battles.items()
        if battle.is_open
    ]


def _decide(realm: Realm, message: Sent[Command] | Signal, context: Context) -> Decision:
    if isinstance(message, Reported) and isinstance(message.state, Battle):
        battle, now_ms = realm.battles[message.child], context.now_ms
        is_early = opened_too_early(message.state, battle.declared.starts_ms, now_ms)
        if battle.is_open and is_early and not message.clock_may_lag:
            return [battle.declared]
        message = Reported(message.child, _dispatch(message.state))
    return decide(realm, message, context)


def _dispatch(battle: Battle) -> Dispatch | None:
    result = battle.position.result
    if result is None:
        return None
    winner = battle.setup.seats[result.winner][0] if result.winner else None
    return Dispatch(winner, tuple(_toll(battle, side) for side in Side))


def _toll(battle: Battle, side: Side) -> Toll:
    """B5: every regiment began at full strength."""
    own = [one for one in battle.position.pieces.values() if one.side is side and one.is_regiment]
    men = sum(battle.setup.rulebook.troops[regiment.kind].men for regiment in own)
    left = sum(regiment.men for regiment in own if regiment.at is not None)
    return Toll(men, max(0, men - left))


REALM_WITH_BATTLES = replace(
    REALM, events=Opened | events.Later, decide=_decide, children=_children
)
