"""Turns a command into events, or refuses it."""

from server.rules.battle import endings, flow, planning, rulings
from server.rules.battle.commands import Command, EnterPlan, Plan, Surrender
from server.rules.battle.planning import Decision
from server.rules.battle.state import Battle
from server.rules.events import SeatTaken
from server.rules.face import (
    MASTER,
    Context,
    Joined,
    Origin,
    Outage,
    Refusal,
    Sent,
    Signal,
    Tick,
    Vacated,
)


def decide(battle: Battle, message: Sent[Command] | Signal, context: Context) -> Decision:
    match message:
        case Sent():
            return _obey(battle, message.command, message.origin, context)
        case Joined(seat=seat):
            is_new = battle.side_of_seat(seat) is not None and seat not in battle.phones
            return [SeatTaken(seat)] if is_new else []
        case Vacated():
            return planning.vacate(battle, message)
        case Tick():
            return flow.tick(battle, message.heard_ms, context)
        case Outage():
            return flow.pause(battle, message.since_ms, "rewound" if message.rewound else "outage")
        case _:
            return []


def _obey(battle: Battle, command: Command, origin: Origin, context: Context) -> Decision:
    if isinstance(command, Plan):
        return planning.take_plan(battle, origin.role, command, origin)
    if isinstance(command, Surrender):
        return endings.surrender(battle, origin)
    if origin.role != MASTER:
        return Refusal("master_only")
    if isinstance(command, EnterPlan):
        return planning.take_plan(battle, command.seat, command.plan, origin)
    return rulings.rule(battle, command, origin, context)
