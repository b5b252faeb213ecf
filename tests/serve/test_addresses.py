"""Which of the laptop's addresses the join codes carry."""

from contextlib import closing
from types import SimpleNamespace

import pytest
from flask import Flask

from server.serve import addresses, laptop
from server.serve.addresses import Address, Start
from server.web import guards
from server.web.site import Site
from tests.sync.rig import World

HOTSPOT, CABLE, VIRTUAL = Address("hotspot"), Address("cable"), Address("box", is_virtual=True)


@pytest.fixture
def world():
    with closing(World()) as world:
        yield world


@pytest.mark.parametrize(
    ("adapters", "hosts"),
    [
        ({"lo": ["127.0.0.1"], "eth0": ["169.254.3.4", ("fe80::1", 0, 2)]}, ["localhost"]),
        (
            {"vboxnet0": ["192.168.56.1"], "eth0": ["10.0.0.5"], "wlan0": ["192.168.43.1"]},
            ["192.168.43.1", "10.0.0.5", "192.168.56.1"],
        ),
        (
            {
                "Hyper-V Virtual Ethernet Adapter": ["192.168.16.1"],
                "VirtualBox Host-Only Ethernet Adapter": ["192.168.56.1"],
                "Intel(R) Wi-Fi 6 AX201 160MHz": ["172.20.10.2"],
                "Microsoft Wi-Fi Direct Virtual Adapter #2": ["192.168.137.1"],
            },
            ["192.168.137.1", "172.20.10.2", "192.168.16.1", "192.168.56.1"],
        ),
    ],
)
def test_the_likeliest_address_for_phones_comes_first(monkeypatch, adapters, hosts):
    found = [
        SimpleNamespace(name="{GUID}", nice_name=name, ips=[SimpleNamespace(ip=ip) for ip in ips])
        for name, ips in adapters.items()
    ]
    monkeypatch.setattr(addresses.ifaddr, "get_adapters", lambda: found)
    assert [name.host for name in addresses.names_of("0.0.0.0")] == hosts
    assert addresses.addresses_of("127.0.0.1", 80, None) == [Address("http://127.0.0.1:80")]
    assert addresses.addresses_of("0.0.0.0", 80, ["war.test"]) == [Address("https://war.test:80")]


def test_last_times_address_stays_unless_it_is_virtual_and_a_change_is_told_once(world):
    def start(*found):
        return addresses.start_with(world.storage, found)

    assert start(VIRTUAL) == Start("box", False, None)
    assert start(CABLE, VIRTUAL) == Start("cable", False, "box")
    assert start(HOTSPOT, CABLE, VIRTUAL) == Start("cable", False, None)
    assert start(HOTSPOT) == Start("hotspot", False, "cable")
    assert start(HOTSPOT) == Start("hotspot", False, None)


def test_the_masters_choice_holds_at_once_and_whenever_the_laptop_has_it(world):
    site, app = Site("hotspot"), Flask(__name__)
    guards.install(app, site)
    no_backups = SimpleNamespace(places=[])
    app.register_blueprint(
        laptop.blueprint(world.hub, site, lambda: [HOTSPOT, VIRTUAL], no_backups)
    )
    world.found()

    def choose(role, address):
        headers = {"Authorization": f"Bearer {world.join(role).credential['token']}"}
        body = {"address": address}
        return app.test_client().post("/api/laptop/address", json=body, headers=headers).json

    assert choose("red-1", "box")["code"] == "master_only"
    assert choose("master", "elsewhere")["code"] == "no_such_address"
    assert (choose("master", "box")["address"], site.is_chosen) == ("box", True)
    assert addresses.start_with(world.storage, [HOTSPOT]) == Start("hotspot", False, "box")
    assert addresses.start_with(world.storage, [HOTSPOT, VIRTUAL]) == Start("box", True, "hotspot")
