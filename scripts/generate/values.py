"""Writes the tables that the browser needs with no link, and what its forms may offer."""

import dataclasses
import json
from collections.abc import Iterator, Mapping
from typing import Any

from scripts.generate.typedefs import Writer
from scripts.generate.wire import Wire, bounded, choices, fields
from server import shapes
from server.house_rules import ORIGINAL
from server.rules.battle.rulebook import SPELLS, Settings, SpellRule, Troop
from server.rules.battle.terms import Kind, Spell
from server.rules.limits import Between
from server.systems.war import CalendarLimits, WarOptions


@dataclasses.dataclass(frozen=True)
class _Tables:
    settings: Settings
    troops: Mapping[Kind, Troop]


# By folder and name: a type, and the value. The battle's are on a player's first screen.
_TABLES: dict[str, dict[str, tuple[Any, object]]] = {
    "battle": {
        "ORIGINAL": (_Tables, _Tables(ORIGINAL.settings, ORIGINAL.troops)),
        "SPELL_TABLE": (Mapping[Spell, SpellRule], SPELLS),
    },
}
# A system's `Settings` has a form without being listed here.
_OTHER_FORMS: dict[str, dict[str, type]] = {
    "battle": {"TROOP_FIELDS": Troop},
    "war": {"CALENDAR_FIELDS": CalendarLimits, "OPTION_FIELDS": WarOptions},
}


def modules(wire: Wire, folder: str) -> Iterator[tuple[str, str]]:
    """The forms have a module of their own, which a player's first screen does not load."""
    if tables := _TABLES.get(folder):
        writer = Writer(wire, folder, imports_own=True)
        constants = [
            _constant(name, writer.spelled(hint), value) for name, (hint, value) in tables.items()
        ]
        yield "generated.js", writer.import_lines() + "".join(constants)
    settings = wire.shapes(folder).get("Settings")
    if forms := ({"SETTING_FIELDS": settings} if settings else {}) | _OTHER_FORMS.get(folder, {}):
        constants = [
            _constant(name, "Record<string, Field>", form(shape)) for name, shape in forms.items()
        ]
        imported = '/** @import { Field } from "../shared/settings/fields.js" */\n'
        yield "generated-fields.js", imported + "".join(constants)


def form(shape: type) -> dict[str, dict[str, object]]:
    """Its numbers, choices and flags, each with its metadata."""
    metadata = {field.name: field.metadata for field in dataclasses.fields(shape)}
    offered = {}
    for field in fields(shape):
        hint, limit = bounded(field.hint)
        allowed: dict[str, object]
        if hint is int and isinstance(limit, Between):
            allowed = {"min": limit.low, "max": limit.high}
        elif hint is bool or choices(hint):
            allowed = {"choices": choices(hint) or [True, False]}
        elif shape.__name__ == "Settings":
            raise ValueError(f"{field.name} must be a whole number with bounds, a choice or a flag")
        else:
            continue
        default = {"default": field.default} if field.has_default else {}
        offered[field.name] = {**allowed, **default, **metadata[field.name]}
    return offered


def _constant(name: str, type_: str, value: object) -> str:
    return (
        f"\n/** @type {{{type_}}} */\n// biome-ignore format: a row to a line\n"
        f"export const {name} = {_literal(shapes.dump(value))};\n"
    )


def _literal(value: Any, indent: str = "") -> str:
    if not isinstance(value, dict):
        return json.dumps(value)
    entries = [f"{key}: {_literal(item, indent + '  ')}" for key, item in value.items()]
    if not any(isinstance(item, dict) for item in value.values()):
        return f"{{ {', '.join(entries)} }}"
    return "{\n" + "".join(f"{indent}  {entry},\n" for entry in entries) + f"{indent}}}"
