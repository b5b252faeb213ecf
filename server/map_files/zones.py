"""Deployment zones: the notes under a sheet that carry them, and those for a map that has none."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import groupby, product

from server.map_files.table import Row
from server.map_files.words import Language
from server.rules.battle.armies import REGIMENTS, lack_of_room
from server.rules.battle.maps import MAX_CELLS_A_SIDE, Map
from server.rules.battle.rulebook import TROOPS, Rulebook
from server.rules.battle.terms import Side
from server.rules.cells import Cell

Zones = Mapping[Side, tuple[Cell, ...]]

_LABELS: dict[Language, dict[Side, str]] = {
    "en": {Side.INITIATOR: "Initiator", Side.DEFENDER: "Defender"},
    "ru": {Side.INITIATOR: "Инициатор", Side.DEFENDER: "Защитник"},
    "cs": {Side.INITIATOR: "Útočník", Side.DEFENDER: "Obránce"},
}
_SIDES = {label.lower(): side for labels in _LABELS.values() for side, label in labels.items()}
_CELL = "[a-z]{1,2}[1-9][0-9]?"
_NOTE = re.compile(rf"({'|'.join(_SIDES)}):((?: {_CELL}(?::{_CELL})?)+)")
_BARRED_TO_SOME = {terrain for troop in TROOPS.values() for terrain in troop.barred}
# As on the ready maps.
_DEPTH = _FLANK = 2


def notes(zones: Zones, language: Language) -> list[str]:
    """Such as `Defender: c1:j1 c2:j2`."""
    labels = _LABELS[language]
    return [f"{labels[side]}: {' '.join(_runs(zones[side]))}" for side in Side if zones.get(side)]


def _runs(cells: Sequence[Cell]) -> Iterator[str]:
    numbered = enumerate(sorted(cells))
    for _, run in groupby(numbered, lambda pair: (pair[1].row, pair[1].col - pair[0])):
        first, *rest = (cell for _, cell in run)
        yield f"{first}:{rest[-1]}" if rest else str(first)


def is_note(text: str) -> bool:
    return _NOTE.fullmatch(text.lower()) is not None


def take_notes(rows: Sequence[Row]) -> tuple[Zones, list[Row]]:
    """The zones that the notes name, and the rows less the notes and the gap above them."""
    zones: dict[Side, tuple[Cell, ...]] = {}
    others: list[Row] = []
    for row in rows:
        if note := _NOTE.fullmatch(" ".join(row.filled).lower()):
            if not zones and others and not others[-1].filled:
                others.pop()
            cells = {cell for span in set(note[2].split()) for cell in _cells(span)}
            zones[_SIDES[note[1]]] = tuple(sorted(cells))
        elif row.filled or not zones:
            others.append(row)
    return zones, others


def _cells(span: str) -> Iterator[Cell]:
    corners = [Cell.parse(name) for name in span.split(":")]
    first, last = corners[0], corners[-1]
    cols = range(first.col, min(last.col, MAX_CELLS_A_SIDE) + 1)
    return map(Cell._make, product(range(first.row, last.row + 1), cols))


def with_zones(map_: Map, noted: Zones) -> Map:
    """The noted zones if they still fit the map, or else the usual ones."""
    try:
        if noted:
            return replace(map_, zones=noted)
    except ValueError:
        pass
    choices = [
        replace(map_, zones=_facing(map_, flank, sideways=sideways))
        for sideways in (False, True)
        for flank in (_FLANK, 0)
    ]
    return next((one for one in choices if not lack_of_room(one, Rulebook())), choices[1])


def _facing(map_: Map, flank: int, *, sideways: bool) -> Zones:
    """The defender's at the top or on the right, and the initiator's opposite."""
    lines = [[Cell(row, col) for col in range(len(map_.rows[0]))] for row in range(len(map_.rows))]
    if sideways:
        lines = [list(column) for column in zip(*lines, strict=True)][::-1]
    lines = [line[flank : len(line) - flank] for line in lines]
    half = len(lines) // 2
    # The armies should not begin within a blow of each other.
    depth = _DEPTH if half > _DEPTH else 1
    return {
        Side.INITIATOR: _zone(map_, lines[::-1][:half], depth),
        Side.DEFENDER: _zone(map_, lines[:half], depth),
    }


def _zone(map_: Map, lines: Sequence[Sequence[Cell]], depth: int) -> tuple[Cell, ...]:
    """Open ground from the edge inwards, until it is deep enough and holds an army."""
    cells: list[Cell] = []
    for count, line in enumerate(lines, start=1):
        cells += (at for at in line if map_[at] not in _BARRED_TO_SOME and at not in map_.points)
        if count >= depth and len(cells) >= REGIMENTS:
            break
    return tuple(sorted(cells))
