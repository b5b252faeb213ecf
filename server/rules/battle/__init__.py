"""The battle on the macro-map: rules B4–B31, with its plans and half-turns."""

from server.rules.battle.commands import Command
from server.rules.battle.decide import decide
from server.rules.battle.events import Event, announces
from server.rules.battle.evolve import at_time, evolve
from server.rules.battle.flow import due
from server.rules.battle.state import Battle
from server.rules.battle.terms import round_of
from server.rules.battle.view import review, view
from server.rules.face import Standing, System, with_signer


def _standing(battle: Battle) -> Standing:
    setup, result = battle.setup, battle.position.result
    if result is None:
        return Standing(setup.name, max(0, round_of(battle.half_turn)))
    winners = (setup.names.get(result.winner, result.winner),) if result.winner else ()
    return Standing(setup.name, result.round, winners)


BATTLE: System[Battle, Command, Event] = System(
    "battle",
    Command,
    Event,
    Battle,
    decide,
    evolve,
    view,
    due,
    is_over=lambda battle: battle.position.result is not None,
    review=review,
    at_time=at_time,
    signed=with_signer,
    announces=announces,
    standing=_standing,
)
