"""Which plans a battle takes, and what becomes of the others (S1, S3, S5, S6)."""

from dataclasses import replace
from itertools import filterfalse

from server.rules.battle import armies
from server.rules.battle.commands import Army, Deploy, Muster, Orders, Plan
from server.rules.battle.events import (
    ArmyJudged,
    ComputerSeated,
    Event,
    Offered,
    Planned,
    SeatVacated,
)
from server.rules.battle.evolve import evolve
from server.rules.battle.orders import Order, Request
from server.rules.battle.roster import Roster
from server.rules.battle.state import COMPUTER, Battle
from server.rules.battle.terms import DEPLOYMENT, MUSTER, Side, half_turn_of
from server.rules.face import MASTER, Origin, Refusal, Vacated, is_lent

Decision = list[Event] | Refusal[Event]


def take_plan(battle: Battle, seat: str, plan: Plan, origin: Origin) -> Decision:
    side = battle.side_of_seat(seat)
    if side is None:
        return Refusal("no_such_seat")
    if fault := _fault(battle, side, plan):
        return fault
    plan = _without_blank_requests(plan)
    returned = origin.written_at.takebacks != battle.takebacks and not isinstance(plan, Muster)
    if (returned or origin.unfounded) and not isinstance(plan, Muster):
        plan = replace(plan, done=False)
    half_turn = _half_turn(plan, side)
    by_master = origin.role == MASTER
    planned = Planned(
        seat,
        half_turn,
        plan,
        origin.device,
        origin.seq,
        by_master,
        returned,
        carried=origin.carried,
    )
    held = battle.plans.get((seat, half_turn))
    earlier = [offer.planned for offer in battle.offers] + ([held] if held else [])
    if any(_supersedes(other, planned) for other in earlier):
        return Refusal("superseded")
    if origin.replaced:
        return Refusal("replaced", events=[Offered(origin.id, "replaced", planned)])
    first_open = battle.half_turn if by_master else battle.first_open
    if half_turn < first_open and not _is_bonus_in_time(battle, side, plan):
        return _late(battle, planned, origin)
    if battle.position.result:
        return Refusal("battle_over")
    if held and (refusal := _why_it_stands(held, planned, origin)):
        return refusal
    if side in battle.handed_over and not by_master and origin.device != COMPUTER:
        back = ComputerSeated(side, playing=False, by="player")
        return [back, *hold(evolve(battle, back), side, planned)]
    return hold(battle, side, planned)


def hold(battle: Battle, side: Side, planned: Planned) -> list[Event]:
    """An army that the master wrote himself, or the computer, needs no approval."""
    plan = planned.plan
    if isinstance(plan, Muster) and battle.half_turn > MUSTER:
        # Only the bonus and the names can still change, so the seat's earlier army is kept.
        held = battle.plan(planned.seat, MUSTER)
        held = held if isinstance(held, Muster) else Muster()
        names = held.names if plan.names is None else plan.names
        return [replace(planned, plan=replace(plan, army=held.army, names=names))]
    is_trusted = planned.by_master or planned.device == COMPUTER or battle.is_practice
    army = plan.army if isinstance(plan, Muster) and is_trusted else None
    if army and army == armies.army_of(evolve(battle, planned), side):
        return [planned, ArmyJudged(side, army, approved=True)]
    return [planned]


def vacate(battle: Battle, vacated: Vacated) -> list[Event]:
    """S3: plans that have run, and those of the master or the computer, stay in any case."""
    queued = (
        half_turn
        for (seat, half_turn), planned in battle.plans.items()
        if seat == vacated.seat and half_turn >= battle.first_open
        if not planned.by_master and planned.device != COMPUTER
    )
    dropped = () if vacated.keeps_plans else tuple(sorted(queued))
    # Every battle of the war gets this signal. A finished one needs it only if reopened.
    is_concerned = battle.side_of_seat(vacated.seat) and (dropped or not battle.position.result)
    return [SeatVacated(vacated.seat, dropped)] if is_concerned else []


def _supersedes(one: Planned, other: Planned) -> bool:
    """S3: of a phone's plans for one round, the highest sequence number counts."""
    rivals = (one.seat, one.half_turn, one.device) == (other.seat, other.half_turn, other.device)
    return rivals and one.seq > other.seq


def _why_it_stands(held: Planned, planned: Planned, origin: Origin) -> Refusal[Event] | None:
    """A refusal, if the plan that is held may not be replaced by this one."""
    if planned.by_master:
        return None
    if held.binds:
        return Refusal("master_planned")
    return Refusal("planned_elsewhere") if origin.behind and _crosses(held, planned) else None


def _crosses(held: Planned, planned: Planned) -> bool:
    """S3: a seat's phone and the tablet that it is lent to have planned one stage differently."""
    if held.by_master or held.device == COMPUTER:
        return False
    is_different = _content(held.plan) not in (None, _content(planned.plan))
    return is_different and is_lent(held.device) != is_lent(planned.device)


def _half_turn(plan: Plan, side: Side) -> int:
    if isinstance(plan, Orders):
        return half_turn_of(plan.round, side)
    return MUSTER if isinstance(plan, Muster) else DEPLOYMENT


def _fault(battle: Battle, side: Side, plan: Plan) -> Refusal[Event] | None:
    match plan:
        case Muster(army=army) if army is not None:
            return _army_fault(army, battle.setup.roster(side))
        case Orders() if plan.round > battle.settings.rounds:
            return Refusal("no_such_round", {"rounds": battle.settings.rounds})
        case Orders() if plan.orders and all(map(_is_blank_request, plan.orders)):
            return Refusal("empty_request")
        case Deploy():
            return _deployment_fault(battle, side, plan)
    return None


def _army_fault(army: Army, roster: Roster) -> Refusal[Event] | None:
    if barred := next((kind for kind in army if kind in roster.barred), None):
        return Refusal("kind_barred", {"kind": barred})
    if armies.is_lawful(army, roster):
        return None
    return Refusal("bad_army", {"regiments": len(roster.regiments), "kinds": armies.MOST_KINDS})


def _without_blank_requests(plan: Plan) -> Plan:
    """B27: a request with no words must not cost a phone with no link its other orders."""
    if not isinstance(plan, Orders):
        return plan
    return replace(plan, orders=tuple(filterfalse(_is_blank_request, plan.orders)))


def _is_blank_request(order: Order) -> bool:
    return isinstance(order, Request) and not order.text.strip()


def _deployment_fault(battle: Battle, side: Side, plan: Deploy) -> Refusal[Event] | None:
    regiments = set(armies.regiment_ids(battle, side))
    commanders = {armies.commander_id(battle, side, seat) for seat in battle.setup.seats[side]}
    cells = [cell for id_, cell in plan.places.items() if id_ in regiments]
    for id_, cell in plan.places.items():
        if id_ not in regiments | commanders:
            return Refusal("no_such_piece")
        if cell not in battle.setup.map.zones[side]:
            return Refusal("outside_zone", {"cell": str(cell)})
        if cells.count(cell) > 1:
            return Refusal("cell_taken", {"cell": str(cell)})
    return None


def _is_bonus_in_time(battle: Battle, side: Side, plan: Plan) -> bool:
    """A bonus may be chosen until the commanders take the field."""
    return (
        isinstance(plan, Muster)
        and battle.half_turn == DEPLOYMENT
        and plan.army in (None, armies.army_of(battle, side))
    )


def _late(battle: Battle, planned: Planned, origin: Origin) -> Decision:
    if _content(battle.plan(planned.seat, planned.half_turn)) == _content(planned.plan):
        return []  # These very orders ran; only the done mark missed the close.
    return Refusal("late", events=[Offered(origin.id, "late", planned)])


def _content(plan: Plan | None) -> object:
    match plan:
        case Orders():
            return plan.orders or None
        case Deploy():
            return plan.places or None
    return plan
