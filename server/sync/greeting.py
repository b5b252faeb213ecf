"""Answers a device's greeting. One greeting delivers its outbox and makes its board current."""

from collections.abc import Callable
from dataclasses import replace

from server.rules.face import MASTER
from server.sync import credentials
from server.sync.hub import Hub
from server.sync.journal import Mark
from server.sync.messages import PROTOCOL, Copy, Greeting, Hello, Outgoing, RefusedError, Welcome
from server.sync.storage import Device
from server.sync.table import Table, Watcher


def exchange(hub: Hub, hello: Hello) -> Welcome:
    """One greeting and its answer, for a device with no socket. Raises `RefusedError`."""
    with hub.turn():
        return answer(hub, *admit(hub, hello, _unheard), hello)


def admit(hub: Hub, hello: Hello, send: Callable[[Outgoing], None]) -> tuple[Table, Watcher]:
    device = credentials.identify(hub.storage, hello.token)
    keeps_copy = device.role == MASTER and hello.copy is not None
    return _table(hub, device, hello), Watcher(device, send, keeps_copy)


def answer(hub: Hub, table: Table, watcher: Watcher, hello: Hello) -> Welcome:
    if hello.copy is None or not watcher.keeps_copy:
        return _welcome(hub, table, watcher, hello)
    end = hello.copy
    pages = hub.storage.pages(table.war, end.position)
    # S10: none of the master's commands may run on a journal that lacks what he has seen.
    if end != Mark() and not (pages and pages[0].mark == end):
        raise RefusedError("server_behind")
    welcome = _welcome(hub, table, watcher, hello)
    pages += hub.storage.pages(table.war, pages[-1].position + 1)
    return replace(welcome, copy=Copy(table.war, pages if end == Mark() else pages[1:]))


def answer_carried(hub: Hub, device: Device, greeting: Greeting) -> Welcome:
    """For a greeting that came by courier."""
    table = _table(hub, device, greeting)
    # A parcel is too small for the master's copy, so his view's mark is checked instead (S10).
    if device.role == MASTER and table.referee.has_forgotten(MASTER, greeting.seen):
        raise RefusedError("server_behind")
    return _welcome(hub, table, Watcher(device, _unheard), greeting, carried=True)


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
    receipts, _ = table.deliver(watcher, greeting.outbox, hub.now_ms, carried=carried)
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
    )
