"""A program written against a release's Python names keeps working."""

import inspect
from dataclasses import fields, is_dataclass
from pkgutil import resolve_name

import pytest

from server import record_file
from server.rules.battle import BATTLE
from server.rules.battle import audit as battle
from server.rules.dice import SeededDice
from server.rules.realm import audit as realm
from tests.project.releases import FORMATS


def released():
    """Each name in full, with its parameters, or None if it cannot be called."""
    for file in FORMATS.glob("python-*.txt"):
        for line in file.read_text("utf-8").splitlines():
            if line.startswith("server"):
                module = line
            elif line.startswith(" "):
                first, *members = line.split()
                owner = first.partition("(")[0]
                for entry in (first, *(f"{owner}.{member}" for member in members)):
                    name, bracket, inside = entry.rstrip(")").partition("(")
                    parameters = inside.split(",") if inside else []
                    yield f"{module}:{name}", parameters if bracket else None


def check_calls(function, parameters):
    """Raises unless the released calls bind as they did: by place, by name, and with defaults."""
    signature = inspect.signature(function)
    star = next((n for n, one in enumerate(parameters) if one[0] == "*"), len(parameters))
    names = [one.rstrip("=") for one in parameters if one[0] != "*"]
    bound = signature.bind(*names[:star], **{name: name for name in names[star:]})
    assert bound.arguments == {name: name for name in names}
    signature.bind(**{name: name for name in names if name in parameters})
    if is_dataclass(function):
        assert set(names) <= {one.name for one in fields(function)}


def test_every_released_name_imports_and_takes_its_released_parameters():
    names, broken = list(released()), {}
    for name, parameters in names:
        try:
            found = resolve_name(name)
            if parameters is not None:
                check_calls(found, parameters)
        except (AssertionError, AttributeError, ImportError, TypeError) as error:
            broken[name] = str(error)
    assert ("server.app:create_app", ["hub", "build", "site"]) in names
    assert broken == {}


def record_of(game):
    record = record_file.read((FORMATS / "0.1" / f"{game}.record.json").read_bytes())
    return list(record.events), SeededDice(record.seed)


def test_a_battles_audit_answers_in_its_released_classes():
    events, dice = record_of("battle")
    found = battle.audit(events=events, dice=dice, begin=BATTLE.begin)
    rulings = [battle.Trusted(*at, "ruling") for at in ((9, 1), (10, 1), (11, 1), (15, 2))]
    assert found == battle.Audit(found.battle, half_turns=1, rolls=10, trusted=rulings)
    assert found.battle.position.result

    with pytest.raises(battle.FaultError) as raised:
        battle.audit(events, SeededDice("another"), BATTLE.begin)
    fault = raised.value
    assert (fault.index, fault.half_turn, fault.recorded) == (7, 0, events[7])
    assert fault.expected.pieces != fault.recorded.pieces


def test_a_realms_audit_answers_in_its_released_classes():
    events, dice = record_of("realm")
    found = realm.audit(events=events, dice=dice)
    assert found == realm.Audit(found.realm, orders=4, rolls=8, trusted=found.trusted)
    assert found.realm.land.result
    impulse = found.trusted[1].impulse
    assert (impulse.round, impulse.faction) == (1, "west")
    assert found.trusted[:2] == [
        realm.Trusted(14, impulse, "amended"),
        realm.Trusted(16, impulse, "declared", battle=1),
    ]

    with pytest.raises(realm.FaultError) as raised:
        realm.audit(events, SeededDice("another"))
    fault = raised.value
    assert (fault.index, fault.impulse.faction, fault.recorded) == (13, "west", events[13])
    assert fault.expected.effects != fault.recorded.effects
