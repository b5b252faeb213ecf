"""Positions drawn as small boards.

Spaces part the cells. A cell is its terrain letter, if it is not plain, `*` if it is a strategic
point, and the pieces on it: capitals for the initiator, small letters for the defender.

    L light cavalry   K heavy cavalry (knights)   Y pikemen   F infantry (foot)
    M mages           A archers                   C, G commanders who add to attack, to guard

A piece's id is its letter, with a digit if there are several: `~F2C` is infantry F2 wading with C.
"""

import re

from server import shapes
from server.rules.cells import Cell
from server.scenarios.battle import BattleScenario, set_up
from tests.rules.battle.table import Table

_PIECES = {
    "L": {"kind": "light_cavalry"},
    "K": {"kind": "heavy_cavalry"},
    "Y": {"kind": "pikemen"},
    "F": {"kind": "infantry"},
    "M": {"kind": "mages"},
    "A": {"kind": "archers"},
    "C": {"kind": "commander", "bonus": "attack"},
    "G": {"kind": "commander", "bonus": "defence"},
}
_CELL = re.compile(r"([.HS:~=^PT]?)(\*?)((?:[A-Za-z]\d?)*)")


def board(drawing, men=None, dice=None, **settings):
    """A table at the start of round 1. The seats are "initiator" and "defender"."""
    data = {"system": "battle", "map": [], "points": [], "pieces": []}
    for row, line in enumerate(drawing.strip().splitlines()):
        cells = [_CELL.fullmatch(cell).groups() for cell in line.split()]
        data["map"].append("".join(terrain or "." for terrain, _, _ in cells))
        for col, (_, point, ids) in enumerate(cells):
            at = str(Cell(row, col))
            data["points"] += [at] if point else []
            data["pieces"] += [_piece(id_, at, men or {}) for id_ in re.findall(r"\D\d?", ids)]
    return table_for(data | {"settings": settings, "dice": dice})


def table_for(scenario_data):
    scenario = shapes.load(BattleScenario, scenario_data)
    return Table(set_up(scenario), None if scenario.dice is None else scenario.new_dice())


def _piece(id_, at, men):
    side = "initiator" if id_.isupper() else "defender"
    return {"id": id_, "side": side, "at": at, "men": men.get(id_), **_PIECES[id_[0].upper()]}
