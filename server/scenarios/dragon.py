"""A dragon scenario: a master lays out a table with no edge, and unleashes one ability."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import reduce
from typing import Annotated, Any, Literal

from server import shapes
from server.rules.dragon import DRAGON, events
from server.rules.dragon.commands import Unleash
from server.rules.dragon.figures import (
    MAX_WALLS,
    MAX_WARRIORS,
    Degrees,
    Dragon,
    Point,
    Wall,
    Warrior,
)
from server.rules.dragon.phase import Outcome
from server.rules.dragon.state import Table
from server.rules.dragon.terms import Ability, Fate, Flight
from server.rules.face import MASTER, Context, Origin, Refusal, Sent
from server.rules.limits import Id, Length
from server.scenarios.common import Scenario, ScenarioError

# Figures share one set of ids, but no warrior's is empty or longer than 64 characters.
_DRAGON_ID = ""
_WALL_ID = "wall {:064}"
_DECIMALS = 4

# No dataclass can have a field called `from`.
GivenWall = Mapping[Literal["from", "to", "kind"], object]


@dataclass(frozen=True)
class GivenDragon:
    side: Id
    at: Point
    facing: Degrees = 0
    flight: Flight = Flight.GROUND


@dataclass(frozen=True)
class Settings:
    wounded: bool = True


@dataclass(frozen=True, kw_only=True)
class DragonScenario(Scenario):
    dragon: GivenDragon
    ability: Ability
    warriors: Annotated[tuple[Warrior, ...], Length(0, MAX_WARRIORS)]
    walls: Annotated[tuple[GivenWall, ...], Length(0, MAX_WALLS)] = ()
    settings: Settings = field(default_factory=Settings)


SHAPE = DragonScenario


def play(scenario: DragonScenario) -> dict[str, Any]:
    table, dragon = _set_up(scenario), scenario.dragon
    command = Unleash(_DRAGON_ID, dragon.facing, dragon.flight, scenario.ability)
    origin = Origin(MASTER, device="scenario", seq=0, id="", written_at=table.moment)
    context = Context(now_ms=0, dice=scenario.new_dice())
    decision = DRAGON.decide(table, Sent(command, origin), context)
    reason = None
    if isinstance(decision, Refusal):
        reason = decision.code
    else:
        table = reduce(DRAGON.evolve, decision, table)
    outcomes = {
        outcome.warrior.id: outcome
        for entry in table.log
        if isinstance(entry, events.Unleashed)
        for outcome in entry.outcomes
    }
    return {
        "status": "failed" if reason else "done",
        "reason": reason,
        "warriors": {one.id: _warrior(one, outcomes.get(one.id)) for one in scenario.warriors},
    }


def _set_up(scenario: DragonScenario) -> Table:
    ids: set[str] = set()
    for index, warrior in enumerate(scenario.warriors):
        if warrior.id in ids:
            raise ScenarioError(f"warriors[{index}].id: {warrior.id!r} is used twice")
        ids.add(warrior.id)
    given = scenario.dragon
    dragon = Dragon(_DRAGON_ID, given.side, given.at, given.facing, given.flight)
    walls = (_wall(index, wall) for index, wall in enumerate(scenario.walls))
    table = Table(
        events.Opened(scenario.title, None, scenario.settings.wounded, {dragon.side: ()}, {})
    )
    table = DRAGON.evolve(table, events.Laid((dragon, *walls, *scenario.warriors)))
    return DRAGON.evolve(table, events.TurnOpened(1))


def _wall(index: int, given: GivenWall) -> Wall:
    def read(key: Literal["from", "to", "kind"], shape: object) -> Any:
        if key not in given:
            raise ScenarioError(f"walls[{index}].{key}: Missing data for required field")
        try:
            return shapes.load(shape, given[key])
        except shapes.ShapeError as error:
            raise ScenarioError(f"walls[{index}].{key}{error.place}: {error.problem}") from None

    wall = Wall(_WALL_ID.format(index), read("from", Point), read("to", Point))
    return replace(wall, kind=read("kind", Literal["solid", "holed"])) if "kind" in given else wall


def _warrior(warrior: Warrior, outcome: Outcome | None) -> dict[str, Any]:
    if outcome is None:
        return {"at": list(warrior.at), "fate": Fate.UNAFFECTED.value}
    # Adding zero turns −0.0 into 0.0.
    route = [[round(value, _DECIMALS) + 0 for value in point] for point in outcome.route]
    return {
        "at": route[-1] if route else list(warrior.at),
        **shapes.dump(outcome.roll),
        "cover": outcome.cover.value,
        "route": route,
    }
