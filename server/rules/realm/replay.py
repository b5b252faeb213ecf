"""A realm's history as it stands after every taking back, as one viewer may see it (S11)."""

from collections.abc import Collection
from dataclasses import dataclass

from server.rules.face import MASTER
from server.rules.realm.state import Realm
from server.rules.realm.view import Entry, SeenLand, known_to, seen_entry, seen_land


@dataclass(frozen=True)
class Frame:
    land: SeenLand
    entry: Entry | None = None
    """What led to it. The first frame is the realm as it was drawn up."""
    at_ms: int | None = None


def may_look(realm: Realm, role: str, eyes: str) -> bool:
    """Until the end, nobody but the master sees more than he saw at the time."""
    known = _known(realm, eyes)
    allowed = known_to(realm.land, MASTER if realm.land.result else role)
    return known is not None and set(known) <= set(allowed)


def frames(realm: Realm, eyes: str) -> list[Frame]:
    """One for each entry that the viewer saw, so that their number reveals no secret."""
    known = _known(realm, eyes) or ()
    first, *lands = *(step.before for step in realm.log), realm.land
    entries = (seen_entry(step.event, known) for step in realm.log)
    times = (realm.history[step.line].at_ms for step in realm.log)
    later = zip(lands, entries, times, strict=True)
    return [
        Frame(seen_land(first, known)),
        *(Frame(seen_land(land, known), entry, at_ms) for land, entry, at_ms in later if entry),
    ]


def is_finished(realm: Realm) -> bool:
    """S12: the realm's seed gives its battles' seeds, so it stays secret while one is fought."""
    is_fighting = any(battle.is_open and not battle.dispatch for battle in realm.battles.values())
    return realm.land.result is not None and not is_fighting


def _known(realm: Realm, eyes: str) -> Collection[str] | None:
    """The factions whose secrets the viewer `eyes` may see. None for an unknown viewer."""
    if eyes in realm.land.factions:
        return known_to(realm.land, eyes)
    return {"all": list(realm.land.factions), "public": []}.get(eyes)
