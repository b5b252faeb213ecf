"""A game in memory, and the devices at it."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from server.rules.face import MASTER, SPECTATOR, Outage
from server.sync.journal import Mark, Receipt
from server.sync.limits import MAX_SOCKETS_A_DEVICE, NEW_COMMANDS_A_ROLE, Allowance
from server.sync.messages import News, Outgoing, RefusedError, Update
from server.sync.referee import Referee
from server.sync.storage import Device


@dataclass(eq=False)
class Watcher:
    """A device that is told of each change to its view. `send` must not block."""

    device: Device
    send: Callable[[Outgoing], None]
    keeps_copy: bool = False


@dataclass(eq=False)
class Table:
    war: str
    referee: Referee
    used_ms: int
    watchers: list[Watcher] = field(default_factory=list)
    _allowances: dict[str, Allowance] = field(
        default_factory=lambda: defaultdict(lambda: Allowance(NEW_COMMANDS_A_ROLE))
    )
    _paused_by: set[str] = field(default_factory=set)

    def require_room(self, device: Device) -> None:
        if sum(one.device.id == device.id for one in self.watchers) >= MAX_SOCKETS_A_DEVICE:
            raise RefusedError("too_many_sockets")

    def deliver(
        self, sender: Watcher, outbox: Sequence[object], now_ms: int, *, carried: bool = False
    ) -> tuple[list[Receipt], Update | None]:
        """Tells everyone else what a batch changed, and returns what its sender must be told."""
        device, referee = sender.device, self.referee
        # A replaced phone must not be able to use up its successor's allowance.
        allowance = self._allowances[device.id if device.replaced else device.role]
        if outbox and (seconds := allowance.seconds_to_wait(now_ms)):
            raise RefusedError("too_fast", seconds=seconds)
        self.used_ms = now_ms
        answered = referee.receipt_count
        receipts, updates = referee.deliver(device, outbox, now_ms, carried=carried)
        allowance.spend(now_ms, referee.receipt_count - answered)
        self.tell(updates, but=sender)
        return receipts, None if device.replaced else updates.get(device.role)

    def notice_rewind(self, device: Device, seen: Mark, now_ms: int) -> bool:
        """S10: whether a phone has seen more than the journal holds. If so the game pauses."""
        role = device.role
        if role in (MASTER, SPECTATOR) or not self.referee.has_forgotten(role, seen):
            return False
        # Only once a seat, or a player who kept such a mark could stop the clock at will.
        if role not in self._paused_by:
            self.tell(self.referee.advance(now_ms, Outage(now_ms, rewound=True)))
            self._paused_by.add(role)
        return True

    def heard_ms_for(self, device: Device) -> Mapping[str, int] | None:
        """Who is at his phone is the master's business alone."""
        return self.referee.heard_ms if device.role == MASTER else None

    def tell(self, updates: Mapping[str, Update], but: Watcher | None = None) -> None:
        for watcher in self.watchers:
            update = updates.get(watcher.device.role)
            if update and watcher is not but and not watcher.device.replaced:
                watcher.send(News(update))
