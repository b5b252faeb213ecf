"""`macromap repair`: rebuilds a damaged database, and mends its wars from the backups."""

import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from server import backups, folder
from server.errors import CommandError
from server.store import salvage
from server.sync import credentials
from server.sync.storage import StorageError


@dataclass(frozen=True)
class Report:
    lines: list[str]
    is_sound: bool


def repair(data: Path, other_places: Sequence[Path]) -> Report:
    """Raises `CommandError`."""
    for place in other_places or [data]:
        if not place.is_dir():
            raise CommandError(f"There is no folder {place}.")
    lines = []
    with folder.locked(data):
        try:
            with folder.open_storage(data) as storage:
                storage.require_intact()
        except folder.DamagedError:
            lines.append(
                "Rebuilt the database from all that could be read. Look over your maps and rules,"
                f" which backups do not hold. The damaged file is in {_rebuild(data)}."
            )
    with folder.open_hub(data) as hub:
        storage = folder.storage_of(hub)
        if lines and storage.fact("master_code") is None:
            credentials.master_code(storage)
            lines.append("The master's code was lost. The server prints a new one.")
        names = backups.recover(hub, [data / backups.OWN_FOLDER, *other_places])
        lines += [f"Recovered the war {name!r} from a backup." for name in names]
        lines += [folder.damage_of(storage, war) for war in storage.damaged]
        is_sound = not storage.damaged
    if not lines:
        return Report(["Nothing is damaged."], is_sound)
    advice = "Start the server, and open each war on the tablet, which supplies what is newer."
    return Report([*lines, advice], is_sound)


def _rebuild(data: Path) -> Path:
    """Returns the folder that has the damaged file."""
    database = data / folder.DATABASE
    try:
        with tempfile.TemporaryDirectory(dir=data) as scratch:
            new = Path(scratch) / folder.DATABASE
            salvage(database, new)
            kept = Path(tempfile.mkdtemp(prefix=time.strftime("damaged-%Y-%m-%d-"), dir=data))
            for file in sorted(data.glob(f"{folder.DATABASE}*"), reverse=True):
                file.rename(kept / file.name)
            new.rename(database)
    except (OSError, StorageError) as error:
        raise CommandError(f"Cannot write a new database in {data}: {error}.") from None
    return kept
