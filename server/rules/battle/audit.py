"""Plays a battle's events through the rules and the dice again, to see that they hold (S12)."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from server.rules.battle import BATTLE
from server.rules.battle.commanders import toss_for
from server.rules.battle.commands import Close, Command, SettleDuel
from server.rules.battle.effects import Fell
from server.rules.battle.events import DuelSettled, Event
from server.rules.battle.state import Battle
from server.rules.battle.terms import DEPLOYMENT
from server.rules.dice import Dice
from server.rules.face import MASTER, Context, Origin, Refusal, Sent


@dataclass
class FaultError(Exception):
    """The first event that does not hold. With nothing `expected`, it cannot happen at all."""

    index: int
    half_turn: int
    recorded: object = None
    expected: object = None


@dataclass(frozen=True)
class Trusted:
    """Something that neither the rules nor the seed decided, and so cannot be checked."""

    index: int
    half_turn: int
    what: Literal["ruling", "take_back", "duel", "fate"]
    by: str = "master"
    piece: str = ""


@dataclass
class Audit:
    battle: Battle
    """As the events so far have left it."""
    half_turns: int = 0
    rolls: int = 0
    trusted: list[Trusted] = field(default_factory=list)


@dataclass
class _CountedDice:
    dice: Dice
    count: int = 0

    def roll(self, faces: int, *purpose: str | int) -> int:
        self.count += 1
        return self.dice.roll(faces, *purpose)


def audit(events: Sequence[Event], dice: Dice, begin: Callable[[Event], Battle]) -> Audit:
    """Half-turns that were later taken back are checked too. Raises `FaultError`."""
    opening, *rest = events
    found = Audit(begin(opening))
    counted = _CountedDice(dice)
    for index, event in enumerate(rest, start=1):
        try:
            _check(found, index, event, counted)
        except (AssertionError, LookupError, TypeError, ValueError):
            # The rules trust their own log, so a forged one can break them in any of these ways.
            raise FaultError(index, found.battle.half_turn) from None
    found.rolls = counted.count
    return found


def _check(found: Audit, index: int, event: Event, dice: Dice) -> None:
    before = found.battle
    after = BATTLE.evolve(before, event)
    now = before.half_turn
    if after.half_turn < now:
        found.trusted.append(Trusted(index, after.half_turn, "take_back"))
    elif after.half_turn > now >= DEPLOYMENT:
        expected = _decide_again(before, Close(), dice)
        if event != expected:
            raise FaultError(index, now, event, expected)
        found.half_turns += now > DEPLOYMENT
    elif after.half_turn == now and after.position != before.position:
        found.trusted += _check_ruling(before, index, event, dice)
    found.battle = after


def _decide_again(battle: Battle, command: Command, dice: Dice) -> Event | None:
    """What the rules make of a command from the master, or None if they refuse it."""
    origin = Origin(MASTER, device="", seq=0, id="", written_at=battle.moment)
    decision = BATTLE.decide(battle, Sent(command, origin), Context(0, dice))
    return None if isinstance(decision, Refusal) else decision[0]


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
            yield Trusted(index, now, "fate", fell.by, fell.piece)
        elif fell != (expected := toss_for(fell.piece, tossed_in, dice)):
            raise FaultError(index, now, fell, expected)


def _check_duel(battle: Battle, index: int, duel: DuelSettled, dice: Dice) -> Iterator[Trusted]:
    [fell] = _falls(duel)
    if duel.by != "coin":
        yield Trusted(index, battle.half_turn, "duel", duel.by, fell.piece)
        return
    # With the fate given, only the coin for the loser is tossed.
    again = _decide_again(battle, SettleDuel(duel.half_turn, duel.piece, fate=fell.fate), dice)
    [loser] = _falls(again)
    if loser.piece != fell.piece:
        raise FaultError(index, battle.half_turn, fell, replace(fell, piece=loser.piece))


def _falls(event: Event | None) -> list[Fell]:
    return [effect for effect in getattr(event, "effects", ()) if isinstance(effect, Fell)]
