"""What each viewer may see of a battle (S11).

Everything is built up from what is allowed. `sides` is always the sides whose secrets the viewer
may know: one for a player, both for the master, none for a spectator.
"""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Annotated

from server.rules import logs
from server.rules.battle import armies, inbox
from server.rules.battle.commands import Army, Orders, Plan
from server.rules.battle.events import ArmyJudged, HiddenJudged, Opened, Wanted
from server.rules.battle.flier import Flier
from server.rules.battle.position import Hold, Piece, Result
from server.rules.battle.roster import Boost
from server.rules.battle.state import Battle
from server.rules.battle.terms import DEPLOYMENT, Bonus, Fate, Kind, Side, Spell, side_of
from server.rules.battle.view_history import Told, history_for
from server.rules.battle.view_log import Entry, log_for
from server.rules.cells import Cell
from server.rules.clock import Clock, Expired
from server.rules.face import MASTER, SPECTATOR, Moment
from server.rules.limits import Length


@dataclass(frozen=True)
class SeenPiece:
    id: str
    side: Side
    kind: Kind
    at: Cell | None
    men: int
    bonus: Bonus | None
    seat: str | None
    fate: Fate | None
    spells: Mapping[Spell, int]
    wading: tuple[int, ...]
    defending: bool
    shown_at: Cell | None
    """Where the enemy sees one's own hidden piece."""
    name: str | None = None
    """What its side calls a regiment."""
    boost: Boost | None = None
    """From its side's roster."""


@dataclass(frozen=True)
class SeenPlan:
    plan: Plan
    by_master: bool
    returned: bool


@dataclass(frozen=True)
class Camp:
    """What only this side and the master may see."""

    army: Army | None
    verdict: ArmyJudged | None
    reserve: Mapping[str, SeenPiece]
    """Pieces that have not taken the field: all before round 1, a latecomer's commander after."""
    plans: Mapping[str, Mapping[int, SeenPlan]]
    """By seat and half-turn."""
    vetoes: tuple[HiddenJudged, ...]


@dataclass(frozen=True)
class Offer:
    id: str
    cause: str
    seat: str
    half_turn: int
    plan: Plan


@dataclass(frozen=True)
class Inbox:
    hidden: list[inbox.Matter]
    referrals: list[inbox.Matter]
    offers: list[Offer]
    judged: list[HiddenJudged]
    wanted: Wanted | None = None
    """What the open half-turn waits for, once its plans are final."""


@dataclass(frozen=True)
class View:
    setup: Opened
    """With the map as it is now, and only the rosters that the viewer may know."""
    moment: Moment
    clock: Clock
    started_ms: int | None
    taken: list[str]
    phones: list[str]
    computer: list[Side]
    pieces: Mapping[str, SeenPiece]
    smoke: Mapping[Cell, int]
    flier: Flier | None
    holds: Mapping[Side, Hold]
    result: Result | None
    camps: Annotated[Mapping[Side, Camp], Length(0, 2)]
    """A seat has its own side's, the master both, a spectator none."""
    log: Mapping[int, Entry]
    """Numbered for this viewer alone, so that no gap in the numbers reveals a secret."""
    inbox: Inbox | None
    public: "View | None"
    """The spectators' view, which the master can turn to with no link."""
    history: Mapping[int, Told] = field(default_factory=dict)
    """Numbered like the log."""
    deployed: Mapping[str, Cell] = field(default_factory=dict)
    """Where each piece took the field. The log tells of its cells from there on."""
    plans_final: bool | None = None
    """The open half-turn waits for the master, and a seat's plan for it would be late."""


def view(battle: Battle, role: str) -> View:
    sides = _sides(battle, role)
    log = dict(enumerate(log_for(battle.log, sides)))
    history = dict(enumerate(history_for(battle, battle.history, sides)))
    return _view(battle, role, log, history, view(battle, SPECTATOR) if role == MASTER else None)


def review(battle: Battle, known: Battle, views: Mapping[str, View]) -> dict[str, View]:
    """What `view` gives each role, sharing all that it can with the role's view of `known`."""
    changed = _changed_orders(battle, known)
    made: dict[tuple[Side, ...], View] = {}

    def renew(role: str, seen: View) -> View:
        sides = _sides(battle, role)
        if sides not in made and changed:
            made[sides] = _with_orders(battle, seen, changed)
        elif sides not in made:
            log = logs.reread(battle.log, known.log, seen.log, partial(log_for, sides=sides))
            read = partial(history_for, battle, sides=sides)
            history = logs.reread(battle.history, known.history, seen.history, read)
            public = seen.public and renew(SPECTATOR, seen.public)
            made[sides] = _view(battle, role, log, history, public)
        return made[sides]

    return {role: renew(role, seen) for role, seen in views.items()}


def _changed_orders(battle: Battle, known: Battle) -> list[tuple[Side, Orders]]:
    """The plans that only one of the two has, if all else is the same. Most commits are such."""
    if replace(battle, plans=known.plans) != known:
        return []
    changed = [
        planned
        for one, other in ((battle.plans, known.plans), (known.plans, battle.plans))
        for slot, planned in one.items()
        if other.get(slot) is not planned
    ]
    orders = [(side_of(one.half_turn), one.plan) for one in changed if isinstance(one.plan, Orders)]
    return orders if len(orders) == len(changed) else []


def _with_orders(battle: Battle, seen: View, changed: list[tuple[Side, Orders]]) -> View:
    sides = {side for side, _ in changed if side in seen.camps}
    if not sides:
        return seen
    camps = {side: replace(seen.camps[side], plans=_plans(battle, side)) for side in sides}
    is_for_inbox = seen.inbox and any(one.hidden for _, plan in changed for one in plan.orders)
    matters = _inbox(battle) if is_for_inbox else seen.inbox
    return replace(seen, camps={**seen.camps, **camps}, inbox=matters)


def _sides(battle: Battle, role: str) -> tuple[Side, ...]:
    return tuple(side for side, seats in battle.setup.seats.items() if role in (MASTER, *seats))


def _view(
    battle: Battle,
    role: str,
    log: Mapping[int, Entry],
    history: Mapping[int, Told],
    public: View | None,
) -> View:
    sides = _sides(battle, role)
    position = battle.position
    return View(
        setup=_setup(battle, sides),
        moment=battle.moment,
        clock=_clock(battle, sides),
        started_ms=battle.started_ms,
        taken=[seat for side in Side for seat in battle.setup.seats[side] if battle.is_taken(seat)],
        phones=sorted(battle.phones),
        computer=battle.computer,
        pieces={id_: _piece(piece, sides) for id_, piece in position.pieces.items()},
        smoke=position.smoke,
        flier=position.flier,
        holds=position.holds,
        result=position.result,
        camps={side: _camp(battle, side) for side in sides},
        log=log,
        inbox=_inbox(battle) if role == MASTER else None,
        public=public,
        history=history,
        deployed=battle.deployed if battle.half_turn > DEPLOYMENT else {},
        plans_final=battle.wait is not None or None,
    )


def _setup(battle: Battle, sides: Collection[Side]) -> Opened:
    setup = battle.setup
    rosters = setup.rosters and {side: setup.roster(side) for side in sides}
    return replace(setup, map=battle.map, rosters=rosters)


def _piece(piece: Piece, sides: Collection[Side]) -> SeenPiece:
    own = piece.side in sides
    return SeenPiece(
        id=piece.id,
        side=piece.side,
        kind=piece.kind,
        at=piece.at if own else piece.seen_at,
        men=piece.men,
        bonus=piece.bonus,
        seat=piece.seat,
        fate=piece.fate,
        spells=piece.spells if own else piece.guise.spells,
        wading=piece.wading if own else piece.seen_wading,
        defending=piece.defending if own else piece.guise.defending,
        shown_at=piece.guise.at if own else None,
        name=piece.name,
        boost=piece.boost,
    )


def _clock(battle: Battle, sides: Collection[Side]) -> Clock:
    clock = battle.clock
    if isinstance(clock, Expired):
        own = tuple(seat for seat in clock.silent if battle.side_of_seat(seat) in sides)
        return replace(clock, silent=own)
    return clock


def _plans(battle: Battle, side: Side) -> dict[str, dict[int, SeenPlan]]:
    first_open = battle.half_turn
    plans: dict[str, dict[int, SeenPlan]] = {seat: {} for seat in battle.setup.seats[side]}
    for (seat, half_turn), planned in battle.plans.items():
        if seat in plans and (half_turn >= first_open or first_open == DEPLOYMENT):
            plans[seat][half_turn] = SeenPlan(planned.plan, planned.by_master, planned.returned)
    return plans


def _camp(battle: Battle, side: Side) -> Camp:
    return Camp(
        army=armies.army_of(battle, side),
        verdict=armies.verdict_on(battle, side),
        reserve={piece.id: _piece(piece, [side]) for piece in _reserve(battle, side)},
        plans=_plans(battle, side),
        vetoes=tuple(
            verdict
            for verdict in battle.hidden_verdicts.values()
            if verdict.vetoed and verdict.half_turn >= battle.half_turn
            if side_of(verdict.half_turn) is side
        ),
    )


def _reserve(battle: Battle, side: Side) -> list[Piece]:
    fielded = battle.position.pieces
    regiments = armies.regiment_ids(battle, side)
    seats = armies.commanding_seats(battle, side)
    commanders = (armies.commander_id(battle, side, seat) for seat in seats)
    # Placing a whole army takes longer than all the rest of a view.
    if all(id_ in fielded for id_ in (*regiments, *commanders)):
        return []
    return [piece for piece in armies.lineup(battle, side) if piece.id not in fielded]


def _inbox(battle: Battle) -> Inbox:
    offers = [
        Offer(offer.id, offer.cause, planned.seat, planned.half_turn, planned.plan)
        for offer in inbox.offers(battle)
        for planned in [offer.planned]
    ]
    return Inbox(
        inbox.hidden_orders(battle),
        inbox.referrals(battle),
        offers,
        inbox.verdicts(battle),
        battle.wait.wanted if battle.wait else None,
    )
