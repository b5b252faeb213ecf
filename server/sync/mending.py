"""Mends a war whose stored pages no longer form a chain, from any copy of it."""

from collections.abc import Mapping, Sequence

from server.sync import journal
from server.sync.hub import Hub
from server.sync.journal import Mark, Page
from server.sync.storage import WarDamagedError

# A war's founding and its first game's opening. Less than that is no war.
_FEWEST_PAGES = 2


def mend(hub: Hub, war: str, copy: Sequence[Page], *, may_lose: bool = False) -> bool:
    """Returns whether the war was damaged. Its games then come back paused.

    Raises `WarDamagedError` if a damaged page is later than `copy`, unless it `may_lose` that page
    and all after it. Pages that only the copy has are left for `restoring` to check and take in.
    """
    remains = hub.storage.remains(war)
    if remains is None:
        return False
    stored = {page.position: page for page in remains}
    shared = max((page.position for page in copy if _vouches_for(stored, page)), default=0)
    pages = _continued(copy[:shared], stored)
    end = max(stored, default=0)
    later = (page for page in remains if page.position > shared)
    # Sound pages that the copy does not vouch for are of another history, which it cannot supply.
    has_rival = any(_follows(one.mark, stored.get(one.position + 1)) for one in later)
    copy_has_the_rest = len(pages) == shared and len(copy) >= end and not has_rival
    if len(pages) < end and not (copy_has_the_rest or may_lose):
        raise WarDamagedError(war, len(pages) + 1)
    hub.storage.rewrite(war, pages if len(pages) >= _FEWEST_PAGES else [])
    hub.reload(war, rewound=len(pages) < end)
    return True


def _vouches_for(stored: Mapping[int, Page], page: Page) -> bool:
    """One equal hash proves that the whole history up to it is the same."""
    same, following = stored.get(page.position), stored.get(page.position + 1)
    return (same is not None and same.hash == page.hash) or _follows(page.mark, following)


def _continued(start: Sequence[Page], stored: Mapping[int, Page]) -> list[Page]:
    pages = list(start)
    while _follows(pages[-1].mark if pages else Mark(), stored.get(len(pages) + 1)):
        pages.append(stored[len(pages) + 1])
    return pages


def _follows(end: Mark, page: Page | None) -> bool:
    return page is not None and page == journal.page_after(end, page.text)
