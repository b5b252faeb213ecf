"""The messages between a device and the server."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal

from server import shapes
from server.rules.face import Moment
from server.rules.limits import Id, Length
from server.sync.journal import Mark, Page, Receipt
from server.sync.limits import MAX_BATCH, MAX_MESSAGE_BYTES

PROTOCOL = 1

# Each envelope is read on its own, so that a bad one does not take the others with it.
Outbox = Annotated[tuple[object, ...], Length(0, MAX_BATCH)]


@dataclass(frozen=True)
class Envelope:
    id: Id
    seq: int
    moment: Moment
    command: object
    after: Id | None = None
    """The command that this one builds on."""


@dataclass(frozen=True)
class Greeting:
    """What a device says first, whatever carries it."""

    protocol: int
    game: Id
    build: str = ""
    seen: Mark = field(default_factory=Mark)
    outbox: Outbox = ()


@dataclass(frozen=True, kw_only=True)
class Hello(Greeting):
    token: Id
    copy: Mark | None = None
    """Where a master's copy of the war ends, if he keeps one."""
    follows_copy: bool = True
    """False if another socket of his gets the pages that are written from now on."""
    type: Literal["hello"] = "hello"


@dataclass(frozen=True)
class Batch:
    outbox: Outbox
    type: Literal["batch"] = "batch"


@dataclass(frozen=True)
class Ping:
    type: Literal["ping"] = "ping"


Incoming = Hello | Batch | Ping


@dataclass(frozen=True)
class Update:
    """A JSON merge patch to the view at position `base`. At base 0 the view is empty."""

    base: int
    mark: Mark
    patch: object


@dataclass(frozen=True)
class Copy:
    """The next pages for a master's copy of the war."""

    war: str
    pages: Sequence[Page]
    type: Literal["copy"] = "copy"


@dataclass(frozen=True)
class Refereeing:
    """Who referees a war (S13)."""

    since_ms: int
    device: str | None = None
    """A master's device. None is the server."""


@dataclass(frozen=True)
class Welcome:
    now_ms: int
    build: str
    receipts: Sequence[Receipt]
    update: Update | None
    replaced: bool
    rewound: bool
    """The device has seen more than the server knows, and should send all its commands again."""
    dice_hash: str
    heard_ms: Mapping[str, int] | None
    """For the master: when each seat's phone was last heard."""
    copy: Copy | None = None
    referee: str | None = None
    """The master's device that referees the war. None is the server."""
    type: Literal["welcome"] = "welcome"


@dataclass(frozen=True)
class News:
    """Receipts come in one message with what their commands changed, to be stored together."""

    update: Update | None
    receipts: Sequence[Receipt] | None = None
    type: Literal["news"] = "news"


@dataclass(frozen=True)
class Pong:
    now_ms: int
    heard_ms: Mapping[str, int] | None = None
    type: Literal["pong"] = "pong"


@dataclass(frozen=True)
class Refused:
    """The message as a whole was not taken, and nothing in it is acknowledged."""

    code: str
    params: Mapping[str, object] = field(default_factory=dict)
    type: Literal["refused"] = "refused"


Outgoing = Welcome | Copy | News | Pong | Refused


# More of either take over a millisecond to encode and compress.
_FEW_PAGES = 50
_FEW_CHARACTERS = 50_000


def is_long(message: Outgoing | Update | None) -> bool:
    """Whether it has a whole view, a large patch or many pages."""
    match message:
        case News():
            return is_long(message.update)
        case Update(patch=shapes.Dumped() as patch) if message.base:
            return patch.characters > _FEW_CHARACTERS
        case Update():
            return True
        case Welcome():
            return is_long(message.update) or is_long(message.copy)
        case Copy():
            return len(message.pages) > _FEW_PAGES
    return False


class RefusedError(Exception):
    def __init__(self, code: str, **params: object) -> None:
        super().__init__(code)
        self.refused = Refused(code, params)


def read(shape: Any, text: str | bytes) -> Any:
    """A message of this shape, or a refusal that names the place and the problem."""
    size = len(text.encode(errors="replace") if isinstance(text, str) else text)
    if size > MAX_MESSAGE_BYTES:
        raise RefusedError("too_large", bytes=MAX_MESSAGE_BYTES)
    try:
        return shapes.from_json(shape, text)
    except shapes.ShapeError as error:
        raise RefusedError("bad_message", place=error.place, problem=error.problem) from None
