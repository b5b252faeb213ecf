"""Choosing an army and deploying it (B4–B6)."""

from collections.abc import Mapping
from dataclasses import replace

from server.rules.battle.commands import Army, Deploy, Muster
from server.rules.battle.events import ArmyJudged, Event
from server.rules.battle.maps import Map
from server.rules.battle.position import Piece
from server.rules.battle.rulebook import Rulebook
from server.rules.battle.state import Battle
from server.rules.battle.terms import DEPLOYMENT, MUSTER, Bonus, Kind, Side
from server.rules.cells import Cell
from server.rules.dice import Dice
from server.rules.face import Refusal

REGIMENTS = 5
MOST_KINDS = 4


def regiment_id(side: Side, slot: int) -> str:
    """I1–I5 and D1–D5."""
    return f"{side[0].upper()}{slot}"


def commander_id(battle: Battle, side: Side, seat: str) -> str:
    """IA and DA for the seniors, IB and DB for the second seats."""
    return f"{side[0].upper()}{'AB'[battle.setup.seats[side].index(seat)]}"


def is_lawful(army: Army) -> bool:
    return len(army) == REGIMENTS and len(set(army)) <= MOST_KINDS and Kind.COMMANDER not in army


def lack_of_room(map_: Map, rulebook: Rulebook) -> Refusal[Event] | None:
    """Why some lawful army could not deploy on a map. It may be all of one kind."""
    for side in Side:
        zone = map_.zones.get(side)
        if not zone:
            return Refusal("zone_missing", {"side": side})
        if len(zone) < REGIMENTS:
            return Refusal("zone_too_small", {"side": side, "needed": REGIMENTS})
        for kind, troop in rulebook.troops.items():
            needed = 1 if kind is Kind.COMMANDER else REGIMENTS
            if sum(map_[cell] not in troop.barred for cell in zone) < needed:
                return Refusal("zone_barred", {"side": side, "kind": kind, "needed": needed})
    return None


def army_of(battle: Battle, side: Side) -> Army | None:
    """S1: the senior's choice stands."""
    plans = (battle.plan(seat, MUSTER) for seat in battle.setup.seats[side])
    return next((plan.army for plan in plans if isinstance(plan, Muster) and plan.army), None)


def verdict_on(battle: Battle, side: Side) -> ArmyJudged | None:
    """The master's verdict on the side's present army, if he has given one."""
    verdict = battle.army_verdicts.get(side)
    return verdict if verdict and verdict.army == army_of(battle, side) else None


def commander(battle: Battle, side: Side, seat: str) -> Piece:
    plan = battle.plan(seat, MUSTER)
    bonus = plan.bonus if isinstance(plan, Muster) else Bonus.ATTACK
    return Piece(commander_id(battle, side, seat), side, Kind.COMMANDER, None, 0, bonus, seat)


def lineup(battle: Battle, side: Side) -> list[Piece]:
    """A side's pieces where its seats have put them so far. A straggler is at None."""
    troops = battle.setup.rulebook.troops
    pieces = {
        (id_ := regiment_id(side, slot)): Piece(id_, side, kind, None, troops[kind].men)
        for slot, kind in enumerate(army_of(battle, side) or (), start=1)
    }
    seats = battle.setup.seats[side]
    for piece in (commander(battle, side, seat) for seat in seats if battle.is_taken(seat)):
        pieces[piece.id] = piece
    for seat in seats:
        for id_, cell in _places(battle, seat).items():
            wanted = pieces.get(id_)
            unplaced = wanted and wanted.at is None and wanted.seat in (None, seat)
            if wanted and unplaced and _fits(battle, wanted, cell, list(pieces.values())):
                pieces[id_] = replace(wanted, at=cell)
    return list(pieces.values())


def stragglers(battle: Battle) -> list[Piece]:
    """The regiments that still have no cell."""
    pieces = (piece for side in Side for piece in lineup(battle, side))
    return [piece for piece in pieces if piece.is_regiment and piece.at is None]


def deploy(battle: Battle, side: Side, dice: Dice) -> list[Piece]:
    """Stragglers go to random cells of the zone, and a commander with none joins regiment 1."""
    pieces = lineup(battle, side)
    for index, piece in enumerate(pieces):
        if piece.at is None and piece.is_regiment:
            zone = battle.setup.map.zones[side]
            vacant = [cell for cell in zone if not _is_taken(cell, pieces)]
            # If a change of terrain has left no open cell, a barred one is used.
            free = [cell for cell in vacant if not battle.board.bars(piece.kind, cell)] or vacant
            cell = free[dice.roll(len(free), DEPLOYMENT, piece.id, "place") - 1]
            pieces[index] = replace(piece, at=cell)
        elif piece.at is None:
            pieces[index] = replace(piece, at=pieces[0].at)
    return pieces


def _places(battle: Battle, seat: str) -> Mapping[str, Cell]:
    plan = battle.plan(seat, DEPLOYMENT)
    return plan.places if isinstance(plan, Deploy) else {}


def _fits(battle: Battle, piece: Piece, cell: Cell, others: list[Piece]) -> bool:
    taken = piece.is_regiment and _is_taken(cell, others)
    return not taken and not battle.board.bars(piece.kind, cell)


def _is_taken(cell: Cell, pieces: list[Piece]) -> bool:
    return any(piece.is_regiment and piece.at == cell for piece in pieces)
