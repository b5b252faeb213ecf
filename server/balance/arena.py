"""One whole battle between two programs, under the real referee and with no clock."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import reduce
from itertools import count

from server.rules.battle import BATTLE, armies
from server.rules.battle.commands import Close, Command, JudgeArmy, Plan
from server.rules.battle.events import Opened
from server.rules.battle.maps import Map
from server.rules.battle.rulebook import Rulebook
from server.rules.battle.state import Battle
from server.rules.battle.terms import DEPLOYMENT, MUSTER, Side, side_of
from server.rules.battle.view import View, view
from server.rules.dice import SeededDice
from server.rules.face import MASTER, Context, Origin, Refusal, Sent

Player = Callable[[View, str, str], Sequence[Plan]]
"""Takes a seat's view, the seat and a random seed, as `computer.think` does."""


def play(map_: Map, rulebook: Rulebook, players: Mapping[Side, Player], seed: str) -> Battle:
    """Each side has one seat, named after it. The master approves any army."""
    context, numbers = Context(0, SeededDice(seed)), count()

    def send(battle: Battle, role: str, command: Command) -> Battle:
        seq = next(numbers)
        sent = Sent(command, Origin(role, role, seq, str(seq), battle.moment))
        decision = BATTLE.decide(battle, sent, context)
        assert not isinstance(decision, Refusal), (command, decision)
        return reduce(BATTLE.evolve, decision, battle)

    rulebook = replace(rulebook, settings=rulebook.settings.unattended())
    battle = BATTLE.begin(Opened("", map_, rulebook, {side: (side,) for side in Side}))
    while battle.position.result is None:
        turn = battle.half_turn
        for side in Side if turn <= DEPLOYMENT else [side_of(turn)]:
            for plan in players[side](view(battle, side), side, seed):
                battle = send(battle, side, plan)
            if turn == MUSTER:
                army = armies.army_of(battle, side) or ()
                battle = send(battle, MASTER, JudgeArmy(side, army, approved=True))
        battle = send(battle, MASTER, Close())
    return battle
