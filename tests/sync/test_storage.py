"""What sync asks of a store, of SQLite's and of the tablet's alike."""

from contextlib import closing

from server.practice.founding import Practices, Wish
from server.sync import credentials
from server.sync.journal import Mark, page_after
from tests.sync.rig import WAR, MemoryWorld, World


def test_pages_form_a_chain_and_are_found_by_place_and_by_game(world, red):
    pages = world.pages()
    ends = [Mark(), *(page.mark for page in pages)]
    assert pages == [page_after(end, page.text) for end, page in zip(ends, pages, strict=False)]
    assert [world.storage.pages(WAR, first) for first in (0, 3, 999)] == [pages, pages[2:], []]
    assert world.storage.last_page(WAR) == pages[-1]
    assert world.storage.pages_of_game(red.game) == [p for p in pages if red.game in p.text]


def test_what_is_unknown_is_none_or_empty(world, red):
    storage = world.storage
    lookups = (storage.war, storage.game, storage.device, storage.last_page, storage.fact)
    assert {find("nobody") for find in (*lookups, storage.find_code, storage.find_device)} == {None}
    assert storage.pages("nobody") == storage.pages_of_game("nobody") == []


def test_a_rewrite_derives_the_look_ups_anew_and_leaves_other_wars_alone(world):
    world.found()
    other = world.found("other")
    first, second = (world.join("red-1").credential["device"] for _ in range(2))
    assert world.storage.device(first).replaced
    world.storage.rewrite(WAR, world.pages()[:-1])
    assert not world.storage.device(first).replaced
    assert (world.storage.device(second), world.storage.war("other")) == (None, other)


def test_wars_come_newest_first_and_practices_apart(world):
    world.found()
    world.now_ms += 1
    world.found("newer")
    seat = Practices(world.hub).start(world.join("red-1").credential["token"], Wish())
    assert [war.id for war in world.storage.wars()] == ["newer", WAR]
    assert world.storage.practices() == {seat.war: world.now_ms}


def test_both_stores_derive_the_same_from_the_same_pages(world, master, red, blue):
    with world.hub.turn():
        token = master.credential["token"]
        lent = credentials.lend(world.storage, token, WAR, "red-1", world.hub.write)
        old = world.storage.war(WAR).codes["red-1"]
        world.hub.renew_code(credentials.Renewal(WAR, "red-1", "123456789", (old,)))
    ids = (red.credential["device"], blue.credential["device"], lent.device)

    def derived(storage):
        war, devices = storage.war(WAR), [storage.device(id_) for id_ in ids]
        return war, list(war.codes), storage.game(red.game), devices, storage.find_code(old)

    assert [world.storage.device(id_).replaced for id_ in ids] == [True, False, False]
    for kind in (World, MemoryWorld):
        with closing(kind()) as other:
            other.storage.rewrite(WAR, world.pages())
            assert derived(other.storage) == derived(world.storage)
