"""What holds in any play. The expected sums come from the rules' text, not from the effects."""

from collections import Counter
from dataclasses import replace
from functools import reduce
from itertools import pairwise
from random import Random

import pytest

from server import shapes
from server.rules.face import MASTER, SPECTATOR
from server.rules.realm import REALM, commands, effects, events, orders
from server.rules.realm.audit import audit
from server.rules.realm.terms import Fight, Site, Why
from tests.rules.realm.random_play import Game, played, random_charter, random_order

COSTS = {"march": 1, "recruit": 1, "attack": 1, "sortie": 1, "build": 10, "repair": 5}


@pytest.fixture(scope="module")
def games():
    return [played(seed) for seed in range(40)]


@pytest.fixture(scope="module")
def steps(games):
    """Each entry of each log, with the land before and after it."""
    return [
        (before, step.event, after)
        for realm in (game.realm for game in games)
        for step, (before, after) in zip(
            realm.log, pairwise([*(one.before for one in realm.log), realm.land]), strict=True
        )
    ]


def money(land):
    return sum(land.treasuries.values()) + sum(land.purses.values())


def counts(land):
    garrisons = [district.garrison for district in land.districts.values()]
    return garrisons + [noble.units for noble in land.nobles.values()]


def is_done(event):
    return isinstance(event, events.Ran) and event.why is None


def fights(event):
    return [effect for effect in event.effects if isinstance(effect, effects.Fought)]


def test_random_play_meets_every_order_fight_and_conquest(steps):
    happened = [event for _, event, _ in steps]
    done = Counter(event.given.order.do for event in happened if is_done(event))
    assert done.keys() == {*COSTS, "siege", "load", "take"}
    assert {one.fight for event in happened for one in fights(event)} == set(Fight)
    changes = (one for event in happened for one in event.effects if one.type == "changed")
    assert {one.site for one in changes if one.how == "fell"} == set(Site) - {Site.VILLAGE}
    whys = {event.why for event in happened if isinstance(event, events.Ran)}
    assert whys >= {Why.CANNOT_PAY, Why.OVER_LIMIT, Why.CAPTURED}


def test_r2_money_appears_only_as_income_and_vanishes_only_as_costs(steps):
    for before, event, after in steps:
        if isinstance(event, events.ImpulsePassed):
            own = [one for one in after.districts.values() if one.owner == after.impulse.faction]
            change = sum(one.site in ("city", "fortress") and not one.besieged_by for one in own)
        else:
            change = -COSTS.get(event.given.order.do, 0) if is_done(event) else 0
        assert money(after) - money(before) == change


def test_r9_units_appear_only_as_recruits_and_vanish_only_to_hits(steps):
    for before, event, after in steps:
        recruited = is_done(event) and isinstance(event.given.order, orders.Recruit)
        killed = sum(
            min(sum(die >= 5 for die in one.dice), other.units)
            for fought in fights(event)
            for one, other in (fought.throws, fought.throws[::-1])
        )
        assert sum(counts(after)) - sum(counts(before)) == recruited - killed


def test_r1_no_balance_goes_below_zero_and_no_impulse_over_its_limit(steps):
    for _, _, land in steps:
        assert min(*land.treasuries.values(), *land.purses.values(), *counts(land)) >= 0
        assert land.impulse.spent <= land.impulse.limit


def test_r16_the_league_never_owns_a_whole_fortress(steps):
    owned = {(one.owner, one.site) for _, _, land in steps for one in land.districts.values()}
    assert ("west", Site.FORTRESS) not in owned


def test_r15_no_enemy_is_left_standing_in_an_empty_stronghold(steps):
    for _, _, land in steps:
        for district in land.districts.values():
            if district.site.is_stronghold and land.factions_in(district.id):
                assert land.defenders(district.id).units


def test_a_failed_order_changes_nothing(steps):
    failed = [step for step in steps if isinstance(step[1], events.Ran) and step[1].why]
    assert failed
    assert all(before == after for before, _, after in failed)


def test_the_stored_events_give_the_same_realm(games):
    for game in games[:3]:
        stored = [shapes.from_json(REALM.events, shapes.to_json(event)) for event in game.events]
        assert reduce(REALM.evolve, stored, REALM.begin(game.realm.setup)) == game.realm


@pytest.mark.parametrize("seed", range(6))
def test_s11_an_enemys_money_plans_and_failures_leave_no_trace(seed):
    random = Random(seed)
    charter = random_charter(random)
    # Rich enough in both games that no order fails for want of money.
    charters = [
        replace(
            charter,
            treasuries={**charter.treasuries, "west": wealth},
            purses={**charter.purses, "west-0": wealth, "west-1": wealth},
        )
        for wealth in (5000, 9000)
    ]
    plain, sly = twins = [Game(one, seed) for one in charters]
    for game in twins:
        game.send(MASTER, commands.Resume())
    for number in range(60):
        impulse = plain.realm.land.impulse
        for secret in (
            commands.Give("west", impulse.round + 50, orders.EndImpulse()),
            commands.Give("west", impulse.round, orders.Load("west-0", 1)),
            commands.Give("west", impulse.round, orders.Recruit("nowhere")),
        ):
            sly.send("west", secret, f"secret-{number}-{secret.order.do}")
        sly.send(MASTER, commands.SetTreasury("west", 9000 + number, reason="A gift"))
        order = random_order(random, plain.realm.land, impulse.faction)
        for game in twins:
            game.send(
                impulse.faction, commands.Give(impulse.faction, impulse.round, order), str(number)
            )
        # A victor learns what was in the purse that he took.
        has_plundered = any(plain.realm.land.nobles[f"west-{n}"].at is None for n in range(2))
        for role in (SPECTATOR,) if has_plundered else (SPECTATOR, "house", "khan"):
            assert REALM.view(plain.realm, role) == REALM.view(sly.realm, role)
    assert REALM.view(plain.realm, "west") != REALM.view(sly.realm, "west")


def test_s11_friends_share_their_secrets_and_the_master_knows_all(realm):
    for phone, known in [(realm.empire, {"house", "empire"}), (realm.west, {"west"})]:
        assert phone.view["land"]["treasuries"].keys() == phone.view["camps"].keys() == known
    assert realm.house.view["land"]["purses"].keys() == {"lord", "legate"}
    assert len(realm.land["treasuries"]) == 4


@pytest.mark.parametrize(("left", "acting"), [({"khan"}, "khan"), (set(), "house")])
def test_r1_factions_that_are_out_are_skipped_unless_all_are_and_the_record_holds(left, acting):
    charter = random_charter(Random(0))
    districts = tuple(replace(one, owner=None, garrison=0) for one in charter.districts)
    nobles = tuple(replace(one, units=0) for one in charter.nobles if one.faction in left)
    game = Game(replace(charter, districts=districts, nobles=nobles, purses={}), 0)
    game.send(MASTER, commands.Resume())
    assert game.realm.land.impulse.faction == acting
    game.send(MASTER, commands.SetNoble(replace(charter.nobles[2], units=0)))
    for noble in nobles:
        game.send(MASTER, commands.SetNoble(replace(noble, at=None)))
    assert game.realm.land.impulse.faction == "west"
    assert audit([game.realm.setup, *game.events], game.context.dice).realm == game.realm
