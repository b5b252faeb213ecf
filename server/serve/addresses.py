"""The addresses at which phones can reach this machine, and the one that join codes carry."""

import ipaddress
import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass

import ifaddr

from server.sync.storage import Storage

_EVERYWHERE = ("0.0.0.0", "::")
# The start of a name on Linux and macOS, or a word of a description on Windows. There, an adapter
# that is only called virtual may be the laptop's own hotspot.
_VIRTUAL = re.compile(
    r"^(br-|cni|docker|lx[cd]br|podman|tap|u?tun|vbox|veth|virbr|vmnet|wg|zt)"
    r"|hyper-v|tailscale|tunnel|virtualbox|vmware|vpn|wireguard|zerotier",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Name:
    host: str
    adapter: str = ""
    is_virtual: bool = False


@dataclass(frozen=True)
class Address:
    url: str
    adapter: str = ""
    is_virtual: bool = False


@dataclass(frozen=True)
class Start:
    url: str
    is_chosen: bool
    former: str | None
    """The last run's address, if it was another."""


def names_of(host: str) -> list[Name]:
    """The likeliest first. It asks the adapters, since a hotspot may have no route to ask."""
    if host not in _EVERYWHERE:
        return [Name(host)]
    # On Windows an adapter's `name` is a GUID.
    found = [
        Name(ip.ip, adapter.nice_name, bool(_VIRTUAL.search(adapter.nice_name)))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
        and not (address := ipaddress.ip_address(ip.ip)).is_loopback
        and not address.is_link_local
    ]
    found.sort(key=lambda one: (one.is_virtual, not one.host.startswith("192.168."), one.host))
    return found or [Name("localhost")]


def addresses_of(host: str, port: int, certified: Collection[str] | None) -> list[Address]:
    """Under TLS, only the `certified` names will do."""
    names = names_of(host)
    if certified:
        known = {name.host: name for name in names}
        names = [known.get(one, Name(one)) for one in certified]
    secure = certified is not None
    return [Address(url(one.host, port, secure), one.adapter, one.is_virtual) for one in names]


def url(name: str, port: int, secure: bool) -> str:
    host = f"[{name}]" if ":" in name else name
    return f"{'https' if secure else 'http'}://{host}:{port}"


def start_with(storage: Storage, found: Sequence[Address]) -> Start:
    """The master's choice if it still works; or else last time's, unless that was a poor guess."""
    former, chosen = storage.fact("address"), storage.fact("chosen_address")
    best = min(found, key=lambda one: (one.url != chosen, one.is_virtual, one.url != former)).url
    if best != former:
        storage.set_fact("address", best)
    return Start(best, best == chosen, None if best == former else former)


def choose(storage: Storage, chosen: str) -> None:
    storage.set_fact("chosen_address", chosen)
    storage.set_fact("address", chosen)
