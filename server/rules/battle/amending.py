"""The master's changes to pieces, terrain and the clock (B33)."""

from dataclasses import replace
from typing import Any

from server.rules.battle import armies, hiding, victory
from server.rules.battle.board import Board
from server.rules.battle.commanders import toss_for
from server.rules.battle.commands import Amend, Decree, SetClock, SetFate, SetFlier, SetTerrain
from server.rules.battle.effects import (
    Effect,
    Enchanted,
    Fell,
    Flew,
    Lifted,
    Placed,
    Recounted,
    Reshaped,
)
from server.rules.battle.events import Amended, TimeGiven
from server.rules.battle.flier import Flier
from server.rules.battle.half_turn import with_aftermath
from server.rules.battle.movement import moved
from server.rules.battle.planning import Decision
from server.rules.battle.position import Piece
from server.rules.battle.state import Battle
from server.rules.battle.terms import DEPLOYMENT, Side, Spell
from server.rules.cells import Cell
from server.rules.clock import Paused, Running, Stopped
from server.rules.dice import Dice
from server.rules.events import ClockSet
from server.rules.face import Refusal


def amend(battle: Battle, ruling: Amend, dice: Dice) -> Decision:
    board = battle.board
    piece = _amendable(battle).get(ruling.piece)
    if piece is None:
        return Refusal("no_such_piece")
    if piece.is_regiment and ruling.men == 0:
        return _amended(battle, ruling, piece.side, [Recounted(piece.id, piece.men, 0)], dice)
    cell = ruling.at or piece.at
    men = (ruling.men or piece.men) if piece.is_regiment else 0
    if cell is None or (piece.is_regiment and not men):
        return Refusal("off_the_map")
    if cell not in board.map or board.bars(piece.kind, cell):
        return Refusal("cell_barred", {"cell": str(cell)})
    if piece.is_regiment and battle.position.regiment_at(cell) not in (None, piece):
        return Refusal("cell_taken", {"cell": str(cell)})

    secret = ruling.only_for is piece.side
    effects: list[Effect] = []
    if piece.at is None:
        effects.append(Placed(replace(piece, at=cell, men=men, fate=None)))
    elif men != piece.men:
        effects.append(Recounted(piece.id, piece.men, men))
    if piece.at not in (None, cell):
        effects += _carried(board, piece, cell, secret=secret)
    if piece.is_regiment:
        effects += _spells(battle, ruling, secret=secret)
    return _amended(battle, ruling, piece.side, effects, dice)


def set_fate(battle: Battle, ruling: SetFate, dice: Dice) -> Decision:
    piece = battle.position.pieces.get(ruling.piece)
    if piece is None or piece.is_regiment:
        return Refusal("no_such_piece")
    if ruling.fate:
        fell = Fell(piece.id, ruling.fate, "real_coin" if ruling.tossed else "master")
    else:
        fell = toss_for(piece.id, battle.half_turn, dice)
    return _amended(battle, ruling, piece.side, [fell], dice)


def set_terrain(battle: Battle, ruling: SetTerrain, dice: Dice) -> Decision:
    cell, troops = ruling.cell, battle.setup.rulebook.troops
    if cell not in battle.map:
        return Refusal("cell_barred", {"cell": str(cell)})
    # A zone must keep room for any army.
    if battle.half_turn <= DEPLOYMENT and any(cell in zone for zone in battle.map.zones.values()):
        return Refusal("zone_fixed", {"cell": str(cell)})
    # A hidden piece shown on terrain that bars it would be known to be elsewhere.
    there = (piece for piece in battle.position.standing() if cell in (piece.at, piece.seen_at))
    if any(ruling.terrain in troops[piece.kind].barred for piece in there):
        return Refusal("terrain_bars_piece", {"cell": str(cell)})
    return _amended(battle, ruling, None, [Reshaped(cell, ruling.terrain)], dice)


def set_flier(battle: Battle, ruling: SetFlier, dice: Dice) -> Decision:
    was = battle.position.flier
    kept = vars(was) if was else {"facing": ruling.facing, "uses": battle.settings.dragon_uses}
    fields: dict[str, Any] = kept | ruling.changes
    cell = fields.get("at")
    if was is None and not (cell and "side" in fields):
        return Refusal("no_such_piece")
    if cell is not None and cell not in battle.map:
        return Refusal("cell_barred", {"cell": str(cell)})
    flier = Flier(**fields) if cell else None
    return _amended(battle, ruling, None, [Flew(flier, was.at if was else None)], dice)


def set_clock(battle: Battle, ruling: SetClock, now_ms: int) -> Decision:
    clock, left_ms = battle.clock, 1000 * ruling.seconds
    if isinstance(clock, Stopped) or battle.wait:
        return Refusal("clock_stopped")
    clock = Paused(left_ms, clock.cause) if isinstance(clock, Paused) else Running(now_ms + left_ms)
    return [TimeGiven(ruling.only_for, ruling.reason, battle.half_turn, left_ms), ClockSet(clock)]


def _amendable(battle: Battle) -> dict[str, Piece]:
    """The pieces in the field, and the commanders of seats that joined after deployment (B4)."""
    if battle.half_turn <= DEPLOYMENT:
        return {}
    latecomers = {piece.id: piece for side in Side for piece in armies.lineup(battle, side)}
    return {
        **{id_: replace(piece, at=None) for id_, piece in latecomers.items()},
        **battle.position.pieces,
    }


def _carried(board: Board, piece: Piece, to: Cell, *, secret: bool) -> list[Effect]:
    """A hidden piece that is moved openly shows on its new cell, and its old one stays unknown."""
    move = replace(moved(board, piece, to, secret=secret or piece.is_hidden), wades_in=None)
    after = board.after([move]).position
    return [move] if secret else [move, *hiding.reveal(after, [after.pieces[piece.id]])]


def _spells(battle: Battle, ruling: Amend, *, secret: bool) -> list[Effect]:
    return [
        Enchanted(ruling.piece, Spell(spell), battle.half_turn + half_turns - 1, secret)
        if half_turns
        else Lifted(ruling.piece, Spell(spell), secret)
        for spell, half_turns in ruling.spells.items()
    ]


def _amended(
    battle: Battle, ruling: Decree, side: Side | None, changes: list[Effect], dice: Dice
) -> Decision:
    board, before = battle.board, battle.position
    effects = with_aftermath(board, changes, dice)
    result = before.result or victory.by_destruction(before, board.after(effects).position)
    amended = Amended(ruling.only_for, ruling.reason, side, effects, result)
    return [amended, ClockSet(Stopped())] if result else [amended]
