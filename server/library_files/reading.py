"""Reads either file into its shape, or refuses it with the cause."""

from typing import Any

from server import json_files, shapes
from server.rules.faults import wrong_version
from server.sync.messages import RefusedError


def load(shape: type, content: bytes, format_: str, version: int, foreign: RefusedError) -> Any:
    """`foreign` is raised for any other file."""
    try:
        document = json_files.parse(content, format_)
        fields = json_files.fields_of(document, [format_], version)
    except json_files.ForeignError:
        raise foreign from None
    except json_files.EncodingError:
        raise RefusedError("file_encoding") from None
    except json_files.DamagedError as error:
        raise RefusedError("file_damaged", line=error.line, column=error.column) from None
    except json_files.NewerError:
        assert isinstance(document, dict)
        raise RefusedError("file_newer", version=document["version"], known=version) from None
    try:
        file = shapes.load(shape, fields)
    except shapes.ShapeError as error:
        raise RefusedError("file_wrong", **error.fault.params) from None
    if file.version != version:
        raise RefusedError("file_wrong", **wrong_version(version).params)
    return file
