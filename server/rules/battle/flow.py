"""When a stage closes, and what the clock does then (B6, B7, S2, S4, S7)."""

from collections.abc import Mapping
from dataclasses import replace

from server.rules.battle import armies, stand_in, unattended, victory, waiting
from server.rules.battle.commands import Deploy, Orders
from server.rules.battle.events import (
    Awaited,
    Deployed,
    Event,
    MusterClosed,
    TakenBack,
    TimeGiven,
    Wanted,
)
from server.rules.battle.position import Hold, Piece
from server.rules.battle.state import COMPUTER, Battle
from server.rules.battle.terms import DEPLOYMENT, MUSTER, Side, side_of
from server.rules.clock import (
    Cause,
    Clock,
    Expired,
    Paused,
    Running,
    Stopped,
    is_silent,
    left_ms,
    still_silent,
)
from server.rules.events import ClockSet
from server.rules.face import Context


def due(battle: Battle) -> int | None:
    return battle.clock.ends_ms if isinstance(battle.clock, Running) else None


def tick(battle: Battle, heard_ms: Mapping[str, int], context: Context) -> list[Event]:
    """Lets the battle move on by itself."""
    if battle.position.result:
        return []
    if battle.wait:
        return close(battle, context)
    if not battle.is_practice:
        return stand_in.give_way(battle) or _run_clock(battle, heard_ms, context)
    if battle.setup.puzzle and battle.half_turn <= DEPLOYMENT:
        return close(battle, context)
    if ruled := unattended.rule(battle, context):
        return ruled
    return close(battle, context) if _is_all_done(battle) else []


def _run_clock(battle: Battle, heard_ms: Mapping[str, int], context: Context) -> list[Event]:
    """Closes the open stage if nothing holds it open."""
    clock = battle.clock
    if isinstance(clock, Paused | Stopped):
        return []
    if _is_all_done(battle):
        return close(battle, context)
    if isinstance(clock, Running):
        if context.now_ms < clock.ends_ms:
            return []
        clock = Expired(context.now_ms, _silent(battle, heard_ms, context.now_ms))
    silent = tuple(
        seat
        for seat in still_silent(clock, heard_ms)
        if not _is_done(battle, seat) and battle.side_of_seat(seat) not in battle.computer
    )
    if not (silent or _has_stragglers(battle) or stand_in.awaited(battle)):
        return close(battle, context)
    clock = replace(clock, silent=silent)
    return [] if clock == battle.clock else [ClockSet(clock)]


def close(battle: Battle, context: Context) -> list[Event]:
    clock = _next_clock(battle, context.now_ms)
    if battle.half_turn == MUSTER:
        return [MusterClosed(context.now_ms), ClockSet(clock)]
    if battle.half_turn == DEPLOYMENT and battle.setup.puzzle:
        placed = battle.setup.puzzle.regiments
        pieces = [Piece(one.id, one.side, one.kind, one.at, one.men) for one in placed]
        return [take_the_field(battle, pieces), ClockSet(clock)]
    if battle.half_turn == DEPLOYMENT:
        pieces = [piece for side in Side for piece in armies.deploy(battle, side, context.dice)]
        return [take_the_field(battle, pieces), ClockSet(clock)]
    closed = waiting.outcome(battle, context.dice)
    if isinstance(closed, Wanted):
        return _wait_for(battle, closed, context.now_ms)
    return [closed, ClockSet(Stopped() if closed.result else clock)]


def _wait_for(battle: Battle, wanted: Wanted, now_ms: int) -> list[Event]:
    if battle.wait is None:
        return [Awaited(wanted), *pause(battle, now_ms, "dice")]
    return [] if wanted == battle.wait.wanted else [Awaited(wanted)]


def take_the_field(battle: Battle, pieces: list[Piece]) -> Deployed:
    board = replace(battle.board, position=battle.position.with_pieces(*pieces))
    holds = {side: Hold(victory.holds_points(board, side)) for side in Side}
    return Deployed(tuple(pieces), holds, flier=armies.flier(battle, pieces))


def pause(battle: Battle, at_ms: int, cause: Cause) -> list[Event]:
    clock = battle.clock
    # A wait for the master ends by itself, and whoever resumes must be told of a rewind (S10).
    earlier = clock.cause if isinstance(clock, Paused) else None
    is_news = earlier not in (None, cause) and (earlier == "dice" or cause == "rewound")
    if isinstance(clock, Paused | Stopped) and not is_news:
        return []
    left = min(left_ms(clock, at_ms), _most_ms(battle))
    return [ClockSet(Paused(left, cause))]


def resume(battle: Battle, now_ms: int) -> list[Event]:
    if not isinstance(battle.clock, Paused):
        return []
    if battle.wait:
        return [ClockSet(replace(battle.clock, cause="dice"))]
    return [ClockSet(Running(now_ms + battle.clock.left_ms))]


def take_back(battle: Battle, to: int, reason: str = "") -> list[Event]:
    return [TakenBack(to, reason), ClockSet(fresh_clock(battle, to, "take_back"))]


def fresh_clock(battle: Battle, turn: int, cause: Cause) -> Clock:
    """For a stage that is open again: all its time, and paused."""
    return Stopped() if turn == MUSTER else Paused(_allowed_ms(battle, turn), cause)


def _most_ms(battle: Battle) -> int:
    """The most that the open stage's clock can have shown."""
    given = (entry for entry in battle.log if isinstance(entry, TimeGiven))
    given_ms = (entry.left_ms for entry in given if entry.half_turn == battle.half_turn)
    return max([_allowed_ms(battle, battle.half_turn), *given_ms])


def _allowed_ms(battle: Battle, turn: int) -> int:
    settings = battle.settings
    return 1000 * (settings.half_turn_seconds if turn > DEPLOYMENT else settings.deployment_seconds)


def _next_clock(battle: Battle, now_ms: int) -> Clock:
    if battle.is_practice:
        return Stopped()
    allowed_ms = _allowed_ms(battle, battle.half_turn + 1)
    if isinstance(battle.clock, Paused) and battle.clock.cause != "dice":
        return Paused(allowed_ms, "master")
    return Running(now_ms + allowed_ms)


def _sides_to_move(battle: Battle) -> list[Side]:
    return list(Side) if battle.half_turn == DEPLOYMENT else [side_of(battle.half_turn)]


def _has_stragglers(battle: Battle) -> bool:
    return battle.half_turn == DEPLOYMENT and bool(armies.stragglers(battle))


def _is_all_done(battle: Battle) -> bool:
    sides = _sides_to_move(battle)
    return all(_is_side_done(battle, side) for side in sides) and not _has_stragglers(battle)


def _is_done(battle: Battle, seat: str) -> bool:
    plan = battle.plan(seat, battle.half_turn)
    return isinstance(plan, Deploy | Orders) and plan.done


def _is_side_done(battle: Battle, side: Side) -> bool:
    """A side with no player is never done, so only the clock or the master closes its stage."""
    if side in battle.computer:
        return _is_done(battle, battle.senior(side))
    seats = battle.setup.seats[side]
    playing = [s for s in seats if _is_manned(battle, s) or _is_done(battle, s)]
    return bool(playing) and all(_is_done(battle, seat) for seat in playing)


def _is_manned(battle: Battle, seat: str) -> bool:
    """Whether the seat has a player to wait for. One that the computer has left has none."""
    muster = battle.plans.get((seat, MUSTER))
    return seat in battle.phones or (muster is not None and muster.device != COMPUTER)


def _silent(battle: Battle, heard_ms: Mapping[str, int], now_ms: int) -> tuple[str, ...]:
    if battle.settings.silent_side == "hold":
        return ()
    return tuple(
        seat
        for side in _sides_to_move(battle)
        for seat in battle.setup.seats[side]
        if seat in battle.phones and is_silent(seat, heard_ms, now_ms)
    )
