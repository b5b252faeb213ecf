"""Join codes, and the credentials that a device gets for one."""

import hashlib
import hmac
import secrets
from collections.abc import Callable
from dataclasses import dataclass, replace
from string import digits
from typing import Annotated

from server.rules.face import LENT, MASTER, SPECTATOR
from server.rules.limits import Id, Length
from server.sync.journal import DeviceJoined
from server.sync.messages import RefusedError
from server.sync.storage import SECOND_MASTER, Device, SecondMaster, Storage, War

# Digits can be shouted in any language, and typed on any keyboard.
SEAT_CODE_DIGITS = 9
MASTER_CODE_DIGITS = 15
MAX_SECOND_MASTERS = 20
MAX_SIGNATURE = 30


@dataclass(frozen=True)
class Credential:
    """What a device keeps. The server stores only a hash of the token."""

    device: str
    role: str
    token: str
    key: str
    war: str | None = None
    name: str | None = None
    game: str | None = None
    signature: str | None = None
    """A second master's name."""


@dataclass(frozen=True)
class Renewal:
    """The tablet makes up the code, so that it can show it before it has a link."""

    war: Id
    role: Id
    code: Id
    replaces: Annotated[tuple[Id, ...], Length(0, 100)]
    """The codes that the seat may have, as far as the tablet knows. None for a new master."""
    keeps_plans: bool = True
    """Whether what the old phone had queued is still to run."""

    def __post_init__(self) -> None:
        name = second_master_of(self.role)
        length = SEAT_CODE_DIGITS if name is None else MASTER_CODE_DIGITS
        if len(self.code) != length or not set(self.code) <= set(digits):
            raise ValueError(f"code: Must be {length} digits")
        if name is None and not self.replaces:
            raise ValueError("replaces: Must name the seat's present code")
        if name is not None and not (name.isprintable() and 0 < len(name.strip()) <= MAX_SIGNATURE):
            raise ValueError(f"role: A master's name must be 1 to {MAX_SIGNATURE} characters")


def second_master_of(role: str) -> str | None:
    """His name, if this role in a war's codes is a second master's."""
    return role.removeprefix(SECOND_MASTER) if role.startswith(SECOND_MASTER) else None


def new_code(length: int) -> str:
    return "".join(secrets.choice(digits) for _ in range(length))


def master_code(storage: Storage) -> str:
    """Made on first use, and the same ever after."""
    code = storage.fact("master_code")
    if code is None:
        code = new_code(MASTER_CODE_DIGITS)
        storage.set_fact("master_code", code)
    return code


def join(storage: Storage, typed: str, write: Callable[[str, DeviceJoined], None]) -> Credential:
    """`write` adds a record to a war's journal."""
    code = "".join(character for character in typed if character in digits)
    if secrets.compare_digest(code, master_code(storage)):
        credential, _ = issue(MASTER)
        admit_master(storage, credential)
        return credential
    found = storage.find_code(code)
    war = storage.war(found[0]) if found else None
    if found is None or war is None:
        raise RefusedError("wrong_code")
    credential, joined = issue(found[1])
    write(war.id, joined)
    if name := second_master_of(credential.role):
        credential = replace(credential, role=MASTER, signature=name)
    return replace(credential, war=war.id, name=war.name, game=war.games[0])


def admit_master(storage: Storage, master: Credential) -> None:
    storage.add_master_device(Device(master.device, None, MASTER, master.key), _hash(master.token))


def issue(role: str) -> tuple[Credential, DeviceJoined]:
    """What a new device keeps, and what the server keeps of it."""
    device, token, key = secrets.token_hex(8), secrets.token_urlsafe(24), secrets.token_hex(32)
    return Credential(device, role, token, key), DeviceJoined(device, role, _hash(token), key)


def lend(
    storage: Storage,
    master_token: str,
    war_id: str,
    role: str,
    write: Callable[[str, DeviceJoined], None],
) -> Credential:
    """A seat's credential for the master's own device. Raises `RefusedError`.

    It is derived from his token, so he gets the same one from any referee, however often he asks.
    """
    war = _war_with_seat(storage, war_id, role)
    device, token, key = (
        hmac.digest(master_token.encode(), f"{part}/{war.id}/{role}".encode(), "sha256").hex()
        for part in ("device", "token", "key")
    )
    device, token = LENT + device[:16], token[:32]
    if storage.device(device) is None:
        write(war.id, DeviceJoined(device, role, _hash(token), key))
    return Credential(device, role, token, key, war.id, war.name, war.games[0])


def war_to_renew(storage: Storage, renewal: Renewal) -> War | None:
    """None if the seat has that code already. Raises `RefusedError`."""
    find = _war_with_room if second_master_of(renewal.role) else _war_with_seat
    war = find(storage, renewal.war, renewal.role)
    present = war.codes.get(renewal.role)
    if present == renewal.code:
        return None
    # S6: one that comes late must not undo a newer one.
    if present not in (None, *renewal.replaces):
        raise RefusedError("code_changed")
    if storage.find_code(renewal.code):
        raise RefusedError("code_in_use")
    return war


def identify(storage: Storage, token: str) -> Device:
    device = storage.find_device(_hash(token))
    if device is None:
        raise RefusedError("unknown_device")
    return acting(device)


def acting(stored: Device) -> Device:
    """A stored device as the games know it. Raises `RefusedError`."""
    name = second_master_of(stored.role)
    if name is None:
        return stored
    # Unlike a replaced phone's plans, his rulings are not even offered to the head master.
    if stored.replaced:
        raise RefusedError("master_locked_out")
    return SecondMaster(stored.id, stored.war, MASTER, stored.key, name=name)


def _war_with_room(storage: Storage, war_id: str, role: str) -> War:
    war = storage.war(war_id)
    if war is None:
        raise RefusedError("no_such_seat")
    if len(set(filter(second_master_of, (*war.codes, role)))) > MAX_SECOND_MASTERS:
        raise RefusedError("too_many_masters", most=MAX_SECOND_MASTERS)
    return war


def _war_with_seat(storage: Storage, war_id: str, role: str) -> War:
    war = storage.war(war_id)
    if war is None or role not in war.codes.keys() - {SPECTATOR} or second_master_of(role):
        raise RefusedError("no_such_seat")
    return war


def _hash(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
