"""Adds bytecode to the archives that Python runs from. Compiling is most of a start without it.

The server cannot do this, since its Python may be another version than Pyodide's.
"""

import marshal
import sys
from importlib.util import MAGIC_NUMBER
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile, ZipInfo

# PEP 552: never compared with the source, so its hash is left blank.
_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def compiled(archive: str) -> bytes:
    """A copy of the archive, with bytecode for each module that has been imported from it."""
    origins = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
    buffer = BytesIO(Path(archive).read_bytes())
    with ZipFile(buffer, "a") as files:
        for name in files.namelist():
            if name.endswith(".py") and (origin := f"{archive}/{name}") in origins:
                code = compile(files.read(name), origin, "exec", dont_inherit=True)
                files.writestr(ZipInfo(f"{name}c"), _HEADER + marshal.dumps(code))
    return buffer.getvalue()
