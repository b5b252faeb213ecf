"""Reads a map from a file as people save it, and writes one as a sheet."""

from server.map_files.choices import Choices
from server.map_files.reading import Reading, examine, read
from server.map_files.table import MAX_FILE_BYTES
from server.map_files.words import Language
from server.map_files.writing import as_csv, as_xlsx

__all__ = [
    "MAX_FILE_BYTES",
    "Choices",
    "Language",
    "Reading",
    "as_csv",
    "as_xlsx",
    "examine",
    "read",
]
