"""A game in memory, and the devices connected to it."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from server.rules.face import MASTER, SPECTATOR, Outage
from server.sync.journal import Mark, Receipt
from server.sync.limits import MAX_SOCKETS_A_DEVICE, NEW_COMMANDS_A_ROLE, Allowance
from server.sync.messages import News, Outgoing, Refused, RefusedError, Update
from server.sync.referee import Referee
from server.sync.storage import Device


@dataclass(eq=False)
class Watcher:
    """A device that is told of each change to its view. `send` must not block."""

    device: Device
    send: Callable[[Outgoing], None]
    keeps_copy: bool = False


class Table:
    def __init__(self, war: str, game: str, replay: Callable[[], Referee]) -> None:
        """It begins as if put away."""
        self.war = war
        self.game = game
        self.used_ms = 0
        self.watchers: list[Watcher] = []
        self._replay = replay
        self._referee: Referee | None = None
        self._heard_ms: dict[str, int] = {}
        """When each seat was last heard. Kept here while the referee is unloaded."""
        self._allowances: dict[str, Allowance] = defaultdict(lambda: Allowance(NEW_COMMANDS_A_ROLE))
        self._paused_by: set[str] = set()

    @property
    def referee(self) -> Referee:
        if self._referee is None:
            self._referee = self._replay()
            self._referee.heard_ms = self._heard_ms
        return self._referee

    @property
    def is_put_away(self) -> bool:
        return self._referee is None

    def adopt(self, referee: Referee, now_ms: int) -> None:
        """Takes a referee that was replayed from the game's present pages."""
        self._referee, referee.heard_ms = referee, self._heard_ms
        self.used_ms = now_ms

    def put_away(self) -> None:
        """Frees a finished game's memory, though its watchers stay. It is replayed when needed."""
        self._heard_ms, self._referee = self.referee.heard_ms, None

    def ping(self, sender: Watcher, now_ms: int) -> Update | None:
        """An empty batch, since being heard may be all that a battle waits for (S4)."""
        if self._referee and not self._referee.is_over:
            return self.deliver(sender, (), now_ms)[1]
        if sender.device.role not in (MASTER, SPECTATOR) and not sender.device.replaced:
            self._heard()[sender.device.role] = now_ms
        return None

    def require_room(self, device: Device) -> None:
        if sum(one.device.id == device.id for one in self.watchers) >= MAX_SOCKETS_A_DEVICE:
            raise RefusedError("too_many_sockets")

    def deliver(
        self,
        sender: Watcher,
        outbox: Sequence[object],
        now_ms: int,
        *,
        carried: bool = False,
        seen: Mark | None = None,
    ) -> tuple[list[Receipt], Update | None]:
        """Tells everyone else what a batch changed, and returns what its sender must be told."""
        device, referee = sender.device, self.referee
        # A replaced phone must not be able to use up its successor's allowance.
        allowance = self._allowances[device.id if device.replaced else device.role]
        if outbox and (seconds := allowance.seconds_to_wait(now_ms)):
            raise RefusedError("too_fast", seconds=seconds)
        self.used_ms = now_ms
        answered = referee.receipt_count
        receipts, updates = referee.deliver(device, outbox, now_ms, carried=carried, seen=seen)
        allowance.spend(now_ms, referee.receipt_count - answered)
        self.tell(updates, but=sender)
        return receipts, None if device.replaced else updates.get(device.role)

    def notice_rewind(self, device: Device, seen: Mark, now_ms: int) -> bool:
        """S10: whether a phone has seen more than the journal holds. If so the game pauses."""
        role = device.role
        if device.is_head_master or role == SPECTATOR or not self.referee.has_forgotten(role, seen):
            return False
        # Once for each seat. Otherwise a player could resend the mark to stop the clock at will.
        if role not in self._paused_by:
            self.tell(self.referee.advance(now_ms, Outage(now_ms, rewound=True)))
            self._paused_by.add(role)
        return True

    def lock_out(self, seat: str) -> None:
        """S19: a second master's sockets hear no more, and must greet again to be heard."""
        for watcher in [one for one in self.watchers if one.device.seat == seat]:
            self.watchers.remove(watcher)
            watcher.send(Refused("hello_first"))

    def heard_ms_for(self, device: Device) -> Mapping[str, int] | None:
        """Only the master may know when each seat was last heard."""
        return dict(self._heard()) if device.role == MASTER else None

    def tell(self, updates: Mapping[str, Update], but: Watcher | None = None) -> None:
        for watcher in self.watchers:
            update = updates.get(watcher.device.role)
            if update and watcher is not but and not watcher.device.replaced:
                watcher.send(News(update))

    def _heard(self) -> dict[str, int]:
        return self._referee.heard_ms if self._referee else self._heard_ms
