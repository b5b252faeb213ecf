"""A commander rides with a regiment, and leaves one that is about to be destroyed."""

from server.computer import blows, grid
from server.computer.arms import arms_on
from server.computer.scene import Scene
from server.rules.battle.board import Board
from server.rules.battle.orders import Move
from server.rules.battle.terms import side_of


def orders(board: Board, before: Scene, after: Scene, seat: str) -> list[Move]:
    """These run after the regiments' orders: a commander who is carried can still act (B25)."""
    side = side_of(after.turn)
    staff = (one for one in board.position.standing() if one.side is side and not one.is_regiment)
    commander = next((one for one in staff if one.seat in (None, seat)), None)
    if commander is None or after.turn in commander.wading or not after.enemy:
        return []
    arm, at = arms_on(board.map, board.rulebook)[commander.kind], grid.spot_of(commander.cell)
    escort = next((after.own[id_] for id_, unit in before.own.items() if unit.at == at), None)
    own, enemy = list(after.own.values()), list(after.enemy.values())
    answer = blows.onslaught(after.settings, enemy, own, after.turn + 1)
    doomed = {toll.target.id for toll in answer if not toll.target.men}
    if escort and escort.id not in doomed:
        return []
    at = escort.at if escort else at
    reach = arm.reach(at, after.closed)
    havens = [unit for unit in own if unit.id not in doomed]
    if near := [unit for unit in havens if reach >> unit.at & 1]:
        to = max(near, key=lambda unit: unit.worth(unit.men)).at
    elif escort:
        return []  # Alone he could be ridden down, and the regiment would lose his bonus.
    else:
        march = arm.march(grid.area_of(unit.at for unit in havens or own))
        to = next(grid.spots_in(march.nearest(reach))) if march.reaches(at) else at
    return [] if to == at else [Move(commander.id, grid.cell_of(to))]
