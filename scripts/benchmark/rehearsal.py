"""Battles played beforehand under the rules, so that no thinking competes with the server.

No order in them needs dice, so they go the same way under any server's seed.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, reduce
from itertools import chain, zip_longest
from random import Random

from scripts import sparring
from server.balance.arena import Player
from server.computer import think
from server.computer.sight import board_in
from server.rules.battle import BATTLE, armies, movement
from server.rules.battle.commands import Amend, Close, Command, JudgeArmy, Orders, Plan
from server.rules.battle.events import Opened
from server.rules.battle.fronts import FRONTS
from server.rules.battle.orders import Move
from server.rules.battle.rulebook import MAX_ROUNDS, Rulebook, Settings
from server.rules.battle.state import Battle
from server.rules.battle.terms import Side, round_of, side_of
from server.rules.battle.view import View, view
from server.rules.dice import SeededDice
from server.rules.face import MASTER, Context, Joined, Origin, Refusal, Sent, Signal, Tick

SEATS = {Side.INITIATOR: ("red-1", "red-2"), Side.DEFENDER: ("blue-1", "blue-2")}
DRAFTS = 4
# The clock runs, but must not close a half-turn while a slow machine opens other battles.
_UNHURRIED = Settings(half_turn_seconds=3600)


@dataclass(frozen=True)
class Step:
    role: str
    command: Command

    @property
    def closes(self) -> bool:
        """The senior's "done" is the last of a half-turn."""
        return isinstance(self.command, Orders) and self.command.done and self._is_seniors

    @property
    def is_draft(self) -> bool:
        return isinstance(self.command, Orders) and not self.command.done

    @property
    def _is_seniors(self) -> bool:
        return any(self.role == senior for senior, _ in SEATS.values())


@dataclass(frozen=True)
class Script:
    front: str
    settings: Settings
    opening: Sequence[Step]
    """The muster and the deployment."""
    plans: Sequence[Orders]
    """Each half-turn's."""
    reliefs: Sequence[Sequence[Amend]]
    """Before each half-turn the master brings back the fallen, or plans would dwindle."""
    men: dict[str, int]
    """How the pieces end."""

    def half_turn(self, number: int, drafts: int = DRAFTS) -> list[Step]:
        """The sides take turns: one redrafts and says "done", and the other plans ahead."""
        plan, (senior, second) = self.plans[number - 1], SEATS[side_of(number)]
        own = [*self.drafts(number, drafts), Step(second, Orders(plan.round, (), done=True))]
        ahead = self.drafts(number + 1, drafts + 2) if number < len(self.plans) else []
        turns = zip_longest(ahead, [*own, Step(senior, plan)])
        reliefs = [Step(MASTER, relief) for relief in self.reliefs[number - 1]]
        return [*reliefs, *filter(None, chain.from_iterable(turns))]

    def drafts(self, number: int, count: int) -> list[Step]:
        """Each is a whole plan, with an order for every regiment, in another sequence."""
        plan, senior = self.plans[number - 1], SEATS[side_of(number)][0]
        cuts = (index % max(1, len(plan.orders)) for index in range(count))
        turned = (plan.orders[cut:] + plan.orders[:cut] for cut in cuts)
        return [Step(senior, replace(plan, orders=orders, done=False)) for orders in turned]

    def steps(self) -> Iterator[Step]:
        return chain.from_iterable(map(self.half_turn, range(1, len(self.plans) + 1)))


@cache
def fight(number: int, rounds: int = Settings.rounds) -> Script:
    """On a ready map. Each regiment attacks, or marches to attack."""
    front = list(FRONTS)[number % len(FRONTS)]
    return _rehearse(
        front, replace(_UNHURRIED, rounds=rounds), sparring.charger, str(number), 2 * rounds
    )


def march(half_turns: int) -> Script:
    """All ten regiments move and none falls, so a late half-turn is as heavy as an early one."""
    settings = replace(_UNHURRIED, rounds=MAX_ROUNDS, hold_rounds=MAX_ROUNDS)
    return _rehearse(next(iter(FRONTS)), settings, _wander, "march", half_turns)


def _wander(seen: View, seat: str, luck: str) -> Sequence[Plan]:
    board, turn = board_in(seen), seen.moment.turn
    random = Random(f"{luck} {turn}")
    moves = [
        Move(piece.id, random.choice(sorted({piece.cell, *movement.reach(board, piece, 2)})))
        for piece in board.position.regiments()
        if piece.side is side_of(turn)
    ]
    return [Orders(round_of(turn), tuple(moves), done=True)]


class _Stage:
    def __init__(self, front: str, settings: Settings) -> None:
        self.battle: Battle = BATTLE.begin(Opened("", FRONTS[front], Rulebook(settings), SEATS))
        self.steps: list[Step] = []
        for seat in chain(*SEATS.values()):
            self._decide(Joined(seat))

    def play(self, role: str, *commands: Command) -> None:
        for command in commands:
            self.steps.append(Step(role, command))
            origin = Origin(role, role, len(self.steps), "", self.battle.moment)
            self._decide(Sent(command, origin))
            self._decide(Tick({}))

    def _decide(self, message: Sent[Command] | Signal) -> None:
        events = BATTLE.decide(self.battle, message, Context(0, SeededDice("")))
        assert not isinstance(events, Refusal), events
        self.battle = reduce(BATTLE.evolve, events, self.battle)


def _rehearse(front: str, settings: Settings, player: Player, luck: str, most: int) -> Script:
    stage = _Stage(front, settings)
    for side, (senior, _) in SEATS.items():
        stage.play(senior, *think(view(stage.battle, senior), senior, luck))
        stage.play(MASTER, JudgeArmy(side, armies.army_of(stage.battle, side) or (), approved=True))
    stage.play(MASTER, Close())
    for seat in chain(*SEATS.values()):
        stage.play(seat, *think(view(stage.battle, seat), seat, luck))
    opening, plans, reliefs = tuple(stage.steps), list[Orders](), []
    while stage.battle.position.result is None and len(plans) < most:
        reliefs.append(list(_reliefs(stage.battle)))
        stage.play(MASTER, *reliefs[-1])
        senior, second = SEATS[side_of(stage.battle.half_turn)]
        (plan,) = player(view(stage.battle, senior), senior, luck)
        assert isinstance(plan, Orders)
        stage.play(second, Orders(plan.round, (), done=True))
        stage.play(senior, plan)
        plans.append(plan)
    men = {id_: piece.men for id_, piece in stage.battle.position.pieces.items()}
    return Script(front, settings, opening, plans, reliefs, men)


def _reliefs(battle: Battle) -> Iterator[Amend]:
    board, taken = battle.board, {piece.at for piece in battle.position.regiments()}
    for piece in battle.position.pieces.values():
        if piece.is_regiment and piece.at is None:
            zone = battle.map.zones[piece.side]
            cell = next(one for one in zone if one not in taken and not board.bars(piece.kind, one))
            taken.add(cell)
            yield Amend(piece.id, cell, board.troop(piece).men)
