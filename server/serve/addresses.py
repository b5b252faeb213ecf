"""The addresses at which phones can reach this machine."""

import ipaddress

import ifaddr

from server.sync.storage import Storage

_EVERYWHERE = ("0.0.0.0", "::")
_VIRTUAL = ("br-", "docker", "tun", "utun", "vbox", "veth", "virbr", "vmnet", "wg")


def names_of(host: str) -> list[str]:
    """The likeliest first. It asks the adapters, since a hotspot may have no route to ask."""
    if host not in _EVERYWHERE:
        return [host]
    found = [
        (adapter.name.startswith(_VIRTUAL), not ip.ip.startswith("192.168."), ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
        and not (address := ipaddress.ip_address(ip.ip)).is_loopback
        and not address.is_link_local
    ]
    return [name for *_, name in sorted(found)] or ["localhost"]


def url(name: str, port: int, secure: bool) -> str:
    host = f"[{name}]" if ":" in name else name
    return f"{'https' if secure else 'http'}://{host}:{port}"


def remember(storage: Storage, urls: list[str]) -> tuple[list[str], str | None]:
    """Puts the last run's address first if it still works. If not, returns it for a warning."""
    former = storage.fact("address")
    if former in urls:
        return sorted(urls, key=lambda url: url != former), None
    storage.set_fact("address", urls[0])
    return urls, former
