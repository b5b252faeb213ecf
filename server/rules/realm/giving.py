"""Takes in a faction's orders: each is held for its impulse, or comes back as a draft (S5)."""

from dataclasses import replace

from server.rules.face import MASTER, Origin, Refusal, Vacated
from server.rules.realm import asking, commands, events, flow
from server.rules.realm.events import DraftCause, Given, Via
from server.rules.realm.state import Decision, Realm
from server.rules.realm.terms import Fight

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
    if isinstance(command, commands.AnswerAmbush):
        return asking.answer(realm, command, origin)
    if command.district not in realm.land.districts:
        return Refusal("no_such_district")
    order = events.AmbushSet(command.faction, command.district, command.ambush)
    return [replace(order, by_master=origin.role == MASTER or None, ask=command.ask or None)]


def vacate(realm: Realm, vacated: Vacated) -> Decision:
    """What the master entered stays, and so does a fight that has begun."""
    if vacated.seat not in realm.land.factions:
        return []
    queued = (one for one in realm.held if one.faction == vacated.seat and not one.by_master)
    dropped = [] if vacated.keeps_plans else [one for one in queued if one != realm.begun]
    return [
        events.SeatVacated(vacated.seat, vacated.keeps_plans),
        *(events.Withdrawn(given, by="new_phone") for given in dropped),
        *([] if vacated.keeps_plans else _reset_ambushes(realm, vacated.seat)),
    ]


def _reset_ambushes(realm: Realm, faction: str) -> list[events.AmbushSet]:
    """R14: undoes the standing orders that the faction's phone gave or cancelled."""
    clash = flow.clash_of(realm, realm.awaiting_dice) if realm.awaiting_dice else None
    sprung = clash.district if clash and clash.fight == Fight.AMBUSH else None
    changed = (realm.ambushes ^ realm.masters_ambushes) | (realm.asking ^ realm.masters_asking)
    return [
        events.AmbushSet(
            faction,
            district,
            (faction, district) in realm.masters_ambushes,
            ask=(faction, district) in realm.masters_asking or None,
        )
        for district in sorted(district for owner, district in changed if owner == faction)
        if district != sprung
    ]


def _give(realm: Realm, command: commands.Give, origin: Origin) -> Decision:
    if realm.land.result:
        return Refusal("realm_over")
    faction = command.faction
    given = Given(origin.id, faction, command.round, command.order, origin.role == MASTER)
    cause = _cause_to_return(realm, given, origin)
    via: Via = "courier" if origin.carried else "link"
    if cause is None and sum(one.faction == faction for one in realm.held) >= MAX_HELD:
        return Refusal("too_many_held", {"most": MAX_HELD})
    if command.admits:
        return _admit(realm, command.admits, events.Held(given, via=via), cause)
    if cause is None:
        return [events.Held(given, via=via)]
    # Counted by cause, so that a replaced phone cannot fill its successor's drafts.
    alike = (one for one in realm.drafts if (one.given.faction, one.cause) == (faction, cause))
    if len(list(alike)) >= MAX_DRAFTS:
        return Refusal("too_many_held", {"most": MAX_DRAFTS})
    return Refusal("returned", {"cause": cause}, [events.Returned(given, cause, via=via)])


def _admit(realm: Realm, id_: str, held: events.Held, cause: DraftCause | None) -> Decision:
    """Removes the draft and holds its order in one step. On a refusal the draft is kept."""
    if not held.given.by_master:
        return Refusal("master_only")
    for draft in realm.drafts:
        if (draft.given.faction, draft.given.id) == (held.given.faction, id_):
            admitted = events.Admitted(draft.given, draft.cause)
            return Refusal("returned", {"cause": cause}) if cause else [admitted, held]
    return Refusal("not_held")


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
        is_begun = given == realm.begun and origin.role != MASTER
        if (given.faction, given.id) == (command.faction, command.order) and not is_begun:
            return [events.Withdrawn(given, by="master" if origin.role == MASTER else "faction")]
    return Refusal("not_held")
