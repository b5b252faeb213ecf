"""Which plans the computer sends, that they owe nothing to secrets, and that they win."""

import pickle
from dataclasses import replace
from functools import partial
from itertools import pairwise
from random import Random

import pytest

from scripts.benchmark import computer as bench_computer
from server.balance import arena
from server.computer import grid, think
from server.computer.arms import arms_on
from server.computer.units import KINDS
from server.rules.battle import armies, movement
from server.rules.battle.board import Board
from server.rules.battle.commands import (
    Amend,
    Close,
    End,
    EnterPlan,
    JudgeArmy,
    Muster,
    SetTerrain,
    TakeBack,
)
from server.rules.battle.fighting import attack
from server.rules.battle.maps import LETTERS, Map
from server.rules.battle.orders import Melee, Reason, Shoot
from server.rules.battle.position import Piece, Position
from server.rules.battle.rulebook import TROOPS, Rulebook, Settings
from server.rules.battle.terms import Kind, Level, Side, Terrain
from server.rules.cells import Cell
from tests.rules.battle.table import (
    ARMY,
    OTHER_ARMY,
    deploying,
    fighting,
    mustering,
    orders,
    places,
)


def plans(table, seat="red", luck=""):
    return think(table.view(seat), seat, luck)


def test_it_names_an_army_once_and_another_if_the_master_turns_it_down():
    table = mustering()
    (first,) = plans(table)
    table.send("red", first)
    assert plans(table) == ()
    table.rule(JudgeArmy(Side.INITIATOR, first.army, approved=False))
    (second,) = plans(table)
    assert armies.is_lawful(second.army)
    assert second.army != first.army


def test_luck_varies_its_armies_over_every_kind():
    drawn = [plans(mustering(), luck=str(luck))[0].army for luck in range(30)]
    assert len(set(drawn)) > 20
    assert {kind for army in drawn for kind in army} == set(KINDS)


@pytest.mark.parametrize("seats", [("red",), ("red-2",), ("red", "red-2")])
def test_it_plays_either_seat_or_both(seats):
    table = mustering((*seats, "blue"))
    table.rule(EnterPlan("blue", Muster(ARMY)))

    def answer():
        for seat in seats:
            for plan in plans(table, seat):
                table.send(seat, plan)

    answer()
    table.rule(JudgeArmy(Side.INITIATOR, table.view(seats[0]).camps["initiator"].army, True))
    table.rule(Close())
    answer()
    assert {piece.side for piece in armies.stragglers(table.battle)} == {Side.DEFENDER}
    table.rule(Close())
    answer()
    assert table.half_turn == 2
    assert set(table.outcomes) == {"done"}


def test_it_owes_nothing_when_done_out_of_turn_overruled_or_at_the_end():
    table = fighting(("red", "red-2", "blue"))
    assert plans(table, "blue") == plans(table, "spectator") == ()
    table.send("red", *plans(table))
    assert plans(table) == ()
    table.rule(EnterPlan("red-2", orders(1, "I1 defend")))
    assert plans(table, "red-2") == ()
    table.skip()
    table.rule(End("cancelled"))
    assert plans(table, "blue") == ()


def test_s5_it_plans_again_after_a_take_back():
    table = fighting()
    before = plans(table)
    table.send("red", *before)
    table.rule(TakeBack())
    assert plans(table) == before


def test_b33_it_follows_the_masters_changes():
    table = fighting()
    for col in range(1, 7):
        table.rule(SetTerrain(Cell(1, col), Terrain.MOUNTAIN))
    table.rule(Amend("I1", men=0))
    table.rule(Amend("I2", spells={"root": 2}))
    table.rule(Amend("I4", spells={"blindness": 2}))
    table.send("red", *plans(table))
    assert set(table.outcomes) == {"done"}


def test_a_view_and_its_plans_can_cross_to_another_process():
    view = fighting().view("red")
    thought = think(pickle.loads(pickle.dumps(view)), "red", "luck")
    assert pickle.loads(pickle.dumps(thought)) == think(view, "red", "luck") != ()


def test_s11_the_enemys_army_and_deployment_do_not_change_its_own():
    twins = mustering(), mustering()
    for table, army in zip(twins, (ARMY, OTHER_ARMY), strict=True):
        table.send("blue", Muster(army))
    assert plans(twins[0]) == plans(twins[1]) != ()
    twins = deploying(), deploying()
    for table, line in zip(twins, ("D1 a8, D2 b8", "D1 g8, D3 f8"), strict=True):
        table.send("blue", places(line))
    assert plans(twins[0]) == plans(twins[1]) != ()


def test_s11_the_enemys_hidden_moves_and_plans_do_not_change_its_orders():
    def answer(*enemy_orders):
        table = fighting()
        table.skip()
        table.turn(*enemy_orders)
        table.send("blue", orders(2, *enemy_orders))
        return plans(table)

    assert answer("hidden D4 move d4") == answer("hidden D5 move g6") == answer()
    assert answer("D4 move d4") != answer()


@pytest.mark.parametrize("rival", bench_computer.RIVALS.values(), ids=bench_computer.RIVALS)
def test_it_beats_a_sparring_player(rival):
    """A sample. `scripts/benchmark/computer.py` has the whole measure."""
    assert bench_computer.spar(think, rival, 8, "sample")["won"] >= 6


@pytest.mark.parametrize(("lower", "higher"), list(pairwise(Level)))
def test_a_level_beats_the_one_below(lower, higher):
    """A sample, as above."""
    players = (partial(think, level=level) for level in (higher, lower))
    results = bench_computer.spar(*players, 8, "sample")
    assert results["won"] > results["lost"]


def odd_map(random, rows, cols):
    """Any terrain between two plain rows, which are the zones."""
    middle = ["".join(random.choices([*LETTERS, *"." * 9], k=cols)) for _ in range(rows - 2)]
    cells = [Cell(row, col) for row in range(rows) for col in range(cols)]
    zones = {Side.INITIATOR: tuple(cells[:cols]), Side.DEFENDER: tuple(cells[-cols:])}
    points = tuple(random.sample(cells, random.choice([0, 1, 2, 7])))
    return Map(("." * cols, *middle, "." * cols), points, zones)


def odd_rules(random):
    settings = Settings(
        rounds=4,
        damage=random.choice(["pool", "pool", "flat"]),
        guard=random.choice(["shared", "per_attack"]),
        defence=random.choice(["always", "melee_always", "ordered"]),
        spell_clock=random.choice(["from_cast", "by_round"]),
        hold_rounds=random.randint(1, 3),
        corners=random.choice(["open", "closed"]),
    )
    numbers = {"men": [1, 50, 9999], "attack": [0, 1, 3], "defence": [0, 2, 99]}
    numbers |= {"speed": [0, 1, 4, 12], "shot_range": [0, 0, 1, 20], "spell_range": [0, 0, 3]}
    troops = {
        kind: replace(TROOPS[kind], **{name: random.choice(numbers[name]) for name in numbers})
        for kind in KINDS
    }
    return Rulebook(settings, TROOPS | troops)


@pytest.mark.parametrize("seed", range(12))
def test_on_any_map_and_by_any_rules_its_orders_are_carried_out(seed):
    random = Random(seed)
    map_ = odd_map(random, *((64, 64) if seed == 0 else (random.randint(2, 9), 6)))
    battle = arena.play(map_, odd_rules(random), dict.fromkeys(Side, think), str(seed))
    assert {deed.reason or deed.status for one in battle.log for deed in one.deeds} <= {"done"}


@pytest.mark.parametrize("seed", range(6))
def test_its_reach_and_its_aim_are_the_referees(seed):
    random = Random(seed)
    map_, rulebook = odd_map(random, 9, 64), Rulebook()
    for kind in Kind:
        arm = arms_on(map_, rulebook)[kind]
        # The cells are at the two edges, where a step could wrap round.
        cells = [Cell(row, col % 64) for row in range(9) for col in range(-4, 4)]
        start, smoke, *others = random.sample([c for c in cells if map_[c] != "mountain"], 14)
        piece = Piece("own", Side.INITIATOR, kind, start, 1)
        enemies = [Piece(str(at), Side.DEFENDER, Kind.INFANTRY, at, 1) for at in others]
        board = Board(rulebook, map_, Position(smoke={smoke: 9}).with_pieces(piece, *enemies))
        reach = arm.reach(grid.spot_of(start), grid.area_of(map(grid.spot_of, [smoke, *others])))
        expected = movement.reach(board, piece, TROOPS[kind].speed)
        assert set(map(grid.cell_of, grid.spots_in(reach))) | {start} == set(expected)
        for enemy in enemies if piece.is_regiment else ():
            tries = (attack(board, piece, do("own", enemy.id)) for do in (Melee, Shoot))
            can = not all(isinstance(one, Reason) for one in tries)
            assert arm.hits(grid.spot_of(start), grid.spot_of(enemy.cell)) == can
