"""Opens a war's battles, and reads their state."""

from server.rules.battle import BATTLE
from server.rules.battle.events import Opened
from server.rules.battle.state import Battle
from server.rules.battle.terms import Side
from server.rules.face import Child
from server.rules.war.events import Dispatch, Ending
from server.rules.war.state import Engagement, War
from server.rules.war.terms import Party


def _parties(battle: Engagement) -> dict[Side, Party]:
    """B1: the side that declares is the initiator."""
    return {Side.INITIATOR: battle.initiator, Side.DEFENDER: battle.initiator.enemy}


def children(war: War) -> list[Child]:
    setup = war.setup
    return [
        Child(
            battle.number,
            BATTLE.name,
            Opened(
                name=setup.fronts[battle.front].name,
                map=setup.fronts[battle.front].map,
                rulebook=setup.rulebook,
                seats={side: setup.seats[party] for side, party in _parties(battle).items()},
                names={side: setup.names[party] for side, party in _parties(battle).items()},
            ),
        )
        for battle in war.battles.values()
        if battle.stage == "opened"
    ]


def dispatch_from(engagement: Engagement, battle: Battle) -> Dispatch:
    result = battle.position.result
    winner = _parties(engagement)[result.winner] if result and result.winner else None
    pieces = battle.position.pieces.values()
    return Dispatch(
        ending=Ending(winner, result.by) if result else None,
        fallen={piece.seat: piece.fate for piece in pieces if piece.seat and piece.fate},
    )
