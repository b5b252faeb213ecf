"""Choosing an army and deploying it (B4–B6), by its roster (W3, W6)."""

from collections.abc import Mapping
from dataclasses import replace

from server.rules.battle.commands import Army, Deploy, Muster
from server.rules.battle.events import ArmyJudged, Event
from server.rules.battle.flier import Facing, Flier
from server.rules.battle.maps import Map
from server.rules.battle.position import Piece
from server.rules.battle.roster import USUAL_REGIMENTS, USUAL_ROSTER, Roster
from server.rules.battle.rulebook import Rulebook
from server.rules.battle.state import Battle
from server.rules.battle.terms import DEPLOYMENT, MUSTER, Bonus, Kind, Side
from server.rules.cells import Cell
from server.rules.dice import Dice
from server.rules.face import Refusal

REGIMENTS = USUAL_REGIMENTS
MOST_KINDS = 4


def regiment_id(side: Side, slot: int) -> str:
    """I1–I8 and D1–D8."""
    return f"{side[0].upper()}{slot}"


def commander_id(battle: Battle, side: Side, seat: str) -> str:
    """IA and DA for the seniors, IB and DB for the second seats."""
    return f"{side[0].upper()}{'AB'[battle.setup.seats[side].index(seat)]}"


def is_lawful(army: Army, roster: Roster = USUAL_ROSTER) -> bool:
    kinds = set(army)
    is_allowed = kinds.isdisjoint((Kind.COMMANDER, *roster.barred))
    return len(army) == len(roster.regiments) and len(kinds) <= MOST_KINDS and is_allowed


def lack_of_room(
    map_: Map, rulebook: Rulebook, regiments: int = REGIMENTS
) -> Refusal[Event] | None:
    """Why some lawful army could not deploy on a map. It may be all of one kind."""
    for side in Side:
        zone = map_.zones.get(side)
        if not zone:
            return Refusal("zone_missing", {"side": side})
        if len(zone) < regiments:
            return Refusal("zone_too_small", {"side": side, "needed": regiments})
        for kind, troop in rulebook.troops.items():
            needed = 1 if kind is Kind.COMMANDER else regiments
            if sum(map_[cell] not in troop.barred for cell in zone) < needed:
                return Refusal("zone_barred", {"side": side, "kind": kind, "needed": needed})
    return None


def army_of(battle: Battle, side: Side) -> Army | None:
    return _choice(battle, side).army


def _choice(battle: Battle, side: Side) -> Muster:
    """S1: the senior's choice stands."""
    plans = (battle.plan(seat, MUSTER) for seat in battle.setup.seats[side])
    return next((plan for plan in plans if isinstance(plan, Muster) and plan.army), Muster())


def regiment_ids(battle: Battle, side: Side) -> list[str]:
    return [regiment_id(side, slot + 1) for slot in range(len(battle.setup.roster(side).regiments))]


def regiments(battle: Battle, side: Side) -> list[Piece]:
    """A side's army as it is mustered, with no cells."""
    choice, roster = _choice(battle, side), battle.setup.roster(side)
    troops = battle.setup.rulebook.troops
    given = (ranks.name for ranks in roster.regiments) if choice.names is None else choice.names
    names = dict(enumerate(given, start=1))
    return [
        Piece(
            regiment_id(side, slot),
            side,
            kind,
            at=None,
            men=roster.regiments[slot - 1].men(troops[kind].men),
            name=names.get(slot, "").strip() or None,
            boost=roster.boost,
        )
        for slot, kind in enumerate(choice.army or (), start=1)
    ]


def commanding_seats(battle: Battle, side: Side) -> list[str]:
    """W6: the seats that have a commander in this battle."""
    absent = battle.setup.roster(side).absent
    return [
        seat for seat in battle.setup.seats[side] if battle.is_taken(seat) and seat not in absent
    ]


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
    commanders = (commander(battle, side, seat) for seat in commanding_seats(battle, side))
    pieces = {piece.id: piece for piece in (*regiments(battle, side), *commanders)}
    for seat in battle.setup.seats[side]:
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


def flier(battle: Battle, pieces: list[Piece]) -> Flier | None:
    """W4: a roster's dragon is over regiment 1, and faces the enemy's. The master's own stays."""
    side = next((side for side in Side if battle.setup.roster(side).dragon), None)
    if side is None or battle.position.flier:
        return None
    cells = {piece.id: piece.cell for piece in pieces}
    own, enemy = (cells[regiment_id(one, 1)] for one in (side, side.enemy))
    rows, cols = enemy.row - own.row, enemy.col - own.col
    facing: Facing = "s" if rows > 0 else "n"
    if abs(cols) > abs(rows):
        facing = "e" if cols > 0 else "w"
    return Flier(side, own, facing, battle.settings.dragon_uses)


def _places(battle: Battle, seat: str) -> Mapping[str, Cell]:
    plan = battle.plan(seat, DEPLOYMENT)
    return plan.places if isinstance(plan, Deploy) else {}


def _fits(battle: Battle, piece: Piece, cell: Cell, others: list[Piece]) -> bool:
    taken = piece.is_regiment and _is_taken(cell, others)
    return not taken and not battle.board.bars(piece.kind, cell)


def _is_taken(cell: Cell, pieces: list[Piece]) -> bool:
    return any(piece.is_regiment and piece.at == cell for piece in pieces)
