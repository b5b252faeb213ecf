"""Takes in a faction's orders: each is held for its impulse, or comes back as a draft (S5)."""

from server.rules.face import MASTER, Origin, Refusal
from server.rules.realm import commands, events
from server.rules.realm.events import DraftCause, Given
from server.rules.realm.state import Decision, Realm

MAX_HELD = 100
MAX_DRAFTS = 100


def take(realm: Realm, command: commands.FactionCommand, origin: Origin) -> Decision:
    if command.faction not in realm.land.factions or origin.role not in (MASTER, command.faction):
        return Refusal("no_such_seat")
    if isinstance(command, commands.Give):
        return _give(realm, command, origin)
    if origin.replaced:
        return Refusal("locked_out")
    if isinstance(command, commands.Withdraw):
        return _withdraw(realm, command, origin)
    if command.district not in realm.land.districts:
        return Refusal("no_such_district")
    return [events.AmbushSet(command.faction, command.district, command.ambush)]


def _give(realm: Realm, command: commands.Give, origin: Origin) -> Decision:
    if realm.land.result:
        return Refusal("realm_over")
    faction = command.faction
    given = Given(origin.id, faction, command.round, command.order, origin.role == MASTER)
    cause = _cause_to_return(realm, given, origin)
    if cause is None:
        is_full = sum(one.faction == faction for one in realm.held) >= MAX_HELD
        return Refusal("too_many_held", {"most": MAX_HELD}) if is_full else [events.Held(given)]
    # Counted by cause, so that a replaced phone cannot fill its successor's drafts.
    alike = (one for one in realm.drafts if (one.given.faction, one.cause) == (faction, cause))
    if len(list(alike)) >= MAX_DRAFTS:
        return Refusal("too_many_held", {"most": MAX_DRAFTS})
    return Refusal("returned", {"cause": cause}, [events.Returned(given, cause)])


def _cause_to_return(realm: Realm, given: Given, origin: Origin) -> DraftCause | None:
    if origin.replaced:
        return "replaced"
    if realm.place_of(given.round, given.faction) < realm.place:
        return "late"
    if origin.written_at.takebacks != realm.moment.takebacks and _was_undone(realm, given.faction):
        return "taken_back"
    return "unfounded" if origin.unfounded else None


def _was_undone(realm: Realm, faction: str) -> bool:
    """Whether an order written before a taking back may rest on one that has been undone."""
    impulse = realm.land.impulse
    is_acting = impulse is not None and impulse.faction == faction
    drafts = (draft for draft in realm.drafts if draft.given.faction == faction)
    return is_acting or any(draft.cause == "taken_back" for draft in drafts)


def _withdraw(realm: Realm, command: commands.Withdraw, origin: Origin) -> Decision:
    for given in (*realm.held, *(draft.given for draft in realm.drafts)):
        # Once the master is asked for dice, the faction knows of an ambush, or sees them roll.
        is_begun = given == realm.awaiting_dice and origin.role != MASTER
        if (given.faction, given.id) == (command.faction, command.order) and not is_begun:
            return [events.Withdrawn(given)]
    return Refusal("not_held")
