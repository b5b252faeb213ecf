"""The realm of cities and fortresses: rules R1–R18."""

from dataclasses import replace

from server.rules.face import Standing, System, with_signer
from server.rules.realm.commands import Command
from server.rules.realm.decide import decide
from server.rules.realm.events import Event, announces, settles
from server.rules.realm.evolve import evolve
from server.rules.realm.flow import due
from server.rules.realm.state import Realm, begin
from server.rules.realm.view import review, view


def _standing(realm: Realm) -> Standing:
    land = realm.land
    names = {faction.id: faction.name for faction in land.factions.values()}
    winners = tuple(names.get(one, one) for one in land.result.winners) if land.result else None
    return Standing(realm.setup.charter.name, land.impulse.round if land.impulse else 0, winners)


REALM: System[Realm, Command, Event] = System(
    "realm",
    Command,
    Event,
    begin,
    decide,
    evolve,
    view,
    due,
    is_over=lambda realm: realm.land.result is not None,
    review=review,
    at_time=lambda realm, now_ms: replace(realm, now_ms=now_ms),
    signed=with_signer,
    announces=announces,
    standing=_standing,
    settles=settles,
)
