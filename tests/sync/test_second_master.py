"""S19: a second master rules in one war under his name, until he is locked out."""

from contextlib import closing

import pytest

from server import shapes
from server.sync import credentials
from server.sync.credentials import Renewal
from server.sync.messages import RefusedError
from tests.rules.dragon.rig import found, roll_for
from tests.rules.realm.rig import Marches
from tests.rules.war.rig import Campaign
from tests.sync.carrying import carry
from tests.sync.rig import WAR, Phone, World, codes, orders, refusal
from tests.sync.two_referees import Tablet, move

ANNA = "master/Анна"
CODE, NEXT = "1" * 15, "2" * 15
PAUSE = {"type": "pause"}


def renew(world, code, *replaces, role=ANNA):
    with world.hub.turn():
        world.hub.renew_code(Renewal(WAR, role, code, replaces))


def joined(world, code=CODE):
    credential = shapes.dump(world.hub.join(code))
    phone = Phone(world, credential, credential["game"])
    phone.connect()
    return phone


@pytest.fixture
def anna(world, master):
    renew(world, CODE)
    return joined(world)


def signatures(phone):
    return [line.get("by") for line in phone.view["history"].values()]


def test_s19_he_sees_what_the_master_sees_and_gets_no_copy(master, anna):
    anna.copy = []
    assert "copy" not in anna.connect()
    assert anna.view == master.view
    assert (anna.credential["role"], anna.credential["signature"]) == ("master", "Анна")


def test_s19_his_name_signs_his_rulings_alone_and_outlives_a_restart(world, master, red, anna):
    before = signatures(red)
    assert anna.do({"type": "close"}) is None
    assert master.do({"type": "close"}) is None
    # The half-turn closes by itself, so the enemy does not learn who wrote the plan.
    assert anna.do({"type": "enter_plan", "seat": "red-1", "plan": orders(2, done=True)}) is None
    assert signatures(red) == [*before, "Анна", None, None]
    world.restart()
    fresh = red.new_tab()
    fresh.connect()
    assert fresh.view["history"] == red.view["history"]


def test_s19_he_rules_in_no_other_war(world, anna):
    anna.game = world.found("war-2").games[0]
    assert anna.connect() == refusal("no_such_game")


def test_s19_locked_out_he_hears_nothing_and_is_not_heard(world, master, anna):
    renew(world, NEXT, CODE)
    heard, pages = len(anna.heard), world.pages()
    assert anna.send(anna.write(PAUSE)) == refusal("hello_first")
    assert anna.connect(anna.write(PAUSE)) == refusal("master_locked_out")
    with pytest.raises(RefusedError, match="master_locked_out"):
        carry(anna, anna.write(PAUSE))
    assert world.pages() == pages
    assert master.do({"type": "close"}) is None
    assert len(anna.heard) == heard + 2
    with pytest.raises(RefusedError, match="wrong_code"):
        world.hub.join(CODE)
    assert joined(world, NEXT).do(PAUSE) is None


def test_s19_a_tablet_locks_him_out_and_the_server_keeps_it_so(world, master, anna):
    tablet = Tablet(master)
    tablet.take_over(anna)
    assert anna.do({"type": "close"}) is None
    renew(tablet, NEXT, CODE)
    assert anna.connect() == refusal("master_locked_out")
    assert "question" not in tablet.hand_back(world)
    assert move(world, anna) == [refusal("master_locked_out")]
    tablet.close()


def test_s19_he_sends_again_what_a_server_has_lost(world, anna):
    backup, ruling = world.back_up(), anna.write({"type": "close"})
    assert codes(anna.send(ruling)) == [None]
    world.put_back(backup)
    assert anna.connect()["rewound"]


def test_s19_a_repeated_invitation_locks_nobody_out(world, anna):
    renew(world, CODE)
    with pytest.raises(RefusedError, match="code_changed"):
        renew(world, NEXT)
    assert anna.do(PAUSE) is None


def test_s19_masters_are_limited_and_none_can_be_lent(world, anna):
    for number in range(1, credentials.MAX_SECOND_MASTERS):
        renew(world, f"{number:015}", role=f"master/{number}")
    with pytest.raises(RefusedError, match="too_many_masters"):
        renew(world, NEXT, role="master/One more")
    renew(world, NEXT, CODE)
    with pytest.raises(RefusedError, match="no_such_seat"):
        credentials.lend(world.storage, "token", WAR, ANNA, world.hub.write)


@pytest.mark.parametrize("name", ["", " ", "a\nb", "x" * 31])
def test_s19_a_name_must_fit_a_line_of_the_log(name):
    with pytest.raises(ValueError, match="A master's name"):
        Renewal(WAR, f"master/{name}", CODE, ())


def second_master_of(world, war_id):
    with world.hub.turn():
        world.hub.renew_code(Renewal(war_id, ANNA, CODE, ()))
    return joined(world)


def test_s19_a_war_a_realm_and_a_dragon_sign_their_logs_too():
    with closing(Campaign()) as war:
        second_master_of(war, WAR).do({"type": "hand_over", "front": "1", "owner": "blue"})
        assert [entry["word"]["by"] for entry in war.red.view["log"].values()] == ["Анна"]
    with closing(Marches()) as realm:
        fine = {"type": "set_treasury", "faction": "house", "amount": 9}
        assert second_master_of(realm, WAR).do(fine) is None
        assert signatures(realm.house) == ["Анна"]
    with closing(World()) as table:
        _, red, *_ = found(table)
        assert second_master_of(table, "table-0").do(roll_for({"count": 6})) is None
        assert signatures(red) == ["Анна"]
