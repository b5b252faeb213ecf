"""The ready maps, one for each front.

Each is the same when turned half round, so that neither side has the better ground. That does not
even out the first move: after a change, measure the map with `macromap balance`.
"""

from server.rules.battle.maps import Map
from server.rules.battle.terms import Side
from server.rules.cells import Cell


def _front(drawing: str, points: str) -> Map:
    rows = tuple(drawing.split())

    def zone(*zone_rows: int) -> tuple[Cell, ...]:
        return tuple(Cell(row, col) for row in zone_rows for col in range(2, len(rows[0]) - 2))

    return Map(
        rows,
        tuple(map(Cell.parse, points.split())),
        {Side.INITIATOR: zone(len(rows) - 2, len(rows) - 1), Side.DEFENDER: zone(0, 1)},
    )


FRONTS = {
    "fords": _front(
        """
        TT..........
        T..........H
        ....T.......
        ~~.......TT.
        S~=~.......S
        SS.~~==~~.SS
        S.......~=~S
        .TT.......~~
        .......T....
        H..........T
        ..........TT
        """,
        "c6 j6",
    ),
    "passes": _front(
        """
        ^^.........^
        ^...........
        .........T..
        ..T.......^^
        .......^^P^^
        ...^^..^^...
        ^^P^^.......
        ^^.......T..
        ..T.........
        ...........^
        ^.........^^
        """,
        "d5 i7",
    ),
    "village": _front(
        """
        T..........T
        ...........T
        .TT.........
        .T...H..H...
        .......H..S.
        H..........H
        .S..H.......
        ...H..H...T.
        .........TT.
        T...........
        T..........T
        """,
        "e6 h6",
    ),
    "dunes": _front(
        """
        ~:..........
        ~:.........T
        ~::.....T...
        ::..::......
        :....::..SS.
        ....T..T....
        .SS..::....:
        ......::..::
        ...T.....::~
        T.........:~
        ..........:~
        """,
        "c6 j6",
    ),
}
