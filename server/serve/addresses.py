"""The addresses at which phones can reach this machine."""

import ipaddress

import ifaddr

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


def url(name: str, port: int) -> str:
    return f"http://[{name}]:{port}" if ":" in name else f"http://{name}:{port}"
