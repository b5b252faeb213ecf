"""Settling a duel (B26)."""

from server.rules.battle.commanders import toss_for
from server.rules.battle.commands import SettleDuel
from server.rules.battle.effects import Fell
from server.rules.battle.events import DuelSettled, Event
from server.rules.battle.orders import Duel
from server.rules.battle.state import Battle
from server.rules.battle.terms import Decider
from server.rules.dice import Dice
from server.rules.face import Refusal


def settle(
    battle: Battle, duel: Duel, ruling: SettleDuel, dice: Dice
) -> list[Event] | Refusal[Event]:
    duellists = (duel.piece, duel.target)
    loser = ruling.loser or duellists[dice.roll(2, ruling.half_turn, duel.piece, "duel") - 1]
    if loser not in duellists:
        return Refusal("no_such_piece")
    if any(battle.position.pieces[id_].at is None for id_ in duellists):
        return Refusal("duellist_gone")
    fate = ruling.fate or toss_for(loser, ruling.half_turn, dice).fate
    fell = Fell(loser, fate, _decider(given=bool(ruling.fate), tossed=ruling.fate_tossed))
    by = _decider(given=bool(ruling.loser), tossed=ruling.loser_tossed)
    return [DuelSettled(ruling.half_turn, duel.piece, (fell,), by)]


def _decider(*, given: bool, tossed: bool) -> Decider:
    if not given:
        return "coin"
    return "real_coin" if tossed else "master"
