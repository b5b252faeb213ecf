"""The one writer of a game: it decides, commits, and only then lets anyone know (S8)."""

import logging
import operator
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from server import shapes
from server.rules.dice import SeededDice
from server.rules.face import (
    MASTER,
    SPECTATOR,
    Child,
    Context,
    Joined,
    Origin,
    Refusal,
    Sent,
    Signal,
    System,
    Tick,
    is_lent,
)
from server.rules.limits import Id
from server.sync import streams
from server.sync.journal import Entry, GameOpened, Mark, Played, Receipt, Signature
from server.sync.messages import Envelope, RefusedError, Update
from server.sync.storage import SECOND_MASTER, Device, SecondMaster

logger = logging.getLogger(__name__)

# A roar needs two, and a batch may hold one for each dragon.
_REMEMBERED_RESULTS = 16

Systems = Mapping[str, System[Any, Any, Any]]


@dataclass
class _Draft:
    """A transaction being put together. Until it is committed it has changed nothing."""

    state: object
    context: Context
    role: str | None = None
    carried: bool = False
    behind: bool = False
    signature: Signature | None = None
    events: list[object] = field(default_factory=list)
    receipts: dict[str, Receipt] = field(default_factory=dict)


class Referee:
    def __init__(
        self,
        systems: Systems,
        roles: Iterable[str],
        entries: Iterable[Entry],
        write: Callable[[Played], None],
    ) -> None:
        """Replays a game's part of the journal. `write` makes a record durable, or raises."""
        opened, *rest = entries
        first = opened.record
        assert isinstance(first, GameOpened)
        self.game = first.game
        self.heard_ms: dict[str, int] = {}
        self.settled: dict[int, int] = {}
        """For each child that has ended, the index of this game's latest page that says so."""
        self._last_index = 0
        self._write = write
        self.system = systems[first.system]
        self._seed = first.seed
        self._compute = lru_cache(_REMEMBERED_RESULTS)(operator.call)
        self._state = self.system.begin(shapes.load(self.system.events, first.opening))
        self._receipts: dict[str | None, dict[str, Receipt | None]] = defaultdict(dict)
        """By role and id. Nearly all say only "accepted", and those are kept as None."""
        # Second masters share the master's stream.
        seats = (role for role in roles if not role.startswith(SECOND_MASTER))
        self._marks = {role: self._first_mark(role, opened.at_ms) for role in (MASTER, *seats)}
        self._trails = {role: streams.Trail() for role in self._marks}
        for role, mark in self._marks.items():
            self._trails[role].add(mark, self._state)
        for entry in rest:
            played = entry.record
            assert isinstance(played, Played)
            events = [shapes.load(self.system.events, event) for event in played.events]
            self._adopt(played, events, self._after(events, entry.at_ms, played.signature))
        self._views: Mapping[str, object] = {
            role: self.system.view(self._state, role) for role in self._marks
        }

    @property
    def state(self) -> object:
        return self._state

    @property
    def dice(self) -> SeededDice:
        return SeededDice(self._seed)

    @property
    def children(self) -> Sequence[Child]:
        return self.system.children(self._state)

    @property
    def due_ms(self) -> int | None:
        return self.system.due(self._state)

    @property
    def is_over(self) -> bool:
        return self.system.is_over(self._state)

    @property
    def receipt_count(self) -> int:
        return sum(map(len, self._receipts.values()))

    def has_forgotten(self, role: str, seen: Mark) -> bool:
        """S10: the viewer was told something that is no longer in the journal."""
        return seen not in self._trails[role] and streams.is_genuine(seen, role, self._seed)

    def catch_up(self, role: str, seen: Mark) -> Update | None:
        """What a viewer lacks: a delta if its mark is known, and otherwise the whole view."""
        if seen == self._marks[role]:
            return None
        view, known = self._views[role], self._trails[role].state_at(seen)
        if known is None:
            return Update(0, self._marks[role], view)
        old = self.system.views(known, self._state, {role: view})[role]
        return Update(seen.position, self._marks[role], streams.patch(old, view))

    def deliver(
        self,
        device: Device,
        outbox: Sequence[object],
        now_ms: int,
        *,
        carried: bool = False,
        seen: Mark | None = None,
    ) -> tuple[list[Receipt], dict[str, Update]]:
        """Takes one batch. Returns a receipt for each command, and an update for each role."""
        envelopes = [_open(raw) for raw in outbox]
        if device.role == SPECTATOR:
            return [Receipt(envelope.id, "read_only") for envelope in envelopes], {}
        behind = seen not in (None, self._marks[device.role])
        context = Context(now_ms, self.dice, self._compute)
        draft = _Draft(self._state, context, device.role, carried, behind)
        has_seat = device.role != MASTER and not device.replaced
        if has_seat:
            self._signal(draft, Joined(device.role))
        receipts = [self._take(draft, device, envelope) for envelope in envelopes]
        if isinstance(device, SecondMaster):
            draft.signature = Signature(device.name, len(draft.events))
        # A carrier could hand in an old message again, to end the wait for a silent enemy (S4).
        is_heard = has_seat and (bool(draft.receipts) or not carried)
        # S4: a lent seat's time may have run out while the tablet was carried to it.
        is_heard = is_heard and not is_lent(device.id)
        heard_ms = self.heard_ms | {device.role: now_ms} if is_heard else self.heard_ms
        self._settle(draft, heard_ms)
        updates = self._commit(draft)
        # S4: a phone has synced only once its orders are safe.
        self.heard_ms = heard_ms
        return receipts, updates

    def trial(self, device: Device, outbox: Sequence[object], now_ms: int) -> Callable[[], None]:
        """Work that judges a batch on the present state, and keeps only what the rules computed."""
        draft = _Draft(self._state, Context(now_ms, self.dice, self._compute), device.role)

        def judge() -> None:
            for raw in () if device.role == SPECTATOR else outbox:
                self._take(draft, device, _open(raw))

        return judge

    def stand_in(
        self, device: Device, envelopes: Sequence[Envelope], now_ms: int
    ) -> dict[str, Update]:
        """Takes the computer's batch for a seat. It does not count as hearing the seat's phone."""
        draft = _Draft(self._state, Context(now_ms, self.dice), device.role)
        for envelope in envelopes:
            self._take(draft, device, envelope)
        self._settle(draft, self.heard_ms)
        return self._commit(draft)

    def advance(self, now_ms: int, signal: Signal | None = None) -> dict[str, Update]:
        """Lets the game move on by itself."""
        draft = _Draft(self._state, Context(now_ms, self.dice))
        if signal:
            self._signal(draft, signal)
        self._settle(draft, self.heard_ms)
        return self._commit(draft)

    def _first_mark(self, role: str, opened_ms: int) -> Mark:
        origin: object = self.game
        if "." in self.game:
            # S17: two histories may each open a different battle under one number, with one seed,
            # and at one moment. The role's own view tells them apart, and gives away no secret.
            origin = (self.game, opened_ms, self.system.view(self._state, role))
        return streams.mark_after(Mark(), shapes.to_json(origin), role, self._seed)

    def _take(self, draft: _Draft, device: Device, envelope: Envelope | Receipt) -> Receipt:
        receipt = self._receipt(draft, envelope.id)
        if receipt:
            return receipt
        receipt = (
            envelope if isinstance(envelope, Receipt) else self._judge(draft, device, envelope)
        )
        draft.receipts[receipt.id] = receipt
        return receipt

    def _receipt(self, draft: _Draft, id_: str) -> Receipt | None:
        given = self._receipts[draft.role]
        return (given[id_] or Receipt(id_)) if id_ in given else draft.receipts.get(id_)

    def _judge(self, draft: _Draft, device: Device, envelope: Envelope) -> Receipt:
        try:
            command = shapes.load(self.system.commands, envelope.command)
        except shapes.ShapeError as error:
            return _bad_command(envelope.id, error)
        base = self._receipt(draft, envelope.after) if envelope.after else None
        unfounded = base is not None and (base.code is not None or base.unfounded)
        origin = Origin(
            role=device.role,
            device=device.id,
            seq=envelope.seq,
            id=envelope.id,
            written_at=envelope.moment,
            replaced=device.replaced,
            unfounded=unfounded,
            carried=draft.carried,
            behind=draft.behind,
        )
        try:
            decision = self.system.decide(draft.state, Sent(command, origin), draft.context)
            events = decision.events if isinstance(decision, Refusal) else decision
            self._record(draft, events, device.name if isinstance(device, SecondMaster) else None)
        except Exception:
            # Without a receipt the command would be sent for ever, and block those behind it.
            logger.exception("A command broke the rules' code in game %s", self.game)
            return Receipt(envelope.id, "server_error")
        if isinstance(decision, Refusal):
            return Receipt(envelope.id, decision.code, decision.params)
        return Receipt(envelope.id, unfounded=unfounded)

    def _settle(self, draft: _Draft, heard_ms: Mapping[str, int]) -> None:
        while self._signal(draft, Tick(heard_ms)):
            pass

    def _signal(self, draft: _Draft, signal: Signal) -> bool:
        events = self.system.decide(draft.state, signal, draft.context)
        assert not isinstance(events, Refusal)
        self._record(draft, events)
        return bool(events)

    def _record(self, draft: _Draft, events: Sequence[object], signer: str | None = None) -> None:
        draft.state = self.system.after(draft.state, events, draft.context.now_ms, signer)
        draft.events += events

    def _after(self, events: Sequence[object], at_ms: int, signature: Signature | None) -> object:
        """The state after a stored transaction."""
        if signature is None:
            return self.system.after(self._state, events, at_ms)
        ruled = self.system.after(self._state, events[: signature.events], at_ms, signature.name)
        return self.system.after(ruled, events[signature.events :], at_ms)

    def _commit(self, draft: _Draft) -> dict[str, Update]:
        if not draft.events and not draft.receipts:
            return {}
        views = self.system.views(draft.state, self._state, self._views)
        updates = {}
        changes = streams.patches(self._views, views)
        for role, text in streams.texts(changes).items():
            end = self._marks[role]
            mark = streams.mark_after(end, text, role, self._seed)
            updates[role] = Update(end.position, mark, changes[role])
        marks = {role: update.mark for role, update in updates.items()}
        receipts = tuple(draft.receipts.values())
        events = tuple(draft.events)
        played = Played(self.game, events, marks, draft.role, receipts, signature=draft.signature)
        self._write(played)
        self._adopt(played, draft.events, draft.state)
        self._views = views
        return updates

    def _adopt(self, played: Played, events: Sequence[object], state: object) -> None:
        self._state = state
        self._last_index += 1
        for child in filter(None, map(self.system.settles, events)):
            self.settled[child] = self._last_index
        self._marks |= played.marks
        for role, mark in played.marks.items():
            self._trails[role].add(mark, state)
        for receipt in played.receipts:
            is_plain = receipt == Receipt(receipt.id)
            self._receipts[played.role][receipt.id] = None if is_plain else receipt


def _open(raw: object) -> Envelope | Receipt:
    """An envelope, or the refusal of a bad one."""
    try:
        envelope: Envelope = shapes.load(Envelope, raw)
    except shapes.ShapeError as error:
        try:
            id_ = shapes.load(Id, raw.get("id") if isinstance(raw, dict) else None)
        except shapes.ShapeError:
            # With no id, it cannot be given a receipt.
            raise RefusedError("bad_message", place="outbox", problem=str(error)) from None
        return _bad_command(id_, error)
    return envelope


def _bad_command(id_: str, error: shapes.ShapeError) -> Receipt:
    return Receipt(id_, "bad_command", {"place": error.place, "problem": error.problem})
