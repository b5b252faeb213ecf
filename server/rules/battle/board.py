"""A position together with the map and the rulebook that orders are judged by."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from server.rules.battle.effects import Effect, apply
from server.rules.battle.maps import Map
from server.rules.battle.position import Piece, Position
from server.rules.battle.rulebook import Ground, Rulebook, Settings, Troop
from server.rules.battle.terms import Kind
from server.rules.cells import Cell


@dataclass(frozen=True)
class Board:
    rulebook: Rulebook
    map: Map
    position: Position

    @property
    def settings(self) -> Settings:
        return self.rulebook.settings

    def troop(self, piece: Piece) -> Troop:
        return self.rulebook.troops[piece.kind]

    def ground(self, cell: Cell) -> Ground:
        return self.rulebook.ground[self.map[cell]]

    def bars(self, kind: Kind, cell: Cell) -> bool:
        return self.map[cell] in self.rulebook.troops[kind].barred

    def after(self, effects: Iterable[Effect]) -> "Board":
        return replace(self, position=apply(self.position, effects))
