"""Writes a war to a file and reads one back, for `macromap export` and `macromap import`."""

from collections.abc import Sequence
from pathlib import Path

from server import folder, record_file, shapes
from server.errors import CommandError, printable
from server.sync import queued, restoring, war_file
from server.sync.hub import Hub
from server.sync.messages import Refused, RefusedError
from server.sync.storage import War

_CAUSES = {
    "file_unknown": "not a Macromap war file",
    "file_no_heading": "cut off in its first line",
    "file_cut_off": "cut off: it has {found} of its {expected} pages",
    "file_altered": "altered or damaged at line {line}",
    "file_newer": "written by a newer Macromap, in format {version}; this one reads {known}",
    "file_unplayable": "holds what this Macromap cannot play; a newer one may ({problem})",
    "too_large": "larger than {bytes} bytes",
    "histories_differ": (
        "the war {name!r} has gone on differently here; export it first, then add --replace"
    ),
    "storage_failed": "the database could not be written",
}


def export(data: Path, wanted: str | None, file: Path) -> str:
    if not (data / folder.DATABASE).is_file():
        raise CommandError(f"There is no Macromap database in {data}. Name its folder with --data.")
    if file.resolve() == (data / folder.DATABASE).resolve():
        raise CommandError(f"{file} is the server's own database. Name another file.")
    with folder.open_storage(data) as storage:
        war = _choose(storage.wars(), wanted)
        pages = storage.pages(war.id)
    try:
        folder.write_privately(file, war_file.write(pages))
    except OSError as error:
        raise CommandError(f"Cannot write {file}: {error.strerror}.") from None
    return f"Saved the war {war.name!r} to {file}. It holds every side's secrets and join codes."


def import_(data: Path, file: Path, *, replace: bool) -> str:
    try:
        with file.open("rb") as stream:
            content = stream.read(war_file.MAX_BYTES + 1)
    except OSError as error:
        raise CommandError(f"{file}: {error.strerror}") from None
    try:
        found = war_file.contents(content)
        with folder.open_hub(data) as hub:
            done = restoring.restore(hub, found.pages, replace=replace)
            if found.queue:
                return _run_queue(hub, done, found.queue)
    except RefusedError as error:
        raise CommandError(f"{file}: {_cause(error.refused)}. Nothing was changed.") from None
    if not done.added:
        return f"The server already has all of the war {done.name!r} that is in this file."
    return f"Took in the war {done.name!r}. Its join codes are the same, and any battle is paused."


def _cause(refused: Refused) -> str:
    if refused.params.get("format") in record_file.FORMATS:
        return "the record of a finished game, not a war file; `macromap verify` reads it"
    return _CAUSES[refused.code].format_map(refused.params)


def _run_queue(hub: Hub, done: restoring.Restoration, queue: queued.Queue) -> str:
    has_war = f"{'Took in' if done.added else 'The server already had'} the war {done.name!r}."
    try:
        outcome = queued.run(hub, done.war, queue)
    except RefusedError as error:
        cause = _cause(error.refused)
        raise CommandError(f"{has_war} Then {cause}. Import again to run its queue.") from None
    count = len(queue.rulings) + len(queue.codes)
    refused = len(outcome.refused) + len(outcome.refused_codes)
    lines = [
        has_war,
        f"Rulings and new join codes that the tablet had queued: {outcome.ran} ran now, "
        f"{count - outcome.ran - refused} had run before, {refused} refused.",
        *(f"Refused ({one.code}): the new code of {one.role}" for one in outcome.refused_codes),
        *(
            f"Refused ({one.receipt.code}): {shapes.to_json(one.envelope.command)}"
            for one in outcome.refused
        ),
    ]
    if outcome.refused:
        lines.append("To decide on refused rulings, open this file from the master's screen.")
    return "\n".join(map(printable, lines))


def _choose(wars: Sequence[War], wanted: str | None) -> War:
    """The newest, unless one is named."""
    if not wars:
        raise CommandError("There is no war to export yet.")
    found = [war for war in wars if wanted in (war.id, war.name)] if wanted else wars[:1]
    if len(found) != 1:
        known = ", ".join(f"{war.id} ({war.name!r})" for war in wars)
        raise CommandError(f"--war must name exactly one of: {known}.")
    return found[0]
