"""Five battles that the initiator wins in round 1, each by one idea.

Each is a scenario (docs/scenarios.md) whose `rounds` solve it. They are Python and not JSON, since
only Python is sent to a browser that runs the rules.
"""

from typing import Any, Literal

from server import shapes
from server.scenarios.battle import BattleScenario

PuzzleName = Literal["force", "joining", "blindness", "lines", "points"]


def _piece(id_: str, kind: str, at: str, men: int | None = None) -> dict[str, object]:
    side = "initiator" if id_.startswith("I") else "defender"
    return {"id": id_, "side": side, "kind": kind, "at": at, "men": men}


def _attack(piece: str, do: str, target: str) -> dict[str, str]:
    return {"piece": piece, "do": do, "target": target}


def _puzzle(
    drawing: str,
    pieces: list[dict[str, object]],
    solution: list[dict[str, str]],
    points: tuple[str, ...] = (),
) -> dict[str, Any]:
    return {
        "system": "battle",
        "settings": {"rounds": 1, "hold_rounds": 1, "corners": "closed"},
        "map": drawing.split(),
        "points": list(points),
        "pieces": pieces,
        "rounds": [{"initiator": solution}],
        "expect": {"result": {"winner": "initiator"}},
    }


PUZZLES: dict[PuzzleName, dict[str, Any]] = {
    "force": _puzzle(
        """
        T.....
        ......
        ......
        .....T
        """,
        [
            _piece("I1", "heavy_cavalry", "c3"),
            _piece("I2", "infantry", "d3"),
            _piece("D1", "archers", "c2", men=70),
            _piece("D2", "heavy_cavalry", "d2", men=35),
        ],
        [_attack("I1", "melee", "D2"), _attack("I2", "melee", "D1")],
    ),
    "joining": _puzzle(
        """
        .....T
        ......
        ......
        S.....
        """,
        [
            _piece("I1", "pikemen", "b3"),
            _piece("I2", "light_cavalry", "c3"),
            _piece("I3", "pikemen", "d3"),
            _piece("D1", "heavy_cavalry", "c2"),
            _piece("D2", "infantry", "d2", men=40),
        ],
        [_attack("I1", "melee", "D1"), _attack("I3", "melee", "D1"), _attack("I2", "melee", "D2")],
    ),
    "blindness": _puzzle(
        """
        ^.....
        ......
        ......
        T.....
        """,
        [
            _piece("I1", "infantry", "c3"),
            _piece("I2", "light_cavalry", "d3"),
            _piece("I3", "mages", "e4"),
            _piece("D1", "heavy_cavalry", "c2"),
            _piece("D2", "infantry", "d2", men=40),
        ],
        [
            {"piece": "I3", "do": "cast", "spell": "blindness", "target": "D1"},
            _attack("I1", "melee", "D1"),
            _attack("I2", "melee", "D2"),
        ],
    ),
    "lines": _puzzle(
        """
        ......
        .H.T..
        ......
        ......
        ......
        """,
        [
            _piece("I1", "archers", "b5"),
            _piece("I2", "archers", "e5"),
            _piece("I3", "infantry", "c2"),
            _piece("D1", "archers", "b2", men=70),
            _piece("D2", "pikemen", "d3"),
            _piece("D3", "light_cavalry", "e1", men=50),
        ],
        [_attack("I1", "shoot", "D2"), _attack("I2", "shoot", "D3"), _attack("I3", "melee", "D1")],
    ),
    "points": _puzzle(
        """
        .....T
        ......
        ......
        ......
        ......
        """,
        [
            _piece("I1", "pikemen", "d3"),
            _piece("I2", "infantry", "d4"),
            _piece("I3", "light_cavalry", "e5"),
            _piece("D1", "infantry", "e3", men=40),
            _piece("D2", "archers", "a1"),
        ],
        [
            _attack("I1", "melee", "D1"),
            {"piece": "I3", "do": "move", "to": "e3"},
            {"piece": "I2", "do": "move", "to": "b3"},
        ],
        points=("b3", "e3"),
    ),
}


def scenario(name: PuzzleName) -> BattleScenario:
    loaded: BattleScenario = shapes.load(BattleScenario, PUZZLES[name])
    return loaded
