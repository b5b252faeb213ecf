"""The computer at its seats. Like a phone, it reads one seat's view and sends ordinary plans.

It needs no state of its own: the journal says which seats it plays, and which lack a plan.
"""

import logging
import secrets
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from weakref import WeakKeyDictionary

from server import shapes
from server.rules.battle import armies, stand_in
from server.rules.battle.commands import Deploy, Muster, Orders, Plan
from server.rules.battle.state import COMPUTER, Battle
from server.rules.battle.terms import DEPLOYMENT, MUSTER, Kind, Side, round_of
from server.rules.battle.view import View, view
from server.rules.dice import SeededDice
from server.sync.hub import Hub
from server.sync.messages import Envelope, RefusedError
from server.sync.storage import Device
from server.sync.table import Table

logger = logging.getLogger(__name__)

Think = Callable[[View, str, str], Sequence[Plan]]
"""Takes a view, its seat and a random seed. It may be slow, and it may raise."""


@dataclass(frozen=True)
class _Errand:
    table: Table
    side: Side
    battle: Battle

    @property
    def seat(self) -> str:
        return self.battle.senior(self.side)


class Opponent:
    def __init__(self, hub: Hub, think: Think) -> None:
        self._hub = hub
        self._think = think
        self._stuck: WeakKeyDictionary[Table, Battle] = WeakKeyDictionary()
        """Where even a plan to hold was refused. It tries again once the battle has changed."""

    def play(self) -> bool:
        """Writes one plan, if any is owed. It thinks outside the hub's turn, and never raises."""
        errand = None
        try:
            with self._hub.turn():
                errand = min(self._errands(), key=_urgency, default=None)
            if errand:
                self._run(errand)
        except RefusedError:
            return False  # The disk is full, and the plan is still owed next time.
        except Exception:
            logger.exception("The computer cannot play")
            if errand:
                self._stuck[errand.table] = errand.battle
        return errand is not None

    def _errands(self) -> Iterator[_Errand]:
        for table in self._hub.tables():
            battle = table.referee.state
            if isinstance(battle, Battle) and self._stuck.get(table) is not battle:
                yield from (_Errand(table, side, battle) for side in stand_in.awaited(battle))

    def _run(self, errand: _Errand) -> None:
        referee = errand.table.referee
        seen = view(errand.battle, errand.seat)
        try:
            # A seed that a player could work out would tell him the computer's plans.
            plans = self._think(seen, errand.seat, referee.dice.seed_for(0))
        except Exception:
            logger.exception("The computer failed to think in game %s, and holds", referee.game)
            plans = ()
        with self._hub.turn():
            if errand.table not in self._hub.tables():
                return
            self._hub.wake(errand.table)
            if not _is_owed(errand) or view(_battle_at(errand.table), errand.seat) != seen:
                return
            self._send(errand, plans)
            if _is_owed(errand):
                self._send(errand, [_holding(_battle_at(errand.table), errand.side)])
            if _is_owed(errand):
                self._stuck[errand.table] = _battle_at(errand.table)

    def _send(self, errand: _Errand, plans: Sequence[Plan]) -> None:
        referee = errand.table.referee
        # The count of receipts only grows, so it numbers the plans across a restart too (S3).
        envelopes = [
            Envelope(secrets.token_hex(10), seq, errand.battle.moment, shapes.dump(plan))
            for seq, plan in enumerate(plans, start=referee.receipt_count + 1)
        ]
        device = Device(COMPUTER, errand.table.war, errand.seat, key="")
        errand.table.tell(referee.stand_in(device, envelopes, self._hub.now_ms))


def _urgency(errand: _Errand) -> tuple[bool, int]:
    """A real battle has a clock, so it comes before any practice."""
    return errand.battle.is_practice, errand.table.used_ms


def _battle_at(table: Table) -> Battle:
    battle = table.referee.state
    assert isinstance(battle, Battle)
    return battle


def _is_owed(errand: _Errand) -> bool:
    battle = _battle_at(errand.table)
    return battle.moment == errand.battle.moment and errand.side in stand_in.awaited(battle)


def _holding(battle: Battle, side: Side) -> Plan:
    """The simplest plan that lets the battle go on."""
    if battle.half_turn == MUSTER:
        roster = battle.setup.roster(side)
        kind = next(kind for kind in (Kind.INFANTRY, *Kind) if kind not in roster.barred)
        return Muster((kind,) * len(roster.regiments))
    if battle.half_turn == DEPLOYMENT:
        pieces = armies.deploy(battle, side, SeededDice(secrets.token_hex(8)))
        return Deploy({piece.id: piece.cell for piece in pieces}, done=True)
    return Orders(round_of(battle.half_turn), (), done=True)
