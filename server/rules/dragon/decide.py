"""Turns a command to a dragon's table into events, or refuses it."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from server.rules.dice import Dice
from server.rules.dragon import commands, events, figures, phase
from server.rules.dragon.events import Event
from server.rules.dragon.figures import Dragon, Point, Wall, Warrior
from server.rules.dragon.fleeing import Ground
from server.rules.dragon.rolls import FACES, is_immune, read_die
from server.rules.dragon.rulings import Decision, rule
from server.rules.dragon.state import Table
from server.rules.dragon.terms import Ability, Flight
from server.rules.events import SeatTaken
from server.rules.face import MASTER, Context, Joined, Origin, Refusal, Sent, Signal, Vacated


def decide(table: Table, message: Sent[commands.Command] | Signal, context: Context) -> Decision:
    if isinstance(message, Joined) and message.seat not in table.phones:
        return [SeatTaken(message.seat)]
    if isinstance(message, Vacated):
        return [events.SeatVacated(message.seat)]
    if not isinstance(message, Sent):
        return []
    command, origin = message.command, message.origin
    if origin.replaced:
        return Refusal("locked_out")
    is_masters = isinstance(command, commands.Ruling) or getattr(command, "dice", None) is not None
    if is_masters and origin.role != MASTER:
        return Refusal("master_only")
    if isinstance(command, commands.Ruling):
        return rule(table, command, origin)
    if isinstance(command, commands.RollFor):
        return _roll_for(table, command, origin, context.dice)
    return _command_dragon(table, command, origin, context)


def _command_dragon(
    table: Table, command: commands.Steer | commands.Unleash, origin: Origin, context: Context
) -> Decision:
    layout = table.layout
    dragon = layout.figures.get(command.dragon)
    if not isinstance(dragon, Dragon):
        return Refusal("no_such_piece")
    if origin.role not in (MASTER, *table.setup.seats[dragon.side]):
        return Refusal("not_your_dragon")
    facing = dragon.facing if command.facing is None else command.facing
    dragon = replace(dragon, facing=facing, flight=command.flight or dragon.flight)
    if isinstance(command, commands.Steer):
        return [events.Steered(dragon)]
    if layout.turn == 0:
        return Refusal("no_turn_open")
    if dragon.id in layout.spent:
        return Refusal("ability_spent")
    if not table.was_shown_to(origin):
        return Refusal("table_changed")
    if dragon.flight is Flight.HIGH:
        return Refusal("too_high")
    return _unleash(table, dragon, command, origin.role, context)


def _unleash(
    table: Table, dragon: Dragon, command: commands.Unleash, role: str, context: Context
) -> Decision:
    layout, ability = table.layout, command.ability
    walls, warriors = tuple(layout.all(Wall)), tuple(layout.all(Warrior))
    aimed = tuple(context.compute(phase.targets, dragon, ability, warriors, walls))
    ids = [target.warrior.id for target in aimed]
    thrown = _throw(command.dice, context.dice, [(layout.turn, dragon.id, id_) for id_ in ids])
    if isinstance(thrown, Refusal):
        return thrown
    rolled, setup = tuple(zip(aimed, thrown, strict=True)), table.setup
    outcomes = context.compute(_outcomes, dragon, ability, rolled, walls, setup.size, setup.wounded)
    is_real = command.dice is not None
    return [events.Unleashed(layout.turn, dragon, ability, outcomes, is_real, role=role)]


def _outcomes(
    dragon: Dragon,
    ability: Ability,
    rolled: tuple[tuple[phase.Target, int], ...],
    walls: tuple[Wall, ...],
    size: Point | None,
    wounded: bool,
) -> tuple[phase.Outcome, ...]:
    die_of = {target.warrior.id: die for target, die in rolled}
    aimed, ground = (target for target, _ in rolled), Ground(walls, size)
    return phase.resolve(
        dragon, ability, aimed, ground, lambda one: die_of[one.id], wounded=wounded
    )


def _roll_for(table: Table, command: commands.RollFor, origin: Origin, dice: Dice) -> Decision:
    ability, wounded = command.ability, table.setup.wounded
    if table.setup.size:
        return Refusal("table_is_drawn")
    if sum(group.count for group in command.groups) > figures.MAX_WARRIORS:
        return Refusal("too_many_figures", {"most": figures.MAX_WARRIORS})
    if _repeats_unseen(table, command):
        return Refusal("rolled_already")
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


def _repeats_unseen(table: Table, command: commands.RollFor) -> bool:
    """Whether the same roll has been made since its author looked. Other rolls do not matter."""
    unseen = () if command.line is None else table.history[command.line :]
    return any(
        isinstance(made := line.entry, events.Rolled)
        and not line.taken_back
        and made.ability is command.ability
        and tuple(one.group for one in made.groups) == command.groups
        and command.dice in (None, tuple(roll.die for one in made.groups for roll in one.rolls))
        for line in unseen
    )
