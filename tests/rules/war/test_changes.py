"""Sealing, changing and ending a running war (W1, W10, W11, W14)."""

import shutil
from contextlib import closing

import pytest

from server import folder, library, shapes
from server.rules.battle.fronts import FRONTS
from server.systems.war import WholeWar
from tests.project.releases import RELEASES
from tests.rules.war.rig import WISH, Campaign, end, field_army, regiments
from tests.sync.rig import codes

END = {"type": "end_war", "winner": "red"}


def sealed(war):
    return [battle["sealed"] for battle in war.blue.view["battles"].values()]


def decrees(phone):
    return [line["decree"] for line in phone.view["decrees"].values()]


def test_w1_a_battle_is_sealed_by_the_setting_it_opened_with_until_opened_or_the_end(war):
    end(war.open_muster())
    war.change(reveal="after_war")
    for _ in range(2):
        end(war.open_muster())
    war.change(reveal="after_battle")
    assert sealed(war) == [False, True, True]
    unseal = {"type": "unseal", "battle": 2}
    assert [war.master.do(unseal), war.master.do(unseal)] == [None, None]
    assert war.master.do(unseal | {"battle": 4}) == "not_opened"
    assert sealed(war) == [False, False, True]
    assert [one["type"] for one in decrees(war.red)].count("unsealed") == 1
    war.master.do(END)
    war.master.do({"type": "resume_war"})
    assert sealed(war) == [False] * 3


def test_w10_a_change_reaches_only_the_battles_that_have_not_opened(war):
    first = war.open_muster(front="1")
    before = first.view["setup"]
    war.declare(war.blue, 5, front="1")
    troops = {"infantry": before["rulebook"]["troops"]["infantry"] | {"men": 80}}
    map_ = shapes.dump(list(FRONTS.values())[2])
    to = {"settings": {"rounds": 3}, "troops": troops, "maps": {"1": map_}, "places": {"1": "Moor"}}
    assert war.change(**to) is None
    war.restart()
    war.skip_to(5)
    war.reconnect()
    assert war.enter(war.master, 1).view["setup"] == before
    after = war.enter(war.master, 2).view["setup"]
    rules = after["rulebook"]
    assert (after["name"], after["map"], rules["settings"]["rounds"]) == ("Moor", map_, 3)
    assert rules["troops"] == before["rulebook"]["troops"] | troops


def test_w10_a_new_maps_picture_is_kept_though_the_library_forgets_the_map(war, monkeypatch):
    monkeypatch.setattr(library, "SPARE_PICTURES", 0)
    png = b"\x89PNG\r\n\x1a\n"
    picture = library.add_picture(war.hub, png)
    war.change(maps={"1": shapes.dump(FRONTS["fords"]) | {"picture": picture}})
    library.add_picture(war.hub, png + b"another")
    assert war.storage.picture(picture) == png


def test_w10_the_calendar_changes_but_a_declared_battle_keeps_its_time(war):
    war.declare(war.red, 3)
    war.change(notice_minutes=30, gap_minutes=60, closures={"ends_ms": war.at(2)})
    assert war.declare(war.blue, 1) is None
    assert war.stages() == ["declared", "declared"]


def test_w10_everyone_reads_what_did_change_and_why(war):
    for _ in range(2):
        assert war.change(names={"red": "North", "blue": "Horde"}, gap_minutes=240) is None
    [line] = decrees(war.arrive("spectator"))
    assert (line["was"], line["to"]) == ({"names": {"blue": "South"}}, {"names": {"blue": "Horde"}})
    assert (line["word"], war.red.view["log"]) == ({"reason": "Agreed"}, {})


def test_w10_a_change_never_overwrites_one_that_its_author_has_not_seen(war):
    war.change(names={"red": "Empire"})
    was = {"names": WISH["names"]}
    assert war.change(was, names={"red": "Crown"}) == "edit_clashed"
    assert war.change(was, names={"blue": "Horde"}) is None
    assert war.red.view["setup"]["names"] == {"red": "Empire", "blue": "Horde"}


@pytest.mark.parametrize(
    ("to", "code"),
    [
        ({"places": {"5": "Moor"}}, "no_such_front"),
        ({"generals": {"green-1": "Nobody"}}, "no_such_seat"),
        ({"colours": {"red": "blue"}}, "same_colour"),
        ({"maps": {"1": {"rows": ["..."]}}}, "zone_missing"),
        ({"maps": {"1": {"rows": ["..", "."]}}}, "bad_command"),
        (
            {"troops": {"mages": {"men": 0, "speed": 1, "attack": 1, "defence": 1, "barred": []}}},
            "bad_command",
        ),
    ],
)
def test_w10_a_change_that_could_not_be_played_is_refused_whole(war, to, code):
    before = war.red.view
    assert war.change(name="Another", **to) == code
    assert war.red.view == before


def test_w11_a_side_keeps_its_colour_and_shape_whoever_declares():
    names = {"generals": {"red-1": "Arn", "blue-2": "Bo"}, "kinds": {"mages": "Druids"}}
    with closing(Campaign(colours={"red": "gold", "blue": "teal"}, **names)) as war:
        war.change(generals={"blue-2": ""}, realms={"red": "The Hills"})
        first, second = (war.open_muster(one).view["setup"]["naming"] for one in ("red", "blue"))
        assert war.red.view["setup"]["realms"] == {"red": "The Hills"}
    red, blue = {"colour": "gold", "shape": "shield"}, {"colour": "teal", "shape": "disc"}
    assert first["banners"] == {"initiator": red, "defender": blue}
    assert second["banners"] == {"initiator": blue, "defender": red}
    assert (second["generals"], second["kinds"]) == ({"red-1": "Arn"}, {"mages": "Druids"})


@pytest.mark.parametrize(
    "fault", [{"colours": {"red": "gold", "blue": "gold"}}, {"generals": {"red-3": "Arn"}}]
)
def test_w11_founding_names_the_field_that_is_wrong(fault):
    with pytest.raises(shapes.ShapeError, match=next(iter(fault))):
        shapes.load(WholeWar, WISH | fault)


def test_w14_the_master_ends_the_war_once_no_battle_is_being_fought(war):
    battle = war.open_muster()
    war.declare(war.blue, 5)
    assert war.master.do(END) == "battle_in_progress"
    unseen = war.master.write(END)
    end(battle)
    assert codes(war.master.send(unseen)) == ["moved_on"]
    assert [war.master.do(END), war.master.do(END)] == [None, None]
    assert war.master.do(END | {"winner": "blue"}) == "decided_otherwise"
    assert (war.blue.view["end"]["winner"], war.stages()) == ("red", ["opened", "called_off"])
    assert war.declare(war.blue, 9) == ("war_over", None)
    assert war.write(war.blue, "Well played") is None
    war.master.do({"type": "resume_war"})
    assert ("end" in war.blue.view, war.declare(war.blue, 9)) == (False, None)
    assert [one["type"] for one in decrees(war.blue)] == ["war_ended", "war_resumed"]


def test_w14_an_end_is_asked_again_over_a_hand_over_that_its_author_had_not_counted(war):
    counted = dict(war.master.view["owners"])
    assert war.arrive("master").do({"type": "hand_over", "front": "1", "owner": "blue"}) is None
    assert war.master.do(END | {"owners": counted}) == "moved_on"
    assert war.master.do(END | {"owners": counted | {"1": "blue"}}) is None


def test_s17_a_history_names_the_winners_of_a_war_and_its_battles(war):
    battle = war.open_battle("blue")
    end(battle)

    def winners(game):
        referee = war.hub._tables[game].referee
        standing = referee.system.standing(referee.state)
        return standing and standing.winners

    assert (winners(battle.game), winners(war.master.game)) == (("South",), None)
    war.master.do(END)
    assert winners(war.master.game) == ("North",)


def test_the_war_of_the_first_release_can_use_every_house_rule(tmp_path):
    path = shutil.copy(RELEASES[0] / folder.DATABASE, tmp_path)
    with closing(Campaign(tmp_path / path)) as war:
        assert war.red.view["forces"]["blue"] == {"fought": 1}
        war.change(reveal="after_war", losses_carry_over=True, colours={"red": "green"})
        war.change(closures={"periods": [{"from_ms": war.at(0), "to_ms": war.at(9)}]})
        assert war.declare(war.red, 5) == ("closed_period", 9)
        war.grant("red", regiments(-1))
        war.grant("blue", regiments(1))
        assert [war.peek("blue", at="roster"), war.write(war.red, "Help")] == [None, None]
        battle = war.open_muster()
        field_army(battle, red=4, blue=6)
        end(battle)
        assert sealed(war) == [False, True]
        assert war.master.do(END) is None
        view = war.master.view
        war.restart()
        assert war.master.new_tab().connect()["update"]["patch"] == view
    assert {side: len(one) for side, one in view["battles"]["2"]["tolls"].items()} == {
        "red": 4,
        "blue": 6,
    }
