"""What a series of battles shows. As JSON, it is the output of `macromap balance --json`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import NormalDist

from server.balance.trial import Outcome, Trial
from server.computer.units import KINDS
from server.rules.battle.terms import Kind, Side

CONFIDENCE = 0.95
MOST_WINS = 0.65
"""A side's share of the decided battles, beyond which a map favours it."""
MOST_UNDECIDED = 0.5

_Z = NormalDist().inv_cdf((1 + CONFIDENCE) / 2)


@dataclass(frozen=True)
class Flaw:
    of: str
    """The side that wins too often, or `undecided`."""
    certain: bool
    """The whole interval is beyond the limit."""


@dataclass(frozen=True)
class Score:
    games: int
    initiator: int
    defender: int
    undecided: int
    by_points: int
    """Of the battles won. The others were won by destruction."""
    intervals: Mapping[str, tuple[float, ...]]
    """For each count's share of all battles, and for `initiator_of_decided`."""
    flaws: tuple[Flaw, ...]


@dataclass(frozen=True)
class Career:
    """Totals over all the regiments of one kind that took the field."""

    regiments: int
    won: int
    lost: int
    survived: int
    men_killed: int
    men_lost: int


@dataclass(frozen=True)
class Report(Score):
    seed: int
    maps: Mapping[str, Score]
    troops: Mapping[Kind, Career]


def report(trial: Trial, outcomes: Sequence[Outcome]) -> Report:
    return Report(
        **vars(_score(outcomes)),
        seed=trial.seed,
        maps={name: _score([one for one in outcomes if one.map == name]) for name in trial.maps},
        troops={kind: _career(trial, kind, outcomes) for kind in KINDS},
    )


def wilson(count: int, total: int) -> tuple[float, float]:
    """Wilson's score interval for a share. It stays sound for few battles, and near 0 and 1."""
    if not total:
        return 0.0, 1.0
    middle = count + _Z**2 / 2
    margin = _Z * sqrt(count * (total - count) / total + _Z**2 / 4)
    low, high = ((middle + sign * margin) / (total + _Z**2) for sign in (-1, 1))
    return round(max(0.0, low), 4), round(high, 4)


def _score(outcomes: Sequence[Outcome]) -> Score:
    games, winners = len(outcomes), [outcome.result.winner for outcome in outcomes]
    initiator, defender, undecided = map(winners.count, (*Side, None))
    decided = initiator + defender
    limits = [
        ("initiator", initiator, decided, MOST_WINS),
        ("defender", defender, decided, MOST_WINS),
        ("undecided", undecided, games, MOST_UNDECIDED),
    ]
    return Score(
        games,
        initiator,
        defender,
        undecided,
        by_points=sum(outcome.result.by == "points" for outcome in outcomes),
        intervals={name: wilson(count, games) for name, count, _, _ in limits}
        | {"initiator_of_decided": wilson(initiator, decided)},
        flaws=tuple(
            Flaw(name, certain=wilson(count, total)[0] > most)
            for name, count, total, most in limits
            if total and count / total > most
        ),
    )


def _career(trial: Trial, kind: Kind, outcomes: Sequence[Outcome]) -> Career:
    fielded = [(piece, one) for one in outcomes for piece in one.regiments if piece.kind is kind]
    return Career(
        regiments=len(fielded),
        won=sum(outcome.result.winner is piece.side for piece, outcome in fielded),
        lost=sum(outcome.result.winner is piece.side.enemy for piece, outcome in fielded),
        survived=sum(piece.men > 0 for piece, _ in fielded),
        men_killed=sum(outcome.kills[piece.id] for piece, outcome in fielded),
        men_lost=sum(trial.rulebook.troops[kind].men - piece.men for piece, _ in fielded),
    )
