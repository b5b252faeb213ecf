"""A battle scenario: a master enters each side's orders and closes its half-turn."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import reduce
from typing import Annotated, Any

from server import shapes
from server.rules.battle import BATTLE, events, flow
from server.rules.battle.commands import Close, Command, EnterPlan, Orders
from server.rules.battle.effects import Deed
from server.rules.battle.maps import Map
from server.rules.battle.orders import Order
from server.rules.battle.position import Piece
from server.rules.battle.rulebook import MAX_MEN, Rulebook, Settings, TroopChanges
from server.rules.battle.state import Battle
from server.rules.battle.terms import Bonus, Kind, Side
from server.rules.battle.view import view
from server.rules.cells import Cell
from server.rules.face import MASTER, Context, Origin, Refusal, Sent
from server.rules.limits import Between, Id
from server.scenarios.common import Scenario, ScenarioError


@dataclass(frozen=True)
class GivenPiece:
    id: Id
    side: Side
    kind: Kind
    at: Cell
    men: Annotated[int, Between(1, MAX_MEN)] | None = None
    bonus: Bonus | None = None


@dataclass(frozen=True, kw_only=True)
class BattleScenario(Scenario):
    map: tuple[str, ...]
    pieces: tuple[GivenPiece, ...]
    points: tuple[Cell, ...] = ()
    rounds: tuple[Mapping[Side, tuple[Order, ...]], ...] = ()
    settings: Settings = field(default_factory=Settings)
    troops: TroopChanges = field(default_factory=dict)


SHAPE = BattleScenario


def play(scenario: BattleScenario) -> dict[str, Any]:
    battle = set_up(scenario)
    context = Context(now_ms=0, dice=scenario.new_dice())
    for number, orders in enumerate(scenario.rounds, start=1):
        for side in Side:
            if battle.position.result is None:
                plan = EnterPlan(side, Orders(number, orders.get(side, ())))
                battle = _obey(_obey(battle, plan, context), Close(), context)
    return _outcome(battle)


def set_up(scenario: BattleScenario) -> Battle:
    """The battle at the start of round 1. Each side has one seat, named after it."""
    try:
        map_ = Map(scenario.map, scenario.points)
        rulebook = Rulebook.of(scenario.settings.unattended(), scenario.troops)
    except ValueError as error:
        raise ScenarioError(str(error)) from None
    seats = {side: (side.value,) for side in Side}
    battle = Battle(events.Opened(scenario.title, map_, rulebook, seats))
    battle = BATTLE.evolve(battle, events.MusterClosed(at_ms=0))
    return BATTLE.evolve(battle, flow.take_the_field(battle, _pieces(scenario, map_, rulebook)))


def _pieces(scenario: BattleScenario, map_: Map, rulebook: Rulebook) -> list[Piece]:
    pieces: list[Piece] = []
    for index, given in enumerate(scenario.pieces):
        men = given.men or rulebook.troops[given.kind].men
        piece = Piece(given.id, given.side, given.kind, given.at, men, given.bonus)
        if given.at not in map_:
            raise ScenarioError(f"pieces[{index}].at: {given.at} is off the map")
        for other in pieces:
            if other.id == piece.id:
                raise ScenarioError(f"pieces[{index}].id: {piece.id!r} is used twice")
            if other.at == piece.at and other.is_regiment and piece.is_regiment:
                raise ScenarioError(f"pieces[{index}].at: {other.id!r} is already on {piece.at}")
        pieces.append(piece)
    return pieces


def _obey(battle: Battle, command: Command, context: Context) -> Battle:
    origin = Origin(MASTER, device="scenario", seq=0, id="", written_at=battle.moment)
    decision = BATTLE.decide(battle, Sent(command, origin), context)
    assert not isinstance(decision, Refusal), decision
    return reduce(BATTLE.evolve, decision, battle)


def _outcome(battle: Battle) -> dict[str, Any]:
    result = battle.position.result
    return {
        "pieces": {piece.id: _piece(piece) for piece in battle.position.pieces.values()},
        "orders": [
            _order(deed)
            for entry in battle.log
            if isinstance(entry, events.HalfTurnClosed)
            for deed in entry.deeds
        ],
        "seen_by": {
            side.value: {
                piece.id: shapes.dump(piece.at)
                for piece in view(battle, side).pieces.values()
                if piece.side is not side
            }
            for side in Side
        },
        "result": {"winner": None, **shapes.dump(result)} if result else None,
    }


def _piece(piece: Piece) -> dict[str, Any]:
    state = {"men": piece.men} if piece.is_regiment else {"fate": shapes.dump(piece.fate)}
    return {"at": shapes.dump(piece.at), **state}


def _order(deed: Deed) -> dict[str, Any]:
    return {
        "piece": deed.order.piece,
        "do": deed.order.do,
        "status": deed.status.value,
        "reason": shapes.dump(deed.reason),
        "effects": shapes.dump(deed.effects),
    }
