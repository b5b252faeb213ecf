"""Moves a war between the server and a master's device (S13, S14, S16).

Each step is safe to repeat, and returns who referees afterwards. `seen` is how many pages its
caller had: a request that was delayed must not undo a later change of referee.
"""

from collections.abc import Iterable, Sequence

from server.sync.hub import Hub
from server.sync.journal import Page, RefereeChanged
from server.sync.messages import Refereeing, RefusedError
from server.sync.reading import Reading
from server.sync.storage import War


def take(hub: Hub, war: str, device: str, seen: int | None = None) -> Refereeing:
    """A server gives the war to this device. The device's own hub takes it over from its copy."""
    return _hand(hub, war, RefereeChanged(device), seen)


def release(hub: Hub, war: str) -> Refereeing:
    """A tablet stops writing, so that its copy can go back to the server."""
    return _hand(hub, war, RefereeChanged())


def reclaim(hub: Hub, war: str, seen: int | None = None) -> Refereeing:
    """This hub referees again, without the pages of the device that had the war."""
    return _hand(hub, war, RefereeChanged(hub.referee, overrules=True), seen)


def away(hub: Hub, wars: Iterable[War]) -> dict[str, Refereeing]:
    """Those of these wars that another referees, by id."""
    return {war.id: absence for war in wars if (absence := hub.absence(war.id))}


def holder(hub: Hub, war: str) -> str | None:
    """The device to which this hub has given the war, if it has."""
    absence = hub.absence(war)
    return absence.device if absence else None


def refereeing(pages: Sequence[Page]) -> Refereeing:
    """Who referees at the end of these pages."""
    return _last_change(pages) or Refereeing(pages[0].read().at_ms)


def _last_change(pages: Sequence[Page]) -> Refereeing | None:
    for page in reversed(pages):
        # Looking at the text first spares parsing a whole war.
        if RefereeChanged.type in page.text:
            entry = page.read()
            if isinstance(entry.record, RefereeChanged):
                return Refereeing(entry.at_ms, entry.record.device)
    return None


def _hand(hub: Hub, war: str, change: RefereeChanged, seen: int | None = None) -> Refereeing:
    reading = Reading(hub, war)
    reading.read_ahead()
    with hub.turn():
        pages = reading.finish()
        if not pages:
            raise RefusedError("no_such_game")
        if (present := refereeing(pages)).device == change.device:
            return present
        if seen is not None and _last_change(pages[seen:]):
            raise RefusedError("referee_changed")
        hub.change_referee(war, change)
        return Refereeing(hub.now_ms, change.device)
