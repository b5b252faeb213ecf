"""S6: the fields that each of the master's edits sets, for the shared check in `edits`.

An edit of money or units may mean "one more", so it clashes even if the count is already the
wanted one. For these, the value that was seen is passed as the wanted value too.
"""

from collections.abc import Iterable

from server.rules import edits
from server.rules.face import Refusal
from server.rules.realm import commands
from server.rules.realm.charter import District, Noble, Settings
from server.rules.realm.events import Event
from server.rules.realm.land import Land

Edited = District | Noble | Settings

_COUNTS = ("garrison", "units")


def clash(land: Land, edit: commands.Amendment) -> Refusal[Event] | None:
    """An edit with no `was` never clashes."""
    match edit:
        case commands.SetTreasury():
            return _of_money("treasury", edit.was, land.treasuries.get(edit.faction))
        case commands.SetPurse():
            return _of_money("purse", edit.was, land.purses.get(edit.noble))
        case commands.SetDistrict(district=district):
            return _of_fields(edit.was, land.districts.get(district.id), district, edit.only)
        case commands.SetNoble(noble=noble):
            of_noble = _of_fields(edit.was, land.nobles.get(noble.id), noble, edit.only)
            return of_noble or _of_money("purse", edit.purse_was, land.purses.get(noble.id))
        case commands.SetSettings(settings=settings, was=Settings() as was):
            return _of_fields(was, land.settings, settings, differing(was, settings))
    return None


def differing(one: Edited, other: Edited) -> tuple[str, ...]:
    others = _fields(other)
    return tuple(name for name, value in _fields(one).items() if value != others[name])


def _of_money(name: str, was: int | None, now: int | None) -> Refusal[Event] | None:
    return edits.clash_of_one(name, was, now, was)


def _of_fields(
    was: Edited | None, now: Edited | None, to: Edited, only: Iterable[str] | None
) -> Refusal[Event] | None:
    if was is None:
        return None
    seen = _fields(was)
    wanted = _fields(to) | {name: seen[name] for name in _COUNTS if name in seen}
    # `id` is always compared, so that an edit of something that has been removed clashes.
    changes = {name: wanted[name] for name in wanted if only is None or name in ("id", *only)}
    return edits.clash(seen, _fields(now) if now else {}, changes)


def _fields(thing: Edited) -> dict[str, object]:
    borders = {"borders": set(thing.borders)} if isinstance(thing, District) else {}
    return vars(thing) | borders
