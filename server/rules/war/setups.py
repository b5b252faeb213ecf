"""Reads a war's setup as `Changes`, and applies `Changes` to it (W10)."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Any

from server.rules.battle.terms import Kind
from server.rules.war.changes import Changes
from server.rules.war.events import Founded
from server.rules.war.terms import Party


def as_changes(setup: Founded) -> Changes:
    """Every field that can be changed, with its present value."""
    seats = (seat for seats in setup.seats.values() for seat in seats)
    return Changes(
        name=setup.name,
        names=setup.names,
        colours=setup.colours,
        realms={party: setup.realms.get(party, "") for party in Party},
        generals={seat: setup.generals.get(seat, "") for seat in seats},
        kinds={kind: setup.kinds.get(kind, "") for kind in Kind},
        places={id_: front.name for id_, front in setup.fronts.items()},
        maps={id_: front.map for id_, front in setup.fronts.items()},
        settings=setup.rulebook.settings,
        troops=setup.rulebook.troops,
        notice_minutes=setup.notice_minutes,
        gap_minutes=setup.gap_minutes,
        closures=setup.closures,
        reveal=setup.reveal,
        losses_carry_over=setup.losses_carry_over,
        recovery_percent=setup.recovery_percent,
        commanders_sit_out=setup.commanders_sit_out,
    )


def changed(setup: Founded, changes: Changes) -> Founded:
    fields: dict[str, Any] = dict(vars(as_changes(setup)))
    for name, value in _given(changes).items():
        fields[name] = {**fields[name], **value} if isinstance(value, Mapping) else value
    for name in ("realms", "generals", "kinds"):
        fields[name] = {key: text for key, text in fields[name].items() if text}
    places, maps = fields.pop("places"), fields.pop("maps")
    fronts = {
        id_: replace(front, name=places[id_], map=maps[id_]) for id_, front in setup.fronts.items()
    }
    rulebook = replace(setup.rulebook, settings=fields.pop("settings"), troops=fields.pop("troops"))
    return replace(setup, fronts=fronts, rulebook=rulebook, **fields)


def by_path(changes: Changes) -> dict[str, object]:
    """Each value that is given, under a path such as `gap_minutes` or `names.red`."""
    paths: dict[str, object] = {}
    for name, value in _given(changes).items():
        if isinstance(value, Mapping):
            paths |= {f"{name}.{key}": item for key, item in value.items()}
        else:
            paths[name] = value
    return paths


def only(changes: Changes, paths: Collection[str]) -> Changes:
    kept: dict[str, Any] = {}
    for name, value in _given(changes).items():
        if isinstance(value, Mapping):
            kept[name] = {
                key: one for key, one in value.items() if f"{name}.{key}" in paths
            } or None
        elif name in paths:
            kept[name] = value
    return Changes(**kept)


def _given(changes: Changes) -> dict[str, Any]:
    return {name: value for name, value in vars(changes).items() if value is not None}
