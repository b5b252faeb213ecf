"""What a map allows each kind of troop: where it can go, how soon, and whom it can hit.

The referee's own functions are too slow to search with. A test holds these to their answers.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Mapping
from functools import cache, lru_cache
from math import ceil

from server.computer import grid
from server.computer.grid import Area, Spot
from server.rules.battle.maps import LETTERS, Map
from server.rules.battle.rulebook import Ground, Rulebook, Troop
from server.rules.battle.terms import Kind, Terrain
from server.rules.cells import Cell

# Places to shoot from, or to be shot in, are sought no farther off than this.
_FARTHEST_POST = 8


class March:
    """How far each cell is from a goal, for one kind of troop on an empty map."""

    def __init__(self, within: list[Area], speed: int) -> None:
        self._within = within
        """At each index, the cells from which the goal is at most that many steps away."""
        self._speed = speed

    def reaches(self, spot: Spot) -> bool:
        return bool(self._within[-1] >> spot & 1)

    def rounds(self, spot: Spot) -> float:
        """From a cell that is cut off, a little more than from any other."""
        return self._steps(1 << spot) / self._speed

    def nearest(self, area: Area) -> Area:
        steps = self._steps(area)
        return area & self._within[steps] if steps < len(self._within) else area

    def _steps(self, area: Area) -> int:
        return bisect_left(self._within, True, key=lambda within: within & area != 0)


class Arm:
    """One kind of troop on one map. It remembers its answers, which never change."""

    def __init__(
        self,
        troop: Troop,
        ground: Mapping[Spot, Ground],
        areas: Mapping[Ground, Area],
        open_: Area,
        closed_corners: bool = False,
    ) -> None:
        self.troop = troop
        self.open = open_
        self._ground = ground
        self._areas = areas
        self._closed_corners = closed_corners
        self._whole = sum(areas.values())
        self._dry = self._where(lambda ground: not ground.waded)
        self.reach = lru_cache(256)(self._reach)
        self.march = lru_cache(12)(self._march)
        self.hits = lru_cache(20_000)(self._hits)
        self.posts = lru_cache(256)(self._posts)
        self.cover = lru_cache(256)(self._cover)

    def wades(self, spot: Spot) -> bool:
        return self._ground[spot].waded

    def _where(self, test: Callable[[Ground], bool]) -> Area:
        return sum(area for ground, area in self._areas.items() if test(ground))

    def _pace(self, ground: Ground) -> int:
        return min(self.troop.speed, ground.max_steps or self.troop.speed)

    def _reach(self, start: Spot, closed: Area) -> Area:
        """B11–B13: the cells that one move can get to, with `closed` held by enemies or smoke."""
        open_ = self.open & ~closed
        reached = 0
        for limit in set(map(self._pace, self._areas)):
            going = sum(area for one, area in self._areas.items() if self._pace(one) >= limit)
            front = seen = 1 << start & going
            for _ in range(limit):
                front = grid.step(front, open_) & going & ~seen
                seen |= front
                front &= self._dry
                if not front:
                    break
            reached |= seen
        return reached

    def _march(self, goal: Area) -> March:
        """Dijkstra's search outwards from the goal, in steps over plain ground."""
        speed = max(1, min(self.troop.speed, _FARTHEST_POST))
        costs: dict[int, Area] = defaultdict(int)
        for ground, area in self._areas.items():
            cost = ceil(speed / max(1, self._pace(ground)))
            costs[cost + (speed + speed // 2 if ground.waded else 0)] |= area
        due: dict[int, Area] = defaultdict(int, {0: goal & self.open})
        within: list[Area] = []
        seen = 0
        while due:
            now = len(within)
            front = due.pop(now, 0) & ~seen
            seen |= front
            within.append(seen)
            for cost, area in costs.items():
                if front & area:
                    due[now + cost] |= grid.step(front & area, self.open)
        return March(within, speed)

    def _hits(self, start: Spot, target: Spot) -> bool:
        """B15–B17: by melee or by arrow."""
        if self._ground[target].shelters and not self.troop.storms_houses:
            return False
        distance = grid.distance(start, target)
        if distance <= 1:
            return True
        return distance <= self.troop.shot_range and self.has_shot(start, target)

    def has_shot(self, start: Spot, target: Spot) -> bool:
        if not self.troop.shot_range or self._ground[target].high:
            return False
        here, there = grid.cell_of(start), grid.cell_of(target)
        from_above = self._ground[start].high

        def blocks(offset: int) -> bool:
            ground = self._ground[start + offset]
            return ground.blocks_shots and not (from_above and ground.high)

        line = there.row - here.row, there.col - here.col
        if any(map(blocks, _line(*line))):
            return False
        corners = _corners(*line) if self._closed_corners else ()
        return not any(blocks(one) and blocks(other) for one, other in corners)

    def _posts(self, target: Spot) -> Area:
        """The cells from which it can attack or cast on a regiment at this spot."""
        return self._in_range(target, lambda spot: self._hits(spot, target))

    def _cover(self, start: Spot) -> Area:
        """The cells that it can attack or cast on from this spot."""
        return self._in_range(start, lambda spot: self._hits(start, spot))

    def _in_range(self, centre: Spot, is_hit: Callable[[Spot], bool]) -> Area:
        near = grid.around(centre, min(max(1, self.troop.shot_range), _FARTHEST_POST), self._whole)
        bewitched = grid.around(centre, self.troop.spell_range, self._whole)
        return (grid.area_of(filter(is_hit, grid.spots_in(near))) | bewitched) & ~(1 << centre)


def arms_on(map_: Map, rulebook: Rulebook) -> Mapping[Kind, Arm]:
    troops, grounds = tuple(rulebook.troops.items()), tuple(rulebook.ground.items())
    return _arms(map_.rows, troops, grounds, rulebook.settings.corners == "closed")


@lru_cache(4)
def _arms(
    rows: tuple[str, ...],
    troops: tuple[tuple[Kind, Troop], ...],
    grounds: tuple[tuple[Terrain, Ground], ...],
    closed_corners: bool,
) -> dict[Kind, Arm]:
    terrain = {
        grid.spot_of(Cell(row, col)): LETTERS[letter]
        for row, letters in enumerate(rows)
        for col, letter in enumerate(letters)
    }
    where = {one: grid.area_of(s for s in terrain if terrain[s] is one) for one in Terrain}
    table = dict(grounds)
    ground = {spot: table[one] for spot, one in terrain.items()}
    areas: dict[Ground, Area] = defaultdict(int)
    for one in set(terrain.values()):
        areas[table[one]] |= where[one]

    def arm(troop: Troop) -> Arm:
        open_ = sum(where[one] for one in where if one not in troop.barred)
        return Arm(troop, ground, areas, open_, closed_corners)

    return {kind: arm(troop) for kind, troop in troops}


@cache
def _line(rise: int, run: int) -> tuple[int, ...]:
    return tuple(map(grid.spot_of, Cell(0, 0).line_to(Cell(rise, run))))


@cache
def _corners(rise: int, run: int) -> tuple[tuple[int, int], ...]:
    pairs = Cell(0, 0).corners_to(Cell(rise, run))
    return tuple((grid.spot_of(one), grid.spot_of(other)) for one, other in pairs)
