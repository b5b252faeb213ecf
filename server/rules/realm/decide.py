"""Turns a command to the realm into events, or refuses it."""

from dataclasses import replace
from functools import reduce

from server.rules.events import SeatTaken
from server.rules.face import (
    MASTER,
    Context,
    Joined,
    Origin,
    Outage,
    Refusal,
    Reported,
    Sent,
    Signal,
    Tick,
    Vacated,
)
from server.rules.realm import commands, field_battles, flow, giving, rulings, timing
from server.rules.realm.events import Dispatch, Event
from server.rules.realm.evolve import evolve
from server.rules.realm.state import Decision, Realm


def decide(realm: Realm, message: Sent[commands.Command] | Signal, context: Context) -> Decision:
    match message:
        case Sent(command=command, origin=origin):
            # Orders run on the tick after their batch, so one that was withdrawn in it never runs.
            if isinstance(command, commands.FactionCommand):
                return giving.take(realm, command, origin)
            return _rule(realm, command, origin, context)
        case Joined(seat=seat) if seat not in realm.phones:
            return [SeatTaken(seat)]
        case Vacated():
            return giving.vacate(realm, message)
        case Tick():
            return flow.tick(realm, message.heard_ms, context)
        case Outage(rewound=True):
            return timing.pause(realm, message.since_ms, "rewound")
        case Outage() if realm.land.settings.impulse_seconds or realm.entering:
            return timing.pause(realm, message.since_ms, "outage")
        case Reported(child=number, state=Dispatch() | None as dispatch):
            return field_battles.hear(realm, number, dispatch)
    return []


def _rule(realm: Realm, ruling: commands.Ruling, origin: Origin, context: Context) -> Decision:
    """The orders that he entered before a ruling run before it."""
    if origin.role != MASTER:
        return Refusal("master_only")
    ran: list[Event] = []
    while step := flow.run_next(realm, context):
        ran += step
        realm = reduce(evolve, step, realm)
    decision = rulings.rule(realm, ruling, origin, context)
    return replace(decision, events=ran) if isinstance(decision, Refusal) else ran + decision
