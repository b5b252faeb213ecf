"""The master's rulings, made automatically in a practice battle, which has no master."""

from server.rules.battle import armies, duels, inbox
from server.rules.battle.commands import SettleDuel
from server.rules.battle.events import Answered, Event, MusterClosed
from server.rules.battle.orders import Duel
from server.rules.battle.state import Battle
from server.rules.battle.terms import MUSTER, Side
from server.rules.face import Context, Refusal


def rule(battle: Battle, context: Context) -> list[Event]:
    """Decides the next thing that would otherwise await the master."""
    if battle.half_turn == MUSTER:
        has_armies = all(armies.army_of(battle, side) for side in Side)
        return [MusterClosed(context.now_ms)] if has_armies else []
    referrals = inbox.referrals(battle)
    return _answer(battle, referrals[0], context) if referrals else []


def _answer(battle: Battle, matter: inbox.Matter, context: Context) -> list[Event]:
    """The coin decides a duel, and a request is answered with no effect."""
    order = matter.order
    if isinstance(order, Duel):
        by_coin = SettleDuel(matter.half_turn, order.piece)
        settled = duels.settle(battle, order, by_coin, context.dice)
        if not isinstance(settled, Refusal):
            return settled
    return [Answered(matter.half_turn, order.piece, "")]
