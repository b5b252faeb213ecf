"""Two plain players to measure the computer by. Each sees only its view, as the computer does.

Both draw any lawful army, deploy it at random, and give only orders that the referee carries out.
"""

from collections.abc import Callable, Iterator, Sequence
from random import Random

from server.balance.arena import Player
from server.computer import grid
from server.computer.arms import arms_on
from server.computer.sight import board_in
from server.computer.units import KINDS
from server.rules.battle import armies, fighting, magic, movement
from server.rules.battle.board import Board
from server.rules.battle.commands import Deploy, Muster, Orders, Plan
from server.rules.battle.effects import Effect
from server.rules.battle.orders import Cast, Defend, Melee, Move, Order, Reason, Shoot
from server.rules.battle.position import Piece
from server.rules.battle.terms import DEPLOYMENT, MUSTER, Spell, round_of, side_of
from server.rules.battle.view import View

Wishes = Callable[[Board, Piece, Random], Iterator[Order]]
"""A regiment's orders, the most wanted first. It is given the first that is legal."""


def _at_random(board: Board, piece: Piece, random: Random) -> Iterator[Order]:
    """Draws the sort of order first, or the many moves would drown the few attacks."""
    regiments = list(board.position.regiments())
    cells = sorted(movement.reach(board, piece, board.troop(piece).speed))
    sorts: list[list[Order]] = [
        [Move(piece.id, cell) for cell in cells],
        [do(piece.id, other.id) for other in regiments for do in (Melee, Shoot)],
        [Cast(piece.id, spell, one.id, one.at) for one in regiments for spell in Spell],
        [Defend(piece.id)],
    ]
    for orders in random.sample(sorts, len(sorts)):
        yield from random.sample(orders, len(orders))


def _charging(board: Board, piece: Piece, random: Random) -> Iterator[Order]:
    """Attacks the nearest enemy that it can, or else takes the quickest way to attack one."""
    enemies = [other for other in board.position.regiments() if other.side is not piece.side]
    enemies.sort(key=lambda enemy: (piece.cell.distance(enemy.cell), enemy.men))
    for enemy in enemies:
        if Spell.BLINDNESS not in enemy.spells:
            yield Cast(piece.id, Spell.BLINDNESS, enemy.id)
        yield Shoot(piece.id, enemy.id)
        yield Melee(piece.id, enemy.id)
    arm = arms_on(board.map, board.rulebook)[piece.kind]
    posts = 0
    for enemy in enemies:
        posts |= arm.posts(grid.spot_of(enemy.cell))
    taken = grid.area_of(grid.spot_of(other.cell) for other in board.position.regiments())
    march = arm.march(posts & ~taken)
    cells = sorted(movement.reach(board, piece, arm.troop.speed))
    yield Move(piece.id, min(cells, key=lambda cell: march.rounds(grid.spot_of(cell))))


def _player(wishes: Wishes) -> Player:
    def think(view: View, seat: str, luck: str) -> Sequence[Plan]:
        turn = view.moment.turn
        random = Random(f"{luck} {seat} {turn}")
        if turn == MUSTER:
            kinds = random.sample(KINDS, armies.MOST_KINDS)
            return [Muster(tuple(random.choices(kinds, k=armies.REGIMENTS)))]
        if turn == DEPLOYMENT:
            return [Deploy({}, done=True)]  # B6: the master places them at random.
        return [Orders(round_of(turn), tuple(_orders(board_in(view), wishes, random)), done=True)]

    return think


def _orders(board: Board, wishes: Wishes, random: Random) -> Iterator[Order]:
    """Each is chosen on the board as the earlier ones leave it."""
    side = side_of(board.position.half_turn)
    for id_ in [piece.id for piece in board.position.regiments() if piece.side is side]:
        piece = board.position.pieces[id_]
        for order in wishes(board, piece, random):
            effects = _attempt(board, piece, order)
            if not isinstance(effects, Reason):
                board = board.after(effects)
                yield order
                break


def _attempt(board: Board, piece: Piece, order: Order) -> list[Effect] | Reason:
    match order:
        case Move():
            return movement.move(board, piece, order)
        case Melee() | Shoot():
            return fighting.attack(board, piece, order)
        case Cast():
            return magic.cast(board, piece, order)
    return []


random_orders = _player(_at_random)
charger = _player(_charging)
