"""Turns a command to a dragon's table into events, or refuses it."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from server.rules.dice import Dice
from server.rules.dragon import commands, events, figures, phase
from server.rules.dragon.events import Event
from server.rules.dragon.figures import Dragon, Figure, Point, Wall, Warrior
from server.rules.dragon.fleeing import Ground
from server.rules.dragon.rolls import FACES, is_immune, read_die
from server.rules.dragon.state import Table
from server.rules.dragon.terms import Flight
from server.rules.events import SeatTaken
from server.rules.face import MASTER, Context, Joined, Origin, Refusal, Sent, Signal

Decision = list[Event] | Refusal[Event]

_MOST = {Warrior: figures.MAX_WARRIORS, Wall: figures.MAX_WALLS, Dragon: figures.MAX_DRAGONS}


def decide(table: Table, message: Sent[commands.Command] | Signal, context: Context) -> Decision:
    if isinstance(message, Joined) and message.seat not in table.phones:
        return [SeatTaken(message.seat)]
    if not isinstance(message, Sent):
        return []
    command, origin = message.command, message.origin
    if origin.replaced:
        return Refusal("locked_out")
    is_masters = isinstance(command, commands.Ruling) or getattr(command, "dice", None) is not None
    if is_masters and origin.role != MASTER:
        return Refusal("master_only")
    if isinstance(command, commands.Ruling):
        return _rule(table, command, origin)
    if isinstance(command, commands.RollFor):
        return _roll_for(table, command, origin, context.dice)
    return _command_dragon(table, command, origin, context.dice)


def _command_dragon(
    table: Table, command: commands.Steer | commands.Unleash, origin: Origin, dice: Dice
) -> Decision:
    layout = table.layout
    dragon = layout.figures.get(command.dragon)
    if not isinstance(dragon, Dragon):
        return Refusal("no_such_piece")
    if origin.role not in (MASTER, *table.setup.seats[dragon.side]):
        return Refusal("not_your_dragon")
    dragon = replace(dragon, facing=command.facing, flight=command.flight)
    if isinstance(command, commands.Steer):
        return [events.Steered(dragon)]
    if layout.turn == 0:
        return Refusal("no_turn_open")
    if dragon.id in layout.spent:
        return Refusal("ability_spent")
    if origin.written_at != table.moment:
        return Refusal("table_changed")
    if dragon.flight is Flight.HIGH:
        return Refusal("too_high")
    return _unleash(table, dragon, command, dice)


def _unleash(table: Table, dragon: Dragon, command: commands.Unleash, dice: Dice) -> Decision:
    layout, ability = table.layout, command.ability
    walls = layout.all(Wall)
    aimed = phase.targets(dragon, ability, layout.all(Warrior), walls)
    ids = [target.warrior.id for target in aimed]
    thrown = _throw(command.dice, dice, [(layout.turn, dragon.id, id_) for id_ in ids])
    if isinstance(thrown, Refusal):
        return thrown
    die_of = dict(zip(ids, thrown, strict=True))
    ground = Ground(walls, table.setup.size)
    outcomes = phase.resolve(
        dragon, ability, aimed, ground, lambda one: die_of[one.id], wounded=table.setup.wounded
    )
    return [events.Unleashed(layout.turn, dragon, ability, outcomes, command.dice is not None)]


def _roll_for(table: Table, command: commands.RollFor, origin: Origin, dice: Dice) -> Decision:
    ability, wounded = command.ability, table.setup.wounded
    if table.setup.size:
        return Refusal("table_is_drawn")
    if sum(group.count for group in command.groups) > figures.MAX_WARRIORS:
        return Refusal("too_many_figures", {"most": figures.MAX_WARRIORS})
    counts = [0 if is_immune(ability, one.kind, one.cover) else one.count for one in command.groups]
    thrown = _throw(command.dice, dice, [(len(table.before), n) for n in range(sum(counts))])
    if isinstance(thrown, Refusal):
        return thrown
    left = iter(thrown)
    groups = tuple(
        events.GroupRolls(
            group,
            tuple(
                read_die(next(left), ability, group.armour, group.cover, wounded=wounded)
                for _ in range(count)
            ),
        )
        for group, count in zip(command.groups, counts, strict=True)
    )
    return [events.Rolled(origin.role, ability, groups, command.dice is not None)]


def _throw(
    real: Sequence[int] | None, dice: Dice, purposes: Sequence[Iterable[str | int]]
) -> Sequence[int] | Refusal[Event]:
    if real is None:
        return [dice.roll(FACES, *purpose) for purpose in purposes]
    if len(real) != len(purposes):
        return Refusal("wrong_dice_count", {"needed": len(purposes), "given": len(real)})
    return real


def _rule(table: Table, ruling: commands.Ruling, origin: Origin) -> Decision:
    layout = table.layout
    match ruling:
        case commands.Put() if _revives_unseen(table, ruling, origin):
            return Refusal("table_changed")
        case commands.Put():
            return _put(table, ruling.figures)
        case commands.Remove(figure=id_):
            return [events.Removed(id_)] if id_ in {**layout.figures, **layout.casualties} else []
        case commands.OpenTurn(turn=turn):
            return [events.TurnOpened(turn)] if turn == layout.turn + 1 else Refusal("turn_is_open")
        case commands.TakeBack() if not table.before:
            return Refusal("nothing_to_take_back")
        case commands.TakeBack():
            has_seen_it = origin.written_at == table.moment
            return [events.TakenBack()] if has_seen_it else Refusal("table_changed")


def _revives_unseen(table: Table, put: commands.Put, origin: Origin) -> bool:
    """S6: a move queued with no link must not bring back a warrior who has burned since."""
    revives = any(figure.id in table.layout.casualties for figure in put.figures)
    return revives and origin.written_at.turn < table.unleashed_at


def _put(table: Table, laid: tuple[Figure, ...]) -> Decision:
    size = table.setup.size
    for figure in laid:
        points = (figure.start, figure.end) if isinstance(figure, Wall) else (figure.at,)
        if size is None or not all(_is_on(size, point) for point in points):
            return Refusal("off_the_table")
        if isinstance(figure, Wall) and figure.start == figure.end:
            return Refusal("wall_of_no_length")
        if not isinstance(figure, Wall) and figure.side not in table.setup.seats:
            return Refusal("no_such_seat")
    after = table.layout.with_figures(laid)
    for sort, most in _MOST.items():
        if len(after.all(sort)) > most:
            return Refusal("too_many_figures", {"most": most})
    return [events.Laid(laid)]


def _is_on(size: Point, point: Point) -> bool:
    return all(0 <= value <= limit for value, limit in zip(point, size, strict=True))
