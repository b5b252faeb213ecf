"""A series of battles of the computer against itself."""

import multiprocessing
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import partial

from server.balance import arena
from server.computer import think
from server.rules.battle.effects import Struck
from server.rules.battle.events import HalfTurnClosed
from server.rules.battle.maps import Map
from server.rules.battle.position import Piece, Result
from server.rules.battle.rulebook import Rulebook
from server.rules.battle.state import Battle
from server.rules.battle.terms import Side
from server.workers import leave_ctrl_c_to_parent

# Starting a process costs about as much as a few battles.
_LEAST_GAMES_A_PROCESS = 10


@dataclass(frozen=True)
class Trial:
    maps: Mapping[str, Map]
    """By name. The battles use them in turn."""
    rulebook: Rulebook
    games: int
    seed: int


@dataclass(frozen=True)
class Outcome:
    map: str
    result: Result
    regiments: tuple[Piece, ...]
    """As the battle left them."""
    kills: Mapping[str, int]
    """The men whom each regiment killed."""


def outcomes(trial: Trial, processes: int = 1) -> Iterator[Outcome]:
    """A battle depends on the seed and its number alone, so not on `processes`."""
    play, numbers = partial(_play, trial), range(trial.games)
    processes = min(processes, trial.games // _LEAST_GAMES_A_PROCESS)
    if processes <= 1:
        yield from map(play, numbers)
        return
    with multiprocessing.get_context("spawn").Pool(processes, leave_ctrl_c_to_parent) as pool:
        yield from pool.imap(play, numbers)


def _play(trial: Trial, number: int) -> Outcome:
    name = list(trial.maps)[number % len(trial.maps)]
    players = dict.fromkeys(Side, think)
    battle = arena.play(trial.maps[name], trial.rulebook, players, f"{trial.seed}/{number}")
    position = battle.position
    assert position.result is not None
    regiments = tuple(piece for piece in position.pieces.values() if piece.is_regiment)
    return Outcome(name, position.result, regiments, _kills(battle))


def _kills(battle: Battle) -> dict[str, int]:
    kills = dict.fromkeys(battle.position.pieces, 0)
    closes = (entry for entry in battle.log if isinstance(entry, HalfTurnClosed))
    for deed in (deed for close in closes for deed in close.deeds):
        kills[deed.order.piece] += sum(one.dead for one in deed.effects if isinstance(one, Struck))
    return kills
