"""A seat lent to the master's tablet, beside that seat's own phone."""

import pytest

from tests.sync.rig import HALF_TURN_MS, WAR, Phone, codes, orders, take_the_field


def ask(client, role="red-1", war=WAR, **options):
    return client.post("/api/wars/lend", json={"war": war, "role": role}, **options)


@pytest.fixture
def lend(master, world):
    def lend(role="red-1"):
        credential = ask(master, role).json
        tablet = Phone(world, credential, credential["game"])
        tablet.connect()
        return tablet

    return lend


@pytest.fixture
def referee(master, world):
    """The master's own screen, at the start of red's first half-turn."""
    screen = world.join("master")
    screen.connect()
    take_the_field(screen)
    return screen


def phone_of(world, role="red-1"):
    phone = world.join(role)
    phone.connect()
    return phone


def test_a_lent_seat_sees_what_its_phone_sees_and_replaces_no_phone(world, referee, lend):
    phone = phone_of(world)
    tablet = lend()
    assert phone.do(orders(defend="I1")) is None
    assert tablet.view == phone.view
    assert not phone.connect()["replaced"]


def test_lending_twice_gives_the_same_credential_and_writes_once(world, master):
    first, pages = ask(master).json, world.pages()
    assert (ask(master).json, world.pages()) == (first, pages)
    assert ask(master, "blue-1").json["token"] != first["token"]


def test_a_seat_is_lent_again_as_it_was_to_a_server_that_went_back_in_time(world, master):
    before = world.pages()
    first = ask(master).json
    world.storage.rewrite(WAR, before)
    assert ask(master).json == first
    assert world.storage.device(first["device"]).role == "red-1"


@pytest.mark.parametrize("loan", [{"role": "master"}, {"role": "spectator"}, {"war": "other"}])
def test_only_a_seat_of_a_known_war_is_lent(master, loan):
    assert ask(master, **loan).json["code"] == "no_such_seat"


def test_only_the_master_lends(http, lend):
    as_red = {"Authorization": f"Bearer {lend().credential['token']}"}
    assert ask(http, "blue-1", headers=as_red).json["code"] == "master_only"


def test_a_lent_seat_outlasts_a_phones_joining_and_a_new_code(world, master, referee, lend):
    tablet = lend()
    phone_of(world)
    old = world.storage.war(WAR).codes["red-1"]
    renewal = {"war": WAR, "role": "red-1", "code": "123456789", "replaces": [old]}
    assert master.post("/api/wars/codes", json=renewal).status_code == 200
    assert tablet.do(orders(defend="I1")) is None
    assert not tablet.connect()["replaced"]


@pytest.mark.parametrize("away", ["phone", "tablet"])
def test_s3_a_plan_written_with_no_link_does_not_overwrite_the_other_devices(
    world, referee, lend, away
):
    blind, other = phone_of(world), lend()
    if away == "tablet":
        blind, other = other, blind
    blind.disconnect()
    queued = [blind.write(orders(defend="I1")), blind.write(orders(2, defend="I1"))]
    other.do(orders(defend="I2"))
    assert codes(blind.connect(*queued)) == ["planned_elsewhere", None]
    assert blind.plan(1)["orders"][0]["piece"] == "I2"
    assert blind.do(orders(defend="I1")) is None


def test_s3_the_same_orders_from_both_devices_are_no_conflict(world, referee, lend):
    phone = phone_of(world)
    phone.disconnect()
    lend().do(orders(defend="I1"))
    assert codes(phone.connect(phone.write(orders(defend="I1", done=True)))) == [None]


def test_s4_time_that_ran_out_on_the_way_does_not_cost_a_lent_seat_its_turn(world, referee, lend):
    lend().disconnect()
    world.run(2 * HALF_TURN_MS)
    tablet = lend()
    assert (tablet.do(orders(defend="I1")), tablet.turn) == (None, 1)
    assert (tablet.do(orders(defend="I1", done=True)), tablet.turn) == (None, 2)
