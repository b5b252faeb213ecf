"""How much of a warrior the walls hide from the dragon's head (D11)."""

from collections.abc import Iterable

from server.rules.dragon.figures import TOLERANCE, Point, Wall
from server.rules.dragon.terms import Cover

_HALF_WIDTH = 0.5

Shadow = tuple[float, float]


def cover_of(head: Point, at: Point, walls: Iterable[Wall]) -> Cover:
    origin = complex(*head)
    line = complex(*at) - origin
    distance = abs(line)
    if distance <= TOLERANCE:
        return Cover.OPEN
    # Turned so that the head is at zero and the warrior stands across the real axis.
    turn = line.conjugate() / distance
    shadows: dict[str, list[Shadow]] = {"solid": [], "holed": []}
    for wall in walls:
        ends = (complex(*wall.start) - origin) * turn, (complex(*wall.end) - origin) * turn
        if shadow := _shadow(*ends, distance):
            shadows[wall.kind].append(shadow)
    hidden = _share(shadows["solid"] + shadows["holed"])
    if hidden >= 1 - TOLERANCE:
        return Cover.SOLID if _share(shadows["solid"]) >= 1 - TOLERANCE else Cover.HIDDEN
    return Cover.PARTIAL if hidden > 0.5 + TOLERANCE or shadows["holed"] else Cover.OPEN


def _shadow(start: complex, end: complex, distance: float) -> Shadow | None:
    """The stretch of his width that a wall hides. Only what is between the two counts."""
    if min(start.imag, end.imag) > _HALF_WIDTH or max(start.imag, end.imag) < -_HALF_WIDTH:
        return None
    near, far = (start, end) if start.real <= end.real else (end, start)
    # Shadows are cast from the head, so the wall is clipped just in front of it.
    first = TOLERANCE * distance
    is_edge_on = abs((near.conjugate() * far).imag) <= TOLERANCE * abs(far - near)
    if far.real <= first or near.real >= distance - TOLERANCE or is_edge_on:
        return None

    def cut(depth: float) -> complex:
        return complex(depth, (near + (far - near) * (depth - near.real) / (far - near).real).imag)

    ends = cut(first) if near.real < first else near, cut(distance) if far.real > distance else far
    low, high = sorted(point.imag * distance / point.real for point in ends)
    low, high = max(low, -_HALF_WIDTH), min(high, _HALF_WIDTH)
    return (low, high) if high - low > TOLERANCE else None


def _share(shadows: list[Shadow]) -> float:
    total, reached = 0.0, -_HALF_WIDTH
    for low, high in sorted(shadows):
        total += max(0.0, high - max(low, reached))
        reached = max(reached, high)
    return total
