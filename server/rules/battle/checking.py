"""What an audit checks in each of a battle's events (S12)."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from server.rules.audit import Audit, FaultError, Trusted, audit
from server.rules.battle import BATTLE
from server.rules.battle.commanders import toss_for
from server.rules.battle.commands import Close, Command, SettleDuel
from server.rules.battle.effects import Fell, Rolled
from server.rules.battle.events import DuelSettled, Event, HalfTurnClosed
from server.rules.battle.state import Battle
from server.rules.battle.terms import DEPLOYMENT
from server.rules.dice import Dice
from server.rules.face import MASTER, Context, Origin, Refusal, Sent


@dataclass
class _CountedDice:
    dice: Dice
    found: Audit[Battle]

    def roll(self, faces: int, *purpose: str | int) -> int:
        self.found.rolls += 1
        return self.dice.roll(faces, *purpose)


def check(events: Sequence[Event], dice: Dice, begin: Callable[[Event], Battle]) -> Audit[Battle]:
    return audit(events, dice, begin, _check, when=lambda battle: battle.half_turn)


def _check(found: Audit[Battle], index: int, event: Event, dice: Dice) -> Battle:
    dice = _CountedDice(dice, found)
    before = found.state
    after = BATTLE.evolve(before, event)
    now = before.half_turn
    if after.half_turn < now:
        found.trusted.append(Trusted(index, after.half_turn, "take_back"))
    elif after.half_turn > now >= DEPLOYMENT:
        expected = _decide_again(before, Close(), dice)
        if event != expected:
            raise FaultError(index, now, event, expected)
        found.steps += now > DEPLOYMENT
        if isinstance(event, HalfTurnClosed):
            found.trusted += _real_rolls(index, event)
    elif after.half_turn == now and after.position != before.position:
        found.trusted += _check_ruling(before, index, event, dice)
    return after


def _decide_again(battle: Battle, command: Command, dice: Dice) -> Event | None:
    """What the rules make of a command from the master, or None if they refuse it."""
    origin = Origin(MASTER, device="", seq=0, id="", written_at=battle.moment)
    decision = BATTLE.decide(battle, Sent(command, origin), Context(0, dice))
    return None if isinstance(decision, Refusal) else next(iter(decision), None)


def _real_rolls(index: int, closed: HalfTurnClosed) -> Iterator[Trusted]:
    for effect in (effect for deed in closed.deeds for effect in deed.effects):
        if isinstance(effect, Fell) and effect.by != "coin":
            yield Trusted(index, closed.half_turn, "fate", {"by": effect.by, "piece": effect.piece})
        elif isinstance(effect, Rolled) and effect.real_dice:
            yield Trusted(index, closed.half_turn, "dice", {"piece": effect.piece})


def _check_ruling(battle: Battle, index: int, event: Event, dice: Dice) -> Iterator[Trusted]:
    """A ruling is the master's word, but the coins that it says the seed tossed are not."""
    now = tossed_in = battle.half_turn
    if isinstance(event, DuelSettled):
        tossed_in = event.half_turn
        yield from _check_duel(battle, index, event, dice)
    else:
        yield Trusted(index, now, "ruling")
    for fell in _falls(event):
        if fell.by != "coin":
            yield Trusted(index, now, "fate", {"by": fell.by, "piece": fell.piece})
        elif fell != (expected := toss_for(fell.piece, tossed_in, dice)):
            raise FaultError(index, now, fell, expected)


def _check_duel(battle: Battle, index: int, duel: DuelSettled, dice: Dice) -> Iterator[Trusted]:
    [fell] = _falls(duel)
    if duel.by != "coin":
        yield Trusted(index, battle.half_turn, "duel", {"by": duel.by, "piece": fell.piece})
        return
    # With the fate given, only the coin for the loser is tossed.
    again = _decide_again(battle, SettleDuel(duel.half_turn, duel.piece, fate=fell.fate), dice)
    [loser] = _falls(again)
    if loser.piece != fell.piece:
        raise FaultError(index, battle.half_turn, fell, replace(fell, piece=loser.piece))


def _falls(event: Event | None) -> list[Fell]:
    return [effect for effect in getattr(event, "effects", ()) if isinstance(effect, Fell)]
