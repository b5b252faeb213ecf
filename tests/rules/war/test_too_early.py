"""S7: a battle that opened because the referee's clock was a day ahead."""

from tests.rules.war.rig import regiments
from tests.sync.rig import take_the_field
from tests.sync.two_referees import Tablet


def open_by_a_wrong_clock(war):
    assert war.declare(war.red, 3) is None
    war.skip_to(24)
    assert war.stages() == ["opened"]


def test_s7_it_goes_back_on_the_calendar_and_can_be_moved(war):
    open_by_a_wrong_clock(war)
    war.skip_to(0)
    assert war.stages() == ["declared"]
    assert war.master.do({"type": "reschedule", "battle": 1, "starts_ms": war.at(5)}) is None
    war.skip_to(4)
    assert war.stages() == ["declared"]
    war.skip_to(5)
    assert war.stages() == ["opened"]
    master = war.enter(war.master)
    take_the_field(master)
    assert master.turn == 1


def test_s7_it_goes_back_after_a_restart_too_and_can_be_called_off(war):
    open_by_a_wrong_clock(war)
    war.now_ms = war.at(0)
    war.restart()
    war.reconnect()
    assert war.master.do({"type": "cancel", "battle": 1}) is None
    assert war.stages() == ["called_off"]


def test_s7_it_takes_no_second_share_of_grants(war):
    war.grant("red", regiments(1))
    open_by_a_wrong_clock(war)
    war.skip_to(0)
    war.grant("red", regiments(2))
    war.skip_to(3)
    assert len(war.enter(war.master).view["setup"]["rosters"]["initiator"]["regiments"]) == 6
    assert war.size("red") == 7


def test_s7_one_that_is_being_fought_stays_open(war):
    open_by_a_wrong_clock(war)
    take_the_field(war.enter(war.master))
    war.skip_to(0)
    assert war.stages() == ["opened"]


def test_s7_a_clock_that_is_a_little_behind_changes_nothing(war):
    assert war.declare(war.red, 3) is None
    war.skip_to(3)
    war.skip_to(2.95)
    assert war.stages() == ["opened"]


def test_s7_a_clock_that_has_lost_days_changes_nothing(war):
    assert war.declare(war.red, 3) is None
    war.skip_to(3)
    war.skip_to(-48)
    assert war.stages() == ["opened"]


def test_s7_a_tablet_that_is_behind_undoes_nothing_until_its_own_clock_is_set_back(war):
    assert war.declare(war.red, 3) is None
    war.skip_to(3)
    war.master.copy = []
    war.master.connect()
    tablet = Tablet(war.master)
    tablet.now_ms = war.at(2)
    tablet.restart()
    tablet.take_over(war.master, war.red, war.blue)
    assert war.stages() == ["opened"]
    tablet.now_ms = war.at(1)
    tablet.hub.tick()
    assert war.stages() == ["declared"]


def test_s7_it_opens_again_if_it_is_fought_all_the_same(war):
    open_by_a_wrong_clock(war)
    war.skip_to(0)
    take_the_field(war.enter(war.master))
    assert war.stages() == ["opened"]


def test_s7_it_wins_no_front_once_it_is_called_off(war):
    open_by_a_wrong_clock(war)
    war.skip_to(0)
    assert war.master.do({"type": "cancel", "battle": 1}) is None
    master = war.enter(war.master)
    take_the_field(master)
    assert master.do({"type": "end", "by": "ruling", "winner": "initiator"}) is None
    assert (war.stages(), war.master.view["owners"]["2"]) == (["called_off"], "blue")
