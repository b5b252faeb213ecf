"""Reads and writes the dataclasses that describe every message and file.

A shape is written once, as a dataclass; its marshmallow fields are derived from the annotations.
A union's members are told apart by a field that is a `Literal` of one value.
Each of marshmallow's messages is replaced by a `FaultError`, which has a code.
"""

import dataclasses
import json
import operator
from collections.abc import Callable, Iterable, Iterator, Mapping
from enum import Enum
from functools import cache, partial, reduce
from itertools import islice
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

from marshmallow import ValidationError, fields, missing

from server.rules import faults
from server.rules.cells import Cell
from server.rules.faults import FaultError
from server.rules.limits import Between, Id, Length

# JavaScript and SQLite both hold any whole number up to this.
_SAFE_INTEGER = 2**53 - 1
_LONGEST_PLACE = 200
# Of a page, in a welcome's copy.
_DEPTH_OF_PIECES = 3
_PIECES_A_PART = 200
_PLAIN = frozenset({str, int, float, bool, NoneType})
_ENCODER = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), check_circular=False)

_NULL = FaultError("", "Field may not be null", "null")
_UNKNOWN = FaultError("", "Unknown field", "unknown_field")
_NOT_CELL = FaultError("", "Must be a cell such as 'a1'", "cell")
_NOT_FLAG = FaultError("", "Must be true or false", "flag")
_NOT_INTEGER = FaultError("", "Not a valid integer", "integer")
_NOT_LIST = FaultError("", "Not a valid list", "list")
_NOT_MAPPING = FaultError("", "Not a valid mapping type", "object")
_NOT_NUMBER = FaultError("", "Not a valid number", "number")
_NOT_OBJECT = FaultError("", "Must be an object", "object")
_NOT_TEXT = FaultError("", "Not a valid string", "text")


class ShapeError(ValueError):
    """Input that does not have the shape asked for.

    Where a dataclass refuses its own fields, `place` is the dataclass and `fault.place` the field.
    """

    def __init__(self, place: str, fault: FaultError) -> None:
        super().__init__(f"{place}: {fault}" if place else str(fault))
        self.place = place
        self.problem = str(fault)
        self.fault = fault.within(place)


def load(shape: Any, data: object) -> Any:
    """Builds `shape`, a dataclass or a union of them, from JSON data, or raises `ShapeError`."""
    try:
        return _field(shape).deserialize(data)
    except ValidationError as error:
        raise _first_fault(error.messages) from None


class Dumped(dict[str, Any]):
    """An object that is JSON data all through, so that `dump` need not walk it again."""

    characters = 0
    """The length of its JSON, if that is known."""


def dump(value: object) -> Any:
    """JSON data for a value. Fields that are None are left out."""
    kind: type = type(value)
    return value if kind in _PLAIN else _dumper(kind)(value)


def members(value: object) -> dict[str, object]:
    """A dataclass's fields that are not None. `vars` would leave it holding a dict for good."""
    shape: type = type(value)
    return {name: item for name in names(shape) if (item := getattr(value, name)) is not None}


def to_json(value: object) -> str:
    return _ENCODER.encode(dump(value))


def to_long_json(value: object) -> Iterator[str]:
    """The same text in parts, since no other thread runs while one is being encoded or copied."""
    pieces = _pieces(dump(value), _DEPTH_OF_PIECES)
    while part := "".join(islice(pieces, _PIECES_A_PART)):
        yield part


def _pieces(data: object, depth: int) -> Iterator[str]:
    if depth and data and isinstance(data, list):
        for index, item in enumerate(data):
            yield "," if index else "["
            yield from _pieces(item, depth - 1)
        yield "]"
    elif depth and data and isinstance(data, dict):
        for index, key in enumerate(data):
            yield f"{',' if index else '{'}{_ENCODER.encode(key)}:"
            yield from _pieces(data[key], depth - 1)
        yield "}"
    else:
        yield _ENCODER.encode(data)


def from_json(shape: Any, text: str | bytes) -> Any:
    try:
        data = json.loads(text)
    except (ValueError, RecursionError):
        raise ShapeError("", FaultError("", "Not JSON", "other")) from None
    return load(shape, data)


@cache
def _dumper(kind: type) -> Callable[[Any], object]:
    if issubclass(kind, Cell | Enum):
        return str
    if issubclass(kind, Dumped | str | int | float):
        return lambda value: value
    # These run for every value of every message, so a plain one is spared the call to `dump`.
    if issubclass(kind, tuple | list):
        return lambda value: [item if type(item) in _PLAIN else dump(item) for item in value]
    if issubclass(kind, Mapping):
        return lambda value: {str(key): dump(item) for key, item in value.items()}
    return _dataclass_dumper(kind)


def _dataclass_dumper(shape: type) -> Callable[[Any], object]:
    declared = names(shape)
    return lambda value: {
        name: item if type(item) in _PLAIN else dump(item)
        for name in declared
        if (item := getattr(value, name)) is not None
    }


@cache
def names(shape: type) -> list[str]:
    """Of a dataclass's fields."""
    return [field.name for field in dataclasses.fields(shape)]


def _first_fault(messages: Any, place: str = "") -> ShapeError:
    if isinstance(messages, list):
        # The place can quote an unknown key, so it is input too.
        return ShapeError(_storable(place.lstrip(".")[:_LONGEST_PLACE]), messages[0])
    key, inner = next(iter(messages.items()))
    if isinstance(key, int):
        return _first_fault(inner, f"{place}[{key}]")
    return _first_fault(inner, place if key in ("key", "value") else f"{place}.{key}")


def _storable(text: str) -> str:
    """JSON can spell half a character, which no encoding can then store."""
    return text.encode(errors="replace").decode()


def _read(field: fields.Field[Any], value: object) -> Any:
    """`field.deserialize`, without the hooks that no shape has. They took a third of a replay."""
    if value is None or value is missing:
        return field.deserialize(value)
    read = field._deserialize(value, None, None)
    for validate in field.validators:
        validate(read)
    return read


class _Text(fields.String):
    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> str:
        return _storable(super()._deserialize(value, *args, **kwargs))


class _Id(fields.String):
    """Unlike a text it is never mended, since its sender would not know it again."""

    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> str:
        text = super()._deserialize(value, *args, **kwargs)
        if text != _storable(text):
            raise self.make_error("invalid")
        return text


class _Choice(fields.Enum[Any]):
    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> Any:
        # An `Enum` quotes what it refuses, which overflows the stack on deeply nested arrays.
        if isinstance(value, list | dict):
            raise self.make_error("unknown")
        return super()._deserialize(value, *args, **kwargs)


class _Flag(fields.Field[bool]):
    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> bool:
        if not isinstance(value, bool):
            raise self.make_error("invalid")
        return value


class _Number(fields.Float):
    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> float:
        if isinstance(value, str):
            raise self.make_error("invalid")
        return super()._deserialize(value, *args, **kwargs)


class _Cell(fields.Field[Cell]):
    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> Cell:
        if not isinstance(value, str | Cell):
            raise self.make_error("invalid")
        try:
            return Cell.parse(str(value))
        except ValueError:
            raise self.make_error("invalid") from None


class _Tuple(fields.List[Any]):
    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> Any:
        if not isinstance(value, list | tuple):
            raise self.make_error("invalid")
        # Marshmallow would go on to collect a fault for each of a million bad items.
        items: list[object] = []
        try:
            for item in value:
                items.append(_read(self.inner, item))
        except ValidationError as error:
            raise ValidationError({len(items): error.messages}) from None
        return tuple(items)


class _Mapping(fields.Dict):
    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> Any:
        if not isinstance(value, Mapping):
            raise self.make_error("invalid")
        assert self.key_field
        assert self.value_field
        items = {}
        for key, item in value.items():
            try:
                own_key = _read(self.key_field, key)
                items[own_key] = _read(self.value_field, item)
            except ValidationError as error:
                raise ValidationError({key: {"value": error.messages}}) from None
        return items


class _Dataclass(fields.Field[Any]):
    """A `Schema` would take twice as long, mostly over hooks that no shape has."""

    def __init__(self, shape: type, **options: Any) -> None:
        super().__init__(**options)
        self.shape = shape

    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> Any:
        if not isinstance(value, Mapping):
            raise ValidationError([_NOT_OBJECT])
        declared, given = _fields(self.shape), dict.fromkeys(_implied_none(self.shape))
        for name, field in declared.items():
            if name in value or field.required:
                try:
                    given[name] = _read(field, value.get(name, missing))
                except ValidationError as error:
                    raise ValidationError({name: error.messages}) from None
        for name in value:
            if name not in declared:
                raise ValidationError({name: [_UNKNOWN]})
        try:
            return self.shape(**given)
        except FaultError as fault:
            raise ValidationError([fault]) from None
        except ValueError as error:
            raise ValidationError([FaultError("", str(error), "other")]) from None


class _Tagged(fields.Field[Any]):
    def __init__(self, members: tuple[type, ...], **options: Any) -> None:
        super().__init__(**options)
        self.key = _tag(members[0])[0]
        self.members = {_tag(member)[1]: _Dataclass(member) for member in members}

    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> Any:
        if not isinstance(value, Mapping):
            raise ValidationError([_NOT_OBJECT])
        tag = value.get(self.key)
        if not isinstance(tag, str) or tag not in self.members:
            raise ValidationError({self.key: [_not_among(self.members)]})
        return self.members[tag]._deserialize(value)


@cache
def _hints(shape: type) -> dict[str, Any]:
    hints = get_type_hints(shape, include_extras=True)
    return {field.name: hints[field.name] for field in dataclasses.fields(shape)}


def _tag(shape: type) -> tuple[str, str]:
    return next(
        (name, get_args(hint)[0])
        for name, hint in _hints(shape).items()
        if get_origin(hint) is Literal and len(get_args(hint)) == 1
    )


def _has_default(field: dataclasses.Field[Any]) -> bool:
    return (field.default, field.default_factory) != (dataclasses.MISSING, dataclasses.MISSING)


@cache
def _implied_none(shape: type) -> list[str]:
    """The fields with no default that `dump` may have left out."""
    return [
        field.name
        for field in dataclasses.fields(shape)
        if not _has_default(field) and NoneType in get_args(_hints(shape)[field.name])
    ]


@cache
def _fields(shape: type) -> dict[str, fields.Field[Any]]:
    return {
        field.name: _build(
            _hints(shape)[field.name],
            required=not _has_default(field) and field.name not in _implied_none(shape),
        )
        for field in dataclasses.fields(shape)
    }


@cache
def _field(shape: Any) -> fields.Field[Any]:
    return _build(shape)


def _build(hint: Any, **options: Any) -> fields.Field[Any]:
    origin, args = get_origin(hint), get_args(hint)
    if origin is Annotated:
        options["validate"] = partial(_require_within, args[1])
        return _Id(**_refusing(_NOT_TEXT), **options) if hint == Id else _build(args[0], **options)
    if origin in (Union, UnionType) and NoneType in args:
        rest = reduce(operator.or_, (arg for arg in args if arg is not NoneType))
        return _build(rest, allow_none=True, **options)
    if origin in (Union, UnionType):
        return _Tagged(args, **_refusing(_NOT_OBJECT), **options)
    if origin is Literal:
        among = partial(_require_among, args)
        return fields.String(validate=among, **_refusing(_NOT_TEXT), **options)
    if origin is tuple:
        return _Tuple(_build(args[0]), **_refusing(_NOT_LIST), **options)
    if origin is Mapping:
        return _Mapping(_build(args[0]), _build(args[1]), **_refusing(_NOT_MAPPING), **options)
    return _build_plain(hint, **options)


def _build_plain(hint: Any, **options: Any) -> fields.Field[Any]:
    if hint is object:
        options["allow_none"] = True
        return fields.Raw(**_refusing(_NOT_OBJECT), **options)
    if hint is int:
        safe = Between(-_SAFE_INTEGER, _SAFE_INTEGER)
        options.setdefault("validate", partial(_require_within, safe))
        return fields.Integer(strict=True, **_refusing(_NOT_INTEGER), **options)
    if dataclasses.is_dataclass(hint) and isinstance(hint, type):
        return _Dataclass(hint, **_refusing(_NOT_OBJECT), **options)
    if issubclass(hint, Enum):
        unknown = _not_among(member.value for member in hint)
        return _Choice(hint, by_value=True, **_refusing(unknown), **options)
    plain: dict[type, tuple[type[fields.Field[Any]], FaultError]] = {
        str: (_Text, _NOT_TEXT),
        bool: (_Flag, _NOT_FLAG),
        float: (_Number, _NOT_NUMBER),
        Cell: (_Cell, _NOT_CELL),
    }
    field, invalid = plain[hint]
    return field(**_refusing(invalid), **options)


def _refusing(invalid: FaultError) -> dict[str, Any]:
    """The option that gives a field its faults, under all of marshmallow's names for them."""
    kinds = ("invalid", "invalid_utf8", "special", "too_large", "unknown")
    messages = {name: [invalid] for name in kinds}
    return {"error_messages": messages | {"required": [faults.missing()], "null": [_NULL]}}


def _not_among(choices: Iterable[object]) -> FaultError:
    listed = ", ".join(map(str, choices))
    return FaultError("", f"Must be one of: {listed}", "choice", choices=listed)


def _require_among(choices: tuple[str, ...], value: str) -> None:
    if value not in choices:
        raise ValidationError([_not_among(choices)])


def _require_within(limit: Between | Length, value: Any) -> None:
    low, high = limit.low, limit.high
    if isinstance(limit, Between):
        if not low <= value <= high:
            raise ValidationError([faults.out_of_range(low, high)])
    elif not low <= len(value) <= high:
        problem = f"Length must be between {low} and {high}"
        code = "characters" if isinstance(value, str) else "entries"
        raise ValidationError([FaultError("", problem, code, low=low, high=high)])
