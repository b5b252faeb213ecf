"""`macromap verify`: checks a game's record, and says in words what held and what did not."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest

from server import shapes
from server.errors import printable
from server.record_file import RealmRecord, Record
from server.rules.battle.audit import FaultError, Trusted, audit
from server.rules.battle.rulebook import Rulebook
from server.rules.battle.terms import DEPLOYMENT, round_of, side_of
from server.rules.dice import SeededDice
from server.rules.realm import audit as realm_audit
from server.rules.realm.land import Impulse
from server.rules.war.dragon import BATTLE_WITH_DRAGON

_TRUSTED = {
    "ruling": "the master's ruling changed the battle",
    "take_back": "the master took the battle back to here",
    "duel": "{by} decided that {piece} lost a duel",
    "fate": "{by} decided the fate of {piece}",
}
_IN_REALM = {
    "real_dice": "a fight was rolled with real dice",
    "taken_back": "the master took the realm back to here",
    "amended": "the master's ruling changed the realm",
    "declared": "the master sent an attack to the macro-map, as battle {battle}",
    "rescheduled": "the master gave battle {battle} another time",
    "called_off": "the master called battle {battle} off",
    "confirmed": "the master confirmed the losses of battle {battle}, which has its own record",
}
_DECIDERS = {"real_coin": "a real coin", "master": "the master's word"}
_LONGEST_VALUE = 120


class UnsoundError(Exception):
    """The message is one line: the first thing that does not hold."""


@dataclass(frozen=True)
class _Findings:
    outcome: str
    checked: Sequence[str]
    rolls: int
    trusted: Sequence[str]


def verify(record: Record | RealmRecord, published_hash: str | None) -> list[str]:
    """Returns what was checked, a line for each thing. Raises `UnsoundError`."""
    dice = SeededDice(record.seed)
    if dice.hash != record.hash:
        raise UnsoundError(f"the seed's hash is {dice.hash}, which is not the one in the file")
    if published_hash not in (None, dice.hash):
        raise UnsoundError(f"the seed's hash is {dice.hash}, not the published {published_hash}")
    found = _battle(record, dice) if isinstance(record, Record) else _realm(record, dice)
    return list(_account(found, dice, is_published=published_hash is not None))


def _account(found: _Findings, dice: SeededDice, *, is_published: bool) -> Iterator[str]:
    yield found.outcome
    if is_published:
        yield f"The seed matches the published hash {dice.hash}."
    else:
        yield f"The seed matches the file's own hash {dice.hash}."
        yield "Compare that with the hash shown at the start, or give that one with --hash."
    yield from found.checked
    yield f"Rolls that match the seed: {found.rolls}."
    yield f"Real dice and the master's word, taken on trust: {len(found.trusted)}."
    yield from (f"  {line}" for line in found.trusted)
    yield "The record holds."


def _battle(record: Record, dice: SeededDice) -> _Findings:
    try:
        found = audit(record.events, dice, BATTLE_WITH_DRAGON.begin)
    except FaultError as fault:
        raise UnsoundError(f"{_place(fault.index, fault.half_turn)}: {_fault(fault)}") from None
    setup, result = found.battle.setup, found.battle.position.result
    if result is None:
        raise UnsoundError("the events stop before the battle has a result")
    winner = f"the {result.winner} won" if result.winner else "nobody won"
    checked = [f"Half-turns run again, with the same outcomes: {found.half_turns}."]
    if setup.rulebook != Rulebook(setup.rulebook.settings):
        checked.insert(0, "The battle has troop or terrain tables of its own.")
    outcome = f"Battle {_quoted(setup.name)}: {winner} in round {result.round} ({result.by})."
    return _Findings(outcome, checked, found.rolls, [_trusted(one) for one in found.trusted])


def _realm(record: RealmRecord, dice: SeededDice) -> _Findings:
    try:
        found = realm_audit.audit(record.events, dice)
    except realm_audit.FaultError as fault:
        raise UnsoundError(f"{_impulse(fault.index, fault.impulse)}: {_fault(fault)}") from None
    land = found.realm.land
    if land.result is None:
        raise UnsoundError("the events stop before the master has ended the game")
    names = {faction.id: faction.name for faction in land.factions.values()}
    winners = ", ".join(_quoted(names.get(one, one)) for one in land.result.winners)
    return _Findings(
        f"Realm {_quoted(found.realm.setup.charter.name)}: {winners or 'nobody'} won.",
        [f"Orders run again, with the same outcomes: {found.orders}."],
        found.rolls,
        [
            f"{_impulse(one.index, one.impulse)}: {_IN_REALM[one.what].format(battle=one.battle)}"
            for one in found.trusted
        ],
    )


def _impulse(index: int, impulse: Impulse | None) -> str:
    if impulse is None:
        return f"events[{index}], before round 1"
    return f"events[{index}], round {impulse.round}, {_quoted(impulse.faction)}"


def _trusted(one: Trusted) -> str:
    what = _TRUSTED[one.what].format(by=_DECIDERS[one.by], piece=_quoted(one.piece))
    return f"{_place(one.index, one.half_turn)}: {what}"


def _place(index: int, half_turn: int) -> str:
    if half_turn <= DEPLOYMENT:
        return f"events[{index}], before round 1"
    return f"events[{index}], round {round_of(half_turn)}, {side_of(half_turn)}"


def _fault(fault: FaultError | realm_audit.FaultError) -> str:
    if fault.expected is None:
        return "this cannot happen at that point"
    path, recorded, expected = next(_differences(*shapes.dump([fault.recorded, fault.expected])))
    return (
        f"{path.lstrip('.')} is {_quoted(recorded)}, "
        f"but the rules and the seed give {_quoted(expected)}"
    )


def _differences(a: object, b: object, path: str = "") -> Iterator[tuple[str, object, object]]:
    if isinstance(a, dict) and isinstance(b, dict):
        for key in b | a:
            yield from _differences(a.get(key), b.get(key), f"{path}.{key}")
    elif isinstance(a, list) and isinstance(b, list):
        for index, (one, other) in enumerate(zip_longest(a, b)):
            yield from _differences(one, other, f"{path}[{index}]")
    elif a != b:
        yield path, a, b


def _quoted(value: object) -> str:
    text = printable(json.dumps(value, ensure_ascii=False))
    return text if len(text) <= _LONGEST_VALUE else f"{text[:_LONGEST_VALUE]}..."
