"""The master's commands: he lays the table out, opens turns, and takes abilities back."""

from server.rules.dragon import commands, edits, events, figures
from server.rules.dragon.events import Event
from server.rules.dragon.figures import Dragon, Figure, Point, Wall, Warrior
from server.rules.dragon.history import last_ability
from server.rules.dragon.state import Table
from server.rules.edits import clash
from server.rules.face import Origin, Refusal

Decision = list[Event] | Refusal[Event]

_MOST = {Warrior: figures.MAX_WARRIORS, Wall: figures.MAX_WALLS, Dragon: figures.MAX_DRAGONS}


def rule(table: Table, ruling: commands.Ruling, origin: Origin) -> Decision:
    layout = table.layout
    match ruling:
        case commands.Put() if _undoes_unseen(table, ruling, origin):
            return Refusal("table_changed")
        case commands.Put():
            return _put(table, ruling.figures)
        case commands.Amend():
            return _amend(table, ruling, origin)
        case commands.Restore():
            return _restore(table, ruling.figure, origin)
        case commands.Remove(figure=id_):
            return [events.Removed(id_)] if id_ in {**layout.figures, **layout.casualties} else []
        case commands.OpenTurn(turn=turn):
            return [events.TurnOpened(turn)] if turn == layout.turn + 1 else Refusal("turn_is_open")
        case commands.TakeBack():
            return _take_back(table, ruling, origin)


def _missed_an_ability(table: Table, origin: Origin) -> bool:
    return origin.written_at.turn < table.unleashed_at


def _undoes_unseen(table: Table, put: commands.Put, origin: Origin) -> bool:
    """S6: a whole figure queued with no link must not bring back one who has burned or fled."""
    if not _missed_an_ability(table, origin):
        return False
    standing = (entry for entry in table.log if not isinstance(entry, events.TakenBack))
    fled = {
        outcome.warrior.id
        for ability, used_at in zip(standing, table.used_at, strict=True)
        if isinstance(ability, events.Unleashed) and origin.written_at.turn < used_at
        for outcome in ability.outcomes
        if outcome.route
    }
    return any(figure.id in table.layout.casualties or figure.id in fled for figure in put.figures)


def _amend(table: Table, amend: commands.Amend, origin: Origin) -> Decision:
    figure = table.layout.figures.get(amend.figure)
    if figure is None:
        return Refusal("figure_gone")
    if trait := edits.misfit(figure, amend.to):
        return Refusal("bad_command", {"place": f"to.{trait}", "problem": "Not for this figure"})
    if refusal := clash(amend.was.given, vars(figure), amend.to.given):
        return refusal
    # D11: a ruling on cover lasts one roll, and that roll was made before this arrived.
    if amend.to.cover and _missed_an_ability(table, origin):
        return Refusal("table_changed")
    return _put(table, (edits.amended(figure, amend.to),))


def _restore(table: Table, id_: str, origin: Origin) -> Decision:
    casualty = table.layout.casualties.get(id_)
    if casualty is None:
        return [] if id_ in table.layout.figures else Refusal("figure_gone")
    if _missed_an_ability(table, origin):
        return Refusal("table_changed")
    return _put(table, (casualty.warrior,))


def _take_back(table: Table, command: commands.TakeBack, origin: Origin) -> Decision:
    line = command.line
    if line is not None and line < len(table.history) and table.history[line].taken_back:
        return Refusal("taken_back_already")
    if not table.before:
        return Refusal("nothing_to_take_back")
    if line not in (None, last_ability(table.history)) or not table.was_shown_to(origin):
        return Refusal("table_changed")
    return [events.TakenBack(reason=command.reason)]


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
