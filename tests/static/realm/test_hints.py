"""The browser's hints for a realm agree with the server, over seeded random positions."""

from collections import Counter
from dataclasses import dataclass, replace
from itertools import product
from math import comb
from pathlib import Path
from random import Random

import pytest

from server import shapes
from server.rules.face import MASTER
from server.rules.realm import commands, effects, events, judging, orders
from server.rules.realm.applying import after
from server.rules.realm.charter import Settings
from server.rules.realm.land import Lock
from server.rules.realm.terms import DIE, Category, FailedError, Fight, Why
from server.rules.realm.view import seen_land
from tests.node import ask_node
from tests.rules.realm.random_play import Game, random_charter, random_order

DRIVER = Path(__file__).with_name("hints_driver.mjs")
POSITIONS = 150
PLANS = 100
PRICES = ("march_cost", "recruit_cost", "fight_cost", "fortress_cost", "city_cost", "repair_cost")
TRAITS = ("shares_home", "builds_fortresses", "repairs_fortresses", "damages_fortresses")


def by_house_rules(random):
    """Any settings and traits, so that the hints can have none built in."""
    charter = random_charter(random)
    settings = Settings(
        spend_limit_base=random.randrange(9),
        hit_on=random.randint(1, DIE),
        city_to_fortress=random.random() < 0.5,
        **{price: random.randrange(5) for price in PRICES},
    )
    peoples = (
        replace(people, **{trait: random.random() < 0.6 for trait in TRAITS})
        for people in charter.peoples
    )
    districts = (replace(one, buildable=random.random() < 0.8) for one in charter.districts)
    return replace(
        charter,
        settings=settings,
        peoples=tuple(peoples),
        districts=tuple(districts),
        treasuries={faction.id: random.randrange(8) for faction in charter.factions},
    )


def give(game, faction, round_, order):
    game.send(faction, commands.Give(faction, round_, order), str(len(game.events)))


def under_way(random, most_orders):
    game = Game(by_house_rules(random), random.random())
    game.send(MASTER, commands.Resume())
    for _ in range(random.randrange(most_orders)):
        land = game.realm.land
        faction = land.impulse.faction
        give(game, faction, land.impulse.round, random_order(random, land, faction))
    return game


def seen_by(realm, faction):
    """The land as its phone has it, and the standing orders that the server will go by."""
    land = realm.land
    ambushes = [one for owner, one in realm.ambushes if land.districts[one].owner == owner]
    return {"land": shapes.dump(seen_land(land, [faction])), "ambushes": ambushes}


def random_position(random):
    realm = under_way(random, 25).realm
    land = realm.land
    district = random.choice(list(land.districts))
    if random.random() < 0.3:
        forces = tuple(land.force(one, district) for one in land.factions_in(district)[:2])
        land = replace(land, locks={1: Lock(district, forces)})
    if besiegers := land.enemies_in(district, of=land.districts[district].owner):
        siege = effects.SiegeLaid(district, random.choice(besiegers))
        # Laid in an earlier impulse, which random play seldom waits for.
        if land.districts[district].site.is_stronghold:
            land = replace(after(land, [siege]), impulse=land.impulse)
    return replace(realm, land=land)


def all_orders(random, land):
    places = list(land.districts)
    found = [order(place) for order in (orders.Recruit, orders.Sortie) for place in places]
    for noble in land.nobles.values():
        if noble.faction == land.impulse.faction:
            found += [
                *(orders.March(noble.id, place) for place in places),
                *(orders.Attack(noble.id, against) for against in (None, *land.factions)),
                *(orders.Build(noble.id, what) for what in ("fortress", "city")),
                orders.Build(
                    noble.id, random.choice(["fortress", "city"]), random.choice([*Category])
                ),
                orders.Repair(noble.id),
                orders.Siege(noble.id),
                orders.Load(noble.id, random.randint(-8, 8)),
                orders.Take(
                    noble.id, random.randint(-4, 4), at=random.choice([noble.at, *places[:1]])
                ),
            ]
    return [*found, orders.Siege(random.choice([*land.nobles, "nobody"]))]


@dataclass(frozen=True)
class Plan:
    """A faction's orders, and what the server made of them while the other factions passed."""

    question: dict
    whys: list
    land: dict
    has_fight: bool


def pass_to(game, faction):
    while (impulse := game.realm.land.impulse).faction != faction:
        give(game, impulse.faction, impulse.round, orders.EndImpulse())
    return impulse


def random_plan(random):
    game = under_way(random, 10)
    factions, districts = game.realm.land.factions, game.realm.land.districts
    # A phone must fear an ambush from whoever owns a fortress by then.
    game.realm = replace(game.realm, ambushes=frozenset(product(factions, districts)))
    faction = random.choice(list(factions))
    question = seen_by(game.realm, faction) | {"faction": faction, "waiting": []}
    whys, has_fight = [], False
    for _ in range(12):
        impulse = pass_to(game, faction)
        order = random_order(random, game.realm.land, faction)
        give(game, faction, impulse.round, order)
        question["waiting"].append({"round": impulse.round, "order": shapes.dump(order)})
        last = game.realm.log[-1].event
        whys.append(last.why if isinstance(last, events.Ran) else None)
        if has_fight := any(isinstance(effect, effects.Fought) for effect in last.effects):
            break
    pass_to(game, faction)
    return Plan(question, whys, seen_by(game.realm, faction)["land"], has_fight)


@pytest.fixture(scope="module")
def asked():
    random = Random(1)
    realms = [random_position(random) for _ in range(POSITIONS)]
    positions = [(realm, all_orders(random, realm.land)) for realm in realms]
    plans = [random_plan(random) for _ in range(PLANS)]
    questions = {
        "positions": [
            seen_by(realm, realm.land.impulse.faction) | {"orders": shapes.dump(given)}
            for realm, given in positions
        ],
        "plans": [plan.question for plan in plans],
    }
    answers = ask_node(DRIVER, questions)
    hints = [
        (realm, order, hint)
        for (realm, given), some in zip(positions, answers["positions"], strict=True)
        for order, hint in zip(given, some, strict=True)
    ]
    return {"hints": hints, "outlooks": list(zip(plans, answers["plans"], strict=True))}


def course_of(realm, order):
    return judging.judge(realm.land, realm.land.impulse.faction, order, realm.ambushes)


def verdict_on(realm, order):
    try:
        return shapes.dump(course_of(realm, order))
    except FailedError as failure:
        return {"why": failure.why}


def test_a_hint_has_the_servers_cost_effects_and_clash_or_its_reason(asked):
    met = set()
    for realm, order, hint in asked["hints"]:
        verdict = {key: hint[key] for key in hint.keys() - {"odds", "stranding"}}
        assert verdict == verdict_on(realm, order), order
        met.add(hint.get("why") or hint.get("clash", {}).get("fight") or order.do)
    assert met >= {*Why, *Fight, "march", "build", "repair", "siege", "load", "take", "recruit"}


def fare_home(land, noble):
    """One march's price where there is no way home."""
    he = land.nobles[noble]
    reached = {he.at}
    for marches in range(len(land.districts)):
        if any(land.is_home(he.faction, place) for place in reached):
            return marches * land.settings.march_cost
        reached |= {other for place in reached for other in land.districts[place].borders}
    return land.settings.march_cost


def test_r3_an_order_that_spends_a_nobles_way_home_is_warned_of(asked):
    warned = set()
    for realm, order, hint in asked["hints"]:
        if "why" in hint or "clash" in hint or not hasattr(order, "noble"):
            continue
        land, noble = realm.land, order.noble
        done = judging.carry_out(land, land.impulse.faction, course_of(realm, order), None)
        later = after(land, done)
        left, needed = later.purses[noble], fare_home(later, noble)
        if left >= needed:
            assert "stranding" not in hint, order
        elif land.purses[noble] >= fare_home(land, noble):
            assert hint["stranding"] == {"noble": noble, "left": left, "needed": needed}, order
            warned.add(order.do)
    assert "march" in warned


@dataclass(frozen=True)
class LoadedDice:
    hits: tuple[int, int]

    def roll(self, faces, *purpose):
        *_, side, die = purpose
        return faces if die < self.hits[side] else 0


def outcomes(land, course):
    """Each way in which the server could play the fight, with its chance."""
    hit = (DIE + 1 - land.settings.hit_on) / DIE
    counts = [fighter.dice for fighter in course.clash.fighters]
    for hits in product(*(range(count + 1) for count in counts)):
        one, other = (
            comb(n, k) * hit**k * (1 - hit) ** (n - k) for n, k in zip(counts, hits, strict=True)
        )
        yield one * other, judging.carry_out(land, land.impulse.faction, course, LoadedDice(hits))


def exact_odds(land, course):
    sides = [Counter(), Counter()]
    factions = [fighter.force.faction for fighter in course.clash.fighters]
    for chance, happened in outcomes(land, course):
        losses = [one.force.units for one in happened if isinstance(one, effects.Lost)]
        captors = [one.by for one in happened if isinstance(one, effects.Captured)]
        changes = (one for one in happened if isinstance(one, effects.Changed))
        takers = [one.owner for one in changes if one.district == course.clash.district]
        for side, (odds, fighter) in enumerate(zip(sides, course.clash.fighters, strict=True)):
            odds[losses[side]] += chance
            odds["expected"] += chance * losses[side]
            odds["wiped_out"] += chance * (losses[side] == fighter.force.units)
            odds["captured"] += chance * (factions[1 - side] in captors)
            odds["takes"] += chance * (factions[side] in takers)
    return sides


def test_r9_r15_the_odds_are_those_of_every_throw_that_the_server_could_make(asked):
    fights = [(realm, order, hint) for realm, order, hint in asked["hints"] if "odds" in hint]
    uncertain = set()
    for realm, order, hint in fights:
        exact = exact_odds(realm.land, course_of(realm, order))
        for side, odds in zip(hint["odds"], exact, strict=True):
            shown = dict(enumerate(side["losses"]))
            shown |= {name: side[name] for name in ("expected", "wiped_out", "captured", "takes")}
            assert shown == pytest.approx(dict(odds)), order
            uncertain |= {name for name, chance in odds.items() if 0.01 < chance < 0.99}
    assert uncertain >= {"wiped_out", "captured", "takes"}


def test_r1_r2_the_outlook_is_the_land_that_the_held_orders_leave(asked):
    calm = [(plan, outlook) for plan, outlook in asked["outlooks"] if not plan.has_fight]
    for plan, outlook in calm:
        assert (outlook["whys"], outlook["unsure"]) == (plan.whys, False)
        assert outlook["land"] == plan.land
        assert outlook["round"] == plan.land["impulse"]["round"]
    assert sum(len({one["round"] for one in plan.question["waiting"]}) > 1 for plan, _ in calm) > 10


def test_the_outlook_is_right_up_to_a_fight_and_unsure_after_it(asked):
    fought = [(plan, outlook) for plan, outlook in asked["outlooks"] if plan.has_fight]
    for plan, outlook in fought:
        assert (outlook["whys"], outlook["unsure"]) == (plan.whys, True)
    assert len(fought) > 10
