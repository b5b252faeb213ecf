"""Answers a device's greeting. One greeting delivers its outbox and makes its board current."""

from collections.abc import Callable
from dataclasses import replace

from server.rules.dice import SeededDice
from server.rules.face import MASTER
from server.sync import credentials, handover, preparing
from server.sync.hub import Hub
from server.sync.journal import GameOpened, Mark, Page
from server.sync.messages import PROTOCOL, Copy, Greeting, Hello, Outgoing, RefusedError, Welcome
from server.sync.reading import Reading
from server.sync.storage import Device
from server.sync.table import Table, Watcher


def exchange(hub: Hub, hello: Hello) -> Welcome:
    """One greeting and its answer, for a device with no socket. Raises `RefusedError`."""
    reading = prepare(hub, hello)
    with hub.turn():
        if copy := missed_while_away(hub, hello, reading):
            return Welcome(
                now_ms=hub.now_ms,
                build=hub.build,
                receipts=(),
                update=None,
                replaced=False,
                rewound=False,
                dice_hash=_dice_hash(hub, hello.game),
                heard_ms={},
                copy=copy,
                referee=handover.refereeing(copy.pages).device,
            )
        return answer(hub, *admit(hub, hello, _unheard), hello, reading)


def prepare(hub: Hub, hello: Hello) -> Reading | None:
    """The greeting's slow work, before its turn. Returns what it has read for a master's copy."""
    with hub.turn():
        device = credentials.identify(hub.storage, hello.token)
        wants_pages = hello.copy is not None and device.is_head_master
        root = hub.storage.game(hello.game.partition(".")[0]) if wants_pages else None
    reading = Reading(hub, root.war, hello.copy.position) if root and hello.copy else None
    if reading:
        reading.read_ahead()
    preparing.prepare(hub, device, hello.game, hello.outbox)
    return reading


def missed_while_away(hub: Hub, hello: Hello, reading: Reading | None) -> Copy | None:
    """The pages that a master's copy lacks of a war that is away, if it lacks any (S14).

    He gets these and nothing else. Once he has them all, he is refused with `war_away`.
    """
    if hello.copy is None or reading is None or not hub.absence(reading.war):
        return None
    pages = _pages_after(reading, hello.copy)
    return Copy(reading.war, pages) if pages else None


def admit(hub: Hub, hello: Hello, send: Callable[[Outgoing], None]) -> tuple[Table, Watcher]:
    device = credentials.identify(hub.storage, hello.token)
    keeps_copy = device.is_head_master and hello.copy is not None and hello.follows_copy
    return _table(hub, device, hello), Watcher(device, send, keeps_copy)


def answer(
    hub: Hub, table: Table, watcher: Watcher, hello: Hello, reading: Reading | None
) -> Welcome:
    if hello.copy is None or not watcher.device.is_head_master:
        return _welcome(hub, table, watcher, hello)
    pages = _pages_after(reading or Reading(hub, table.war, hello.copy.position), hello.copy)
    welcome = _welcome(hub, table, watcher, hello)
    pages += hub.storage.pages(table.war, hello.copy.position + len(pages) + 1)
    return replace(welcome, copy=Copy(table.war, pages))


def answer_carried(hub: Hub, device: Device, greeting: Greeting) -> Welcome:
    """For a greeting that came by courier."""
    table = _table(hub, device, greeting)
    # A parcel is too small for the master's copy, so his view's mark is checked instead (S10).
    if device.is_head_master and table.referee.has_forgotten(MASTER, greeting.seen):
        raise RefusedError("server_behind")
    return _welcome(hub, table, Watcher(device, _unheard), greeting, carried=True)


def _pages_after(reading: Reading, end: Mark) -> list[Page]:
    pages = reading.finish()
    if end == Mark():
        return pages
    # S10: none of the master's commands may run on a journal that lacks what he has seen.
    if not pages or pages[0].mark != end:
        raise RefusedError("server_behind")
    return pages[1:]


def _dice_hash(hub: Hub, game: str) -> str:
    """Empty for a battle that the other referee has opened."""
    records = (page.read().record for page in hub.storage.pages_of_game(game)[:1])
    return next((SeededDice(one.seed).hash for one in records if isinstance(one, GameOpened)), "")


def _unheard(message: Outgoing) -> None:
    """With no socket there is nowhere to send news."""


def _table(hub: Hub, device: Device, greeting: Greeting) -> Table:
    if greeting.protocol != PROTOCOL:
        raise RefusedError("wrong_protocol", protocol=PROTOCOL, build=hub.build)
    return hub.table(device, greeting.game)


def _welcome(
    hub: Hub, table: Table, watcher: Watcher, greeting: Greeting, *, carried: bool = False
) -> Welcome:
    device = watcher.device
    rewound = table.notice_rewind(device, greeting.seen, hub.now_ms)
    receipts, _ = table.deliver(
        watcher, greeting.outbox, hub.now_ms, carried=carried, seen=greeting.seen
    )
    # Another build may have given its views another shape.
    seen = greeting.seen if greeting.build == hub.build else Mark()
    return Welcome(
        now_ms=hub.now_ms,
        build=hub.build,
        receipts=receipts,
        update=None if device.replaced else table.referee.catch_up(device.role, seen),
        replaced=device.replaced,
        rewound=rewound and not device.replaced,
        dice_hash=table.referee.dice.hash,
        heard_ms=table.heard_ms_for(device),
        referee=hub.referee,
    )
