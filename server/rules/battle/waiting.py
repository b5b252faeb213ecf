"""Runs a half-turn, unless it needs the master's word, his real coin or real dice first (S2)."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from server.rules.battle import half_turn
from server.rules.battle.commands import GoOn
from server.rules.battle.effects import Effect, Fell, Rolled
from server.rules.battle.events import Event, HalfTurnClosed, Supplied, Wanted
from server.rules.battle.rulebook import Settings
from server.rules.battle.state import Battle
from server.rules.battle.terms import Fate, Side, side_of
from server.rules.dice import Dice
from server.rules.face import Refusal

_COIN = 2


@dataclass
class _EnteredDice:
    """Gives the master's rolls where he has entered them, and notes what was rolled for."""

    own: Dice
    answers: Mapping[str | None, GoOn]
    rolled: Counter[tuple[str, int]] = field(default_factory=Counter)
    """By piece and number of faces, in the order of rolling."""

    def roll(self, faces: int, *purpose: str | int) -> int:
        piece = str(purpose[1])
        nth = self.rolled[piece, faces]
        self.rolled[piece, faces] += 1
        answer = self.answers.get(piece, GoOn())
        if answer.fate:
            return 1 if answer.fate is Fate.KILLED else 2
        for face, count in enumerate(answer.faces or (), start=1):
            if nth < count:
                return face
            nth -= count
        return self.own.roll(faces, *purpose)


def outcome(battle: Battle, dice: Dice) -> HalfTurnClosed | Wanted:
    """What comes of the open half-turn, or the first thing that it still needs."""
    settings = _settings(battle)
    answers = battle.wait.answers if battle.wait else {}
    # S11: it waits even with no hidden order, or the wait would tell the enemy of one.
    needs_word = settings.hidden_orders == "wait"
    if needs_word and None not in answers and side_of(battle.half_turn) not in battle.computer:
        return Wanted("word")
    vetoed = [
        verdict.order
        for verdict in battle.hidden_verdicts.values()
        if verdict.vetoed and verdict.half_turn == battle.half_turn
    ]
    entered = _EnteredDice(dice, answers)
    orders = battle.orders(battle.half_turn)
    closed = half_turn.play(battle.board, orders, vetoed, entered, battle.sortie)
    for (piece, faces), count in entered.rolled.items():
        answer = answers.get(piece)
        if faces == _COIN and settings.coin == "real" and answer is None:
            return Wanted("coin", piece)
        # The master may have changed the regiment's men since he entered its dice.
        is_entered = answer and (answer.faces is None or sum(answer.faces) == count)
        if faces != _COIN and settings.dragon_dice == "real" and not is_entered:
            return Wanted("dice", piece, count)
    return _marked(closed, answers) if answers else closed


def supply(battle: Battle, answer: GoOn) -> list[Event] | Refusal[Event]:
    """The half-turn runs on the next tick, if this was the last thing that it needed."""
    if battle.wait is None or battle.wait.wanted.piece != answer.piece:
        return Refusal("not_in_inbox")
    wanted = battle.wait.wanted
    if wanted.dice and answer.faces and sum(answer.faces) != wanted.dice:
        return Refusal("other_dice", {"needed": wanted.dice})
    fate = answer.fate if wanted.what == "coin" else None
    return [Supplied(GoOn(answer.piece, fate, answer.faces if wanted.dice else None))]


def _settings(battle: Battle) -> Settings:
    is_unattended = battle.is_practice or len(battle.computer) == len(Side)
    return battle.settings.unattended() if is_unattended else battle.settings


def _marked(closed: HalfTurnClosed, answers: Mapping[str | None, GoOn]) -> HalfTurnClosed:
    """S12: the log says which rolls were real."""

    def mark(effect: Effect) -> Effect:
        match effect:
            case Fell() if answers.get(effect.piece, GoOn()).fate:
                return replace(effect, by="real_coin")
            case Rolled() if answers.get(effect.piece, GoOn()).faces:
                return replace(effect, real_dice=True)
        return effect

    deeds = (replace(deed, effects=tuple(map(mark, deed.effects))) for deed in closed.deeds)
    return replace(closed, deeds=tuple(deeds))
