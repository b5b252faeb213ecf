"""The dragon over a battle (D12, D13). Boards are drawn as in tests/rules/battle/boards.py."""

import random
from dataclasses import replace
from pathlib import Path
from typing import get_args

import pytest

from server import record_file, shapes
from server.rules.battle.commands import Amend, End, GoOn, Orders, SetFlier, TakeBack
from server.rules.battle.effects import Rolled
from server.rules.battle.events import Wanted
from server.rules.battle.flier import Facing
from server.rules.battle.orders import Fly, Order
from server.rules.battle.replay import Eyes, frames
from server.rules.battle.terms import Side
from server.rules.cells import Cell
from server.rules.face import MASTER, SPECTATOR, Moment
from server.rules.war.dragon import sortie
from server.verify import UnsoundError, verify
from server.wars import SYSTEMS
from tests.node import ask_node
from tests.rules.battle.boards import board
from tests.rules.battle.table import fighting, order

FIELD = """
    F . . . . . . . .
    . . . . . . . . .
    . . . f . . . . .
    . . . . . . . . .
    . . . . . . . . y
"""


class Loaded:
    """Gives a regiment's men these faces in turn, and every coin heads."""

    def __init__(self, *faces):
        self.faces = faces

    def roll(self, faces, *purpose):
        return self.faces[(purpose[-1] - 1) % len(self.faces)] if faces == 6 else 1


EVERY_FACE = Loaded(1, 2, 3, 4, 5, 6)


def with_dragon(table, at, side=Side.INITIATOR, **ruling):
    table.battle = replace(table.battle, sortie=sortie)
    table.rule(SetFlier(side, Cell.parse(at), **ruling))
    return table


def under_dragon(drawing, at="a1", dice=EVERY_FACE, men=None, **settings):
    table = with_dragon(board(drawing, men, **settings), at)
    table.dice = dice or table.dice
    return table


def fly(to, facing="e", ability=None):
    return Fly("flier", Cell.parse(to), facing, ability)


def dragon(table):
    return shapes.dump(table.battle.position.flier)


def fates(table, *orders):
    """Plays the orders. For each regiment that dice were rolled for, each face's fate."""
    effects = (effect for deed in table.play(orders) for effect in deed.effects)
    rolls = (effect for effect in effects if isinstance(effect, Rolled))
    return {rolled.piece: [throw.fate for throw in rolled.throws] for rolled in rolls}


def test_d12_the_servers_battles_know_the_dragon_but_begin_with_none():
    battle = SYSTEMS["battle"].begin(fighting().first.setup)
    assert (battle.sortie, battle.position.flier) == (sortie, None)


def test_d12_the_master_alone_brings_it_changes_it_and_sends_it_away():
    table = board(FIELD, dragon_uses=2)
    assert table.attempt("initiator", SetFlier(Side.INITIATOR, Cell(0, 0))) == "master_only"
    assert table.attempt("master", SetFlier(Side.INITIATOR, Cell(9, 0))) == "cell_barred"
    assert table.attempt("master", SetFlier(Side.INITIATOR)) == "no_such_piece"
    with_dragon(table, "b2").play([fly("b2", "n", "roar")])
    table.rule(SetFlier(Side.DEFENDER, Cell(2, 2), "w"))
    assert dragon(table) == {"side": "defender", "at": "c3", "facing": "w", "uses": 1}
    table.rule(SetFlier(Side.DEFENDER))
    assert [deed.reason for deed in table.play([fly("c3")])] == ["not_your_piece"]


@pytest.mark.parametrize(
    ("to", "outcome", "at"),
    [
        ("f5", "done", "f5"),
        ("d3", "done", "d3"),
        ("g1", "out_of_range", "a1"),
        ("a6", "bad_target", "a1"),
    ],
)
def test_d12_it_flies_up_to_five_cells_over_anything(to, outcome, at):
    table = under_dragon(FIELD)
    table.play([fly(to)])
    assert (table.outcomes, dragon(table)["at"], dragon(table)["uses"]) == ([outcome], at, 3)


def test_d12_it_acts_once_in_its_own_half_turn_and_blocks_nothing():
    table = under_dragon(FIELD)
    table.play([fly("b1"), fly("c1"), order("F move b1")])
    assert table.outcomes == ["done", "already_acted", "done"]
    table.play([fly("c1"), order("f melee flier")])
    assert table.outcomes == ["not_your_piece", "bad_target"]


def test_d12_it_has_only_so_many_uses():
    table = under_dragon(FIELD, dragon_uses=1)
    table.play([fly("a1", "n", "fire")])
    table.skip()
    table.play([fly("b1", "e", "roar")])
    assert (table.outcomes, dragon(table)["at"]) == (["no_uses_left"], "a1")


@pytest.mark.parametrize("change", [{"hidden": True}, {"piece": "I1"}, {"facing": "up"}])
def test_d12_a_malformed_flight_is_no_order(change):
    with pytest.raises(shapes.ShapeError):
        shapes.load(Order, shapes.dump(fly("a1")) | change)


def test_d12_a_cell_is_two_steps():
    drawing = """
        .  f1 .  f2 .  .
        f3 F  f4 .  .  f5
        .  .  .  f6 .  f7
        .  f8 .  f9 .  .
    """
    burnt = fates(under_dragon(drawing), fly("b2", "e", "fire"))
    assert set(burnt) == {"F", "f1", "f2", "f4", "f6", "f8"}
    frightened = fates(under_dragon(drawing), fly("b2", "e", "roar"))
    assert set(frightened) == {f"f{number}" for number in (1, 2, 3, 4, 5, 6, 8, 9)}


@pytest.mark.parametrize(
    ("cell", "unharmed", "hospital", "dead", "flee"),
    [
        ("f", 3, 1, 2, 3),
        ("k", 4, 1, 1, 3),
        ("Tf", 4, 1, 1, 3),
        ("Tk", 5, 1, 0, 3),
        ("Hf", 0, 0, 0, 2),
        ("m", 0, 0, 0, 0),
    ],
)
def test_d13_armour_cover_and_mages(cell, unharmed, hospital, dead, flee):
    drawing, id_ = f". {cell} . . . . F", cell[-1]
    table = under_dragon(drawing, men={id_: 60})
    burnt = fates(table, fly("a1", "e", "fire")).get(id_, [])
    assert burnt == ["unharmed"] * unharmed + ["hospital"] * hospital + ["dead"] * dead
    assert table.men(id_) == 60 - 10 * (hospital + dead)
    assert fates(under_dragon(drawing), fly("a1", "e", "roar")).get(id_, []).count("flees") == flee


@pytest.mark.parametrize("ability", ["roar", "fire"])
def test_d13_a_protected_regiment_is_immune(ability):
    table = under_dragon(". f . . . . F")
    table.rule(Amend("f", spells={"protection": 1}))
    assert fates(table, fly("a1", "e", ability)) == {}


@pytest.mark.parametrize(
    ("drawing", "faces", "at"),
    [
        ("F fc . . . . .", (4, 4, 1), "e1"),
        ("F fc . . . . .", (4, 1), "b1"),
        ("F fc . ^ . . .", (6,), "c1"),
        ("F fc y . . . .", (6,), "e1"),
    ],
)
def test_d13_more_than_half_fleeing_moves_a_regiment_up_to_three_cells(drawing, faces, at):
    table = under_dragon(drawing, dice=Loaded(*faces))
    table.play([fly("a1", "e", "roar")])
    assert (table.at("f"), table.at("c"), table.men("f"), table.at("F")) == (at, at, 70, "a1")


def test_d13_a_rooted_regiment_cannot_flee():
    table = under_dragon("F f . . .", dice=Loaded(6))
    table.rule(Amend("f", spells={"root": 2}))
    table.play([fly("a1", "e", "roar")])
    assert table.at("f") == "b1"


@pytest.mark.parametrize(("drawing", "winner"), [(". fc . F", "initiator"), ("F fc . .", None)])
def test_d13_b29_the_fire_fells_commanders_and_ends_battles(drawing, winner):
    table = under_dragon(drawing, dice=Loaded(6))
    table.play([fly("a1", "e", "fire")])
    assert (table.result["by"], table.result.get("winner")) == ("destruction", winner)
    assert table.piece("c").fate == "killed"


def test_s12_taking_back_restores_the_dragon_and_changes_no_luck():
    table = under_dragon(FIELD, dice=None)
    before = dragon(table)
    table.play([fly("c3", "e", "fire")])
    left = table.men("f")
    table.rule(TakeBack())
    assert (dragon(table), table.men("f")) == (before, 70)
    table.play([order("F defend"), fly("d2", "s", "fire")])
    assert table.men("f") == left < 70


def test_s5_a_late_flight_changes_nothing_and_is_offered_to_the_master():
    table = under_dragon(FIELD)
    table.skip()
    assert table.attempt("initiator", Orders(1, (fly("b2"),)), written_at=Moment(1, 0)) == "late"
    assert (dragon(table)["at"], len(table.battle.offers)) == ("a1", 1)


def test_s11_its_order_is_secret_until_it_runs():
    table, twin = under_dragon(FIELD), under_dragon(FIELD)
    table.send("initiator", Orders(1, (fly("c3", "e", "fire"),)))
    for role in ("defender", SPECTATOR):
        assert table.view(role) == twin.view(role)


def slipped_away(drawing, move):
    table = under_dragon(drawing)
    table.skip()
    table.turn(f"hidden {move}")
    return table


@pytest.mark.parametrize(
    ("drawing", "to"), [(". . . l . . . . F", "b1"), (". l . . . . . . F", "e1")]
)
def test_s11_a_hidden_regiment_is_revealed_if_either_of_its_cells_is_reached(drawing, to):
    table = slipped_away(drawing, f"l move {to}")
    assert table.seen("l") != to
    assert ("l" in fates(table, fly("a1", "e", "fire"))) == (to == "b1")
    assert table.seen("l") == to


@pytest.mark.parametrize(("piece", "ability"), [("l", None), ("m", "fire"), ("m", "roar")])
def test_s11_a_hidden_regiment_that_is_not_affected_stays_hidden(piece, ability):
    drawing = f". . . . . {piece} . . F"
    tables = [slipped_away(drawing, f"{piece} move {to}") for to in ("b1", "e1")]
    for table in tables:
        table.play([fly("b1", "e", ability)])
    assert tables[0].view("initiator") == tables[1].view("initiator")


def test_s12_verify_checks_its_dice_and_the_replay_shows_it():
    table = with_dragon(fighting(), "c4")
    table.play([fly("c7", "s", "fire")])
    table.rule(End("cancelled"))
    events = [table.first.setup, *table.events]
    assert [str(frame.flier.at) for frame in frames(events, Eyes.PUBLIC)[1:3]] == ["c4", "c7"]
    text = shapes.to_json(record_file.make(table.dice, events))
    assert "Rolls that match the seed: 300." in verify(record_file.read(text.encode()), None)
    forged = text.replace('"die":6,"count":', '"die":6,"count":1', 1)
    with pytest.raises(UnsoundError, match=r"throws\[5\].count"):
        verify(record_file.read(forged.encode()), None)


def test_d13_the_half_turn_waits_for_real_dice_and_the_record_says_so():
    table = with_dragon(fighting(dragon_dice="real"), "c7")
    table.rule(Amend("D5", men=0))
    table.send("red", Orders(1, (fly("a7", "s", "fire"),), done=True))
    assert table.battle.wait.wanted == Wanted("dice", "D3", 100)
    assert table.attempt(MASTER, GoOn("D3", faces=(1,) * 6)) == "other_dice"
    table.rule(GoOn("D3", faces=(10, 20, 30, 5, 15, 20)))
    # A change of men makes the dice that were entered the wrong number.
    table.rule(Amend("D3", men=6))
    assert table.battle.wait.wanted == Wanted("dice", "D3", 6)
    table.rule(GoOn("D3", faces=(3, 0, 1, 1, 0, 1)))
    table.rule(GoOn("D2"))
    assert table.half_turn == 1
    table.rule(GoOn("D1", faces=(70, 0, 0, 0, 0, 0)))
    assert (table.men("D1"), table.men("D3")) == (70, 4)
    rolls = [one for one in table.battle.log[-1].deeds[0].effects if isinstance(one, Rolled)]
    assert [one.real_dice for one in rolls] == [True, None, True]

    table.rule(End("cancelled"))
    text = shapes.to_json(record_file.make(table.dice, [table.first.setup, *table.events]))
    lines = verify(record_file.read(text.encode()), None)
    assert "Rolls that match the seed: 70." in lines
    assert sum("were real ones" in line for line in lines) == 2


def random_question(rng):
    pieces = ["F", "K", "M", "f", "k", "m", "l", "a", "y"] + [""] * 40
    rng.shuffle(pieces)
    cells = [rng.choice("..TH" if one.lower() in "fmay" else ".T") + one for one in pieces]
    drawing = "\n".join(" ".join(cells[start : start + 7]) for start in range(0, 49, 7))
    at, to = (str(Cell(rng.randrange(7), rng.randrange(7))) for _ in range(2))
    table = with_dragon(board(drawing), at, uses=rng.randrange(9))
    table.dice = EVERY_FACE
    table.rule(Amend("a", spells={"protection": 1}))
    return table, fly(to, rng.choice(get_args(Facing)), rng.choice(["roar", "fire"]))


def test_d13_the_phones_preview_agrees_with_the_server():
    rng = random.Random(13)
    questions, answers = [], []
    for table, flight in (random_question(rng) for _ in range(100)):
        questions.append({"view": table.view("initiator"), "order": flight})
        rolled = fates(table, flight)
        reason = table.battle.log[-1].deeds[0].reason
        answers.append({"reason": reason, "flier": dragon(table), "fates": rolled})
    assert ask_node(Path(__file__).with_name("dragon_hints.mjs"), questions) == answers
