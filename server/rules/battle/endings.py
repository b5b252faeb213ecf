"""Endings by surrender and by the master's ruling (B32)."""

from server.rules.battle import flow
from server.rules.battle.commands import End, Reopen
from server.rules.battle.events import ResultSet
from server.rules.battle.planning import Decision
from server.rules.battle.position import Result
from server.rules.battle.state import Battle
from server.rules.battle.terms import round_of
from server.rules.clock import Stopped
from server.rules.events import ClockSet
from server.rules.face import Origin, Refusal


def surrender(battle: Battle, origin: Origin) -> Decision:
    side = battle.side_of_seat(origin.role)
    if side is None:
        return Refusal("no_such_seat")
    if origin.replaced:
        return Refusal("seat_lost")
    if battle.position.result:
        return Refusal("battle_over")
    if origin.written_at.takebacks != battle.takebacks:
        return Refusal("moved_on")  # What he despaired of may have been undone.
    result = Result(side.enemy, "surrender", round_of(battle.half_turn))
    return [ResultSet(None, "", result), ClockSet(Stopped())]


def end(battle: Battle, ruling: End) -> Decision:
    earlier = battle.position.result
    if earlier and not ruling.overrule:
        return Refusal("decided_otherwise")
    round_ = earlier.round if earlier else round_of(battle.half_turn)
    result = Result(ruling.winner, ruling.by, round_)
    return [ResultSet(ruling.only_for, ruling.reason, result), ClockSet(Stopped())]


def reopen(battle: Battle, ruling: Reopen) -> Decision:
    if not battle.position.result:
        return Refusal("no_result")
    if round_of(battle.half_turn) > battle.settings.rounds:
        return Refusal("no_rounds_left")
    clock = flow.fresh_clock(battle, battle.half_turn, "master")
    return [ResultSet(ruling.only_for, ruling.reason, None), ClockSet(clock)]
