"""A light copy of the position, and what a plan would make of it."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from server.computer import blows, grid
from server.computer.grid import Area, Spot
from server.computer.units import Unit, units_of
from server.rules.battle.board import Board
from server.rules.battle.effects import Effect, Enchanted, Moved, Smoked
from server.rules.battle.orders import Cast, Melee, Move, Order, Shoot
from server.rules.battle.rulebook import Settings
from server.rules.battle.terms import Spell, side_of


class Go(NamedTuple):
    to: Spot


class Hit(NamedTuple):
    target: str


class Bewitch(NamedTuple):
    order: Cast
    effects: tuple[Effect, ...]
    """As `magic.cast` computes them."""


Action = Go | Hit | Bewitch | None
"""With None, a regiment stays and defends."""
Draft = Mapping[str, Action]


@dataclass
class Scene:
    settings: Settings
    turn: int
    own: dict[str, Unit]
    enemy: dict[str, Unit]
    smoke: Area
    done: list[tuple[Unit, Action]] = field(default_factory=list)
    """The actions that led here, in the sequence in which they must run."""

    @classmethod
    def of(cls, board: Board) -> "Scene":
        """For the side whose half-turn it is."""
        turn = board.position.half_turn
        own, enemy = (
            {unit.id: unit for unit in units_of(board, side)}
            for side in (side_of(turn), side_of(turn).enemy)
        )
        smoke = grid.area_of(map(grid.spot_of, board.position.smoke))
        return cls(board.settings, turn, own, enemy, smoke)

    @property
    def closed(self) -> Area:
        closed = self.smoke
        for unit in self.enemy.values():
            closed |= 1 << unit.at
        return closed

    def after(self, draft: Draft) -> "Scene":
        """An action that the others leave no room for is dropped.

        Blindness comes before the blows that it lets through, smoke after those that it would put
        out of reach, and moves last, when cells have been cleared.
        """
        scene = Scene(self.settings, self.turn, dict(self.own), dict(self.enemy), self.smoke)
        spells = [(id_, one) for id_, one in draft.items() if isinstance(one, Bewitch)]
        scene._cast(one for one in spells if one[1].order.spell is not Spell.SMOKE)
        scene._attack((id_, one) for id_, one in draft.items() if isinstance(one, Hit))
        scene._cast(one for one in spells if one[1].order.spell is Spell.SMOKE)
        scene._move({id_: one for id_, one in draft.items() if isinstance(one, Go)})
        return scene

    def orders(self, before: "Scene") -> list[Order]:
        orders: list[Order] = []
        for unit, action in self.done:
            match action:
                case Go(to):
                    orders.append(Move(unit.id, grid.cell_of(to)))
                case Hit(target):
                    attack = Shoot if blows.shoots(unit, before.enemy[target]) else Melee
                    orders.append(attack(unit.id, target))
                case Bewitch(order):
                    orders.append(order)
        return orders

    def _act(self, unit: Unit, action: Action) -> None:
        self.done.append((unit, action))
        if isinstance(action, Go):
            self.own[unit.id] = unit._replace(at=action.to, defending=False)
        elif self.settings.defence != "always":
            self.own[unit.id] = unit._replace(defending=False)

    def _cast(self, spells: Iterable[tuple[str, Bewitch]]) -> None:
        for id_, spell in spells:
            self._act(self.own[id_], spell)
            for effect in spell.effects:
                match effect:
                    case Enchanted(piece, Spell.BLINDNESS, until):
                        self.enemy[piece] = self.enemy[piece]._replace(blind_until=until)
                    case Enchanted(piece, Spell.PROTECTION, until):
                        self.own[piece] = self.own[piece]._replace(protected_until=until)
                    case Smoked(cell):
                        self.smoke |= 1 << grid.spot_of(cell)
                    case Moved(piece, to=to) if piece in self.enemy:
                        self.enemy[piece] = self.enemy[piece]._replace(at=grid.spot_of(to))

    def _attack(self, hits: Iterable[tuple[str, Hit]]) -> None:
        gangs: dict[Hit, list[Unit]] = defaultdict(list)
        for id_, hit in hits:
            gangs[hit].append(self.own[id_])
        for hit, gang in gangs.items():
            target = self.enemy[hit.target]
            blind = target.blind_until >= self.turn
            men, count = blows.strike(self.settings, gang, target, blind=blind)
            for unit in gang[:count]:
                self._act(unit, hit)
            if men:
                self.enemy[target.id] = target._replace(men=men)
            else:
                del self.enemy[target.id]

    def _move(self, moves: dict[str, Go]) -> None:
        """One that wants a friend's cell waits for the friend to leave it."""
        closed = self.closed
        taken = {unit.at for unit in self.own.values()}
        while id_ := next((id_ for id_, go in moves.items() if go.to not in taken), None):
            unit, go = self.own[id_], moves.pop(id_)
            if unit.arm.reach(unit.at, closed) >> go.to & 1:
                taken ^= {unit.at, go.to}
                self._act(unit, go)
