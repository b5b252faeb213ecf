"""Runs the commands that a tablet had not yet sent when it saved a war's file."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from server import shapes
from server.rules.face import MASTER
from server.rules.limits import Id, Length
from server.sync.credentials import Renewal
from server.sync.hub import Hub
from server.sync.journal import Played, Receipt
from server.sync.messages import Envelope, RefusedError
from server.sync.storage import Device

MAX_QUEUED = 1000


@dataclass(frozen=True)
class Ruling:
    game: Id
    envelope: Envelope


@dataclass(frozen=True)
class Queue:
    """Part of a stored format: add to it, never change it."""

    device: Id
    """The tablet, among whose commands the sequence numbers count."""
    rulings: Annotated[tuple[Ruling, ...], Length(0, MAX_QUEUED)]
    codes: Annotated[tuple[Renewal, ...], Length(0, MAX_QUEUED)]


@dataclass(frozen=True)
class RefusedRuling(Ruling):
    receipt: Receipt


@dataclass(frozen=True)
class RefusedCode:
    role: str
    code: str
    """The refusal's."""


@dataclass(frozen=True)
class Outcome:
    ran: int
    """Rulings and codes that were accepted now, and had not been before."""
    refused: Sequence[RefusedRuling]
    """Now or before."""
    refused_codes: Sequence[RefusedCode]


def run(hub: Hub, war: str, queue: Queue) -> Outcome:
    """Each counts once, however often the file is opened and whether or not the tablet sends it."""
    with hub.turn():
        ran, refused_codes = _renew(hub, war, queue.codes)
    batches: dict[str, list[Envelope]] = defaultdict(list)
    for ruling in queue.rulings:
        batches[ruling.game].append(ruling.envelope)
    # Tied to this war, so that a file cannot rule in another.
    tablet = Device(queue.device, war, MASTER, key="")
    refused = []
    for game, envelopes in batches.items():
        with hub.turn():
            accepted, receipts = _deliver(hub, tablet, game, envelopes)
        ran += accepted
        answered = zip(envelopes, receipts, strict=True)
        refused += [RefusedRuling(game, one, receipt) for one, receipt in answered if receipt.code]
    return Outcome(ran, refused, refused_codes)


def _renew(hub: Hub, war: str, renewals: Sequence[Renewal]) -> tuple[int, list[RefusedCode]]:
    renewed, refused = 0, []
    for renewal in renewals:
        before = hub.storage.war(war)
        try:
            if renewal.war != war:
                raise RefusedError("no_such_seat")
            hub.renew_code(renewal)
        except RefusedError as error:
            refused.append(RefusedCode(renewal.role, error.refused.code))
        renewed += hub.storage.war(war) != before
    return renewed, refused


def _deliver(
    hub: Hub, tablet: Device, game: str, envelopes: Sequence[Envelope]
) -> tuple[int, list[Receipt]]:
    """Returns how many were newly accepted, and a receipt for each."""
    try:
        table = hub.table(tablet, game)
    except RefusedError as error:
        return 0, [Receipt(envelope.id, error.refused.code) for envelope in envelopes]
    records = (page.read().record for page in hub.storage.pages_of_game(game))
    played = (one for one in records if isinstance(one, Played) and one.role == MASTER)
    known = {receipt.id for one in played for receipt in one.receipts}
    receipts, updates = table.referee.deliver(tablet, shapes.dump(envelopes), hub.now_ms)
    table.tell(updates)
    return len({receipt.id for receipt in receipts if not receipt.code} - known), receipts
