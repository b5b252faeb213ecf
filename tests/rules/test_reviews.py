"""A system's short cut gives the very views that `view` does, forwards and backwards in time."""

from itertools import accumulate, pairwise
from random import Random

from server.rules.battle import BATTLE
from server.rules.face import MASTER, SPECTATOR
from server.rules.realm import REALM, commands
from tests.rules.battle.random_commands import random_step
from tests.rules.battle.table import deploying, mustering
from tests.rules.realm.random_play import played


def assert_reviews_are_views(system, states, roles, rng):
    views = [{role: system.view(state, role) for role in roles} for state in states]
    places = range(len(states))
    leaps = [rng.sample(places, 2) for _ in places[::3]]
    for known, wanted in [*pairwise(places), *leaps]:
        assert system.review(states[wanted], states[known], views[known]) == views[wanted]


def test_s11_a_battles_review_is_its_view():
    seats = ("red", "red-2", "blue", "blue-2")
    for seed in range(8):
        rng = Random(seed)
        table = rng.choice([mustering, deploying, deploying])(seats)
        states = [table.battle]
        for _ in range(40):
            random_step(rng, table)
            states.append(table.battle)
        assert_reviews_are_views(BATTLE, states, (MASTER, SPECTATOR, *seats), rng)


def test_s11_a_realms_review_is_its_view():
    for seed in range(3):
        game = played(seed, count=25)
        game.send(MASTER, commands.TakeBack(len(REALM.view(game.realm, MASTER).log) - 1))
        states = list(accumulate(game.events, REALM.evolve, initial=REALM.begin(game.realm.setup)))
        assert states[-1].moment.takebacks == 1
        roles = (MASTER, SPECTATOR, *game.realm.land.factions)
        assert_reviews_are_views(REALM, states, roles, Random(seed))
