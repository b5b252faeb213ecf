"""Adds bytecode to the archives that Python runs from. Compiling is most of a start without it.

The server cannot do this, since its Python may be another version than Pyodide's.
"""

import marshal
import sys
from importlib.util import MAGIC_NUMBER
from io import BytesIO
from pathlib import Path
from types import CodeType
from zipfile import ZipFile, ZipInfo
from zipimport import zipimporter

# PEP 552: never compared with the source, so its hash is left blank.
_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)

# By archive, folder in it and module.
_codes: dict[tuple[str, str, str], CodeType] = {}


class _Importer(zipimporter):
    """The standard one compiles a module for its file's name, and again to run it."""

    def get_code(self, fullname: str) -> CodeType:
        key = (self.archive, self.prefix, fullname)
        if key not in _codes:
            _codes[key] = super().get_code(fullname)
        return _codes[key]

    def get_filename(self, fullname: str) -> str:
        return self.get_code(fullname).co_filename


def compile_only_once() -> None:
    """For each module that is imported from an archive after this."""
    sys.path_hooks.insert(0, _Importer)
    sys.path_importer_cache.clear()


def compiled(archive: str) -> bytes:
    """A copy of the archive, with bytecode for each module that has been imported from it."""
    origins = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
    known = {code.co_filename: code for code in _codes.values()}
    buffer = BytesIO(Path(archive).read_bytes())
    with ZipFile(buffer, "a") as files:
        for name in files.namelist():
            if name.endswith(".py") and (origin := f"{archive}/{name}") in origins:
                code = known.get(origin) or compile(
                    files.read(name), origin, "exec", dont_inherit=True
                )
                files.writestr(ZipInfo(f"{name}c"), _HEADER + marshal.dumps(code))
    return buffer.getvalue()
