"""Writes a war to a file and reads one back, for `macromap export` and `macromap import`."""

import time
from collections.abc import Sequence
from pathlib import Path

from server import folder, library, record_file, shapes
from server.errors import CommandError, printable
from server.rules.face import Standing
from server.sync import queued, restoring, war_file
from server.sync.histories import Summary
from server.sync.hub import Hub
from server.sync.messages import Refused, RefusedError
from server.sync.storage import War, WarDamagedError
from server.systems.auditing import audit

_CAUSES = {
    "file_unknown": "not a Macromap war file",
    "file_no_heading": "cut off in its first line",
    "file_cut_off": "cut off: it has {found} of its {expected} pages",
    "file_altered": "altered or damaged at line {line}",
    "file_newer": "written by a newer Macromap, in format {version}; this one reads {known}",
    "file_unplayable": "holds what this Macromap cannot play; a newer one may ({problem})",
    "too_large": "larger than {bytes} bytes",
    "storage_failed": "the database could not be written",
    "storage_damaged": "the database is damaged, and needs `macromap repair`",
    "war_damaged": "the server's war is damaged at page {page}, which this file lacks; with"
    " --replace, the war goes back to before that page",
    "war_away": "it turned out that a tablet has the war",
}
_ANNOUNCED = {
    "turn": "turns closed",
    "order": "orders run",
    "dice": "dice rolled",
    "result": "results",
    "ruling": "rulings",
    "other": "other events",
}
_DATABASE_ENDS = ("", "-wal", "-shm")
_AWAY = "A tablet referees this war. If it is lost, overrule it from the master's screen."


def export(data: Path, wanted: str | None, file: Path) -> str:
    if not (data / folder.DATABASE).is_file():
        raise CommandError(f"There is no Macromap database in {data}. Name its folder with --data.")
    if file.resolve() in [(data / f"{folder.DATABASE}{end}").resolve() for end in _DATABASE_ENDS]:
        raise CommandError(f"{file} is the server's own database. Name another file.")
    with folder.open_storage(data) as storage:
        war = _choose(storage.wars(), wanted)
        try:
            pages = storage.pages(war.id)
        except WarDamagedError:
            raise CommandError(
                f"{folder.damage_of(storage, war.id)} Nothing was written."
            ) from None
        pictures = [one for one in map(storage.picture, war_file.pictures_named(pages)) if one]
    if not pages:
        raise CommandError(f"The war {war.name!r} has lost its pages. Run `macromap repair`.")
    content = war_file.write(pages, pictures)
    try:
        folder.write_privately(file, content)
    except OSError as error:
        raise CommandError(f"Cannot write {file}: {error.strerror}.") from None
    told = f"Saved the war {war.name!r} to {file}. It holds every side's secrets and join codes."
    # Each line after the heading is a page or a picture.
    held = content.count(b"\n") - 1 - len(pages)
    return "\n".join([told, *_lacking(len(war_file.pictures_named(pages)) - held)])


def import_(data: Path, file: Path, *, replace: bool) -> str:
    try:
        with file.open("rb") as stream:
            content = stream.read(war_file.MAX_BYTES + 1)
    except OSError as error:
        raise CommandError(f"{file}: {error.strerror}") from None
    try:
        found = war_file.contents(content)
        with folder.open_hub(data) as hub:
            done = restoring.restore(hub, found.pages, replace=replace, audit=audit)
            named = war_file.pictures_named(found.pages)
            lacking = library.take_pictures(hub, found.pictures, named)
            told = _run_queue(hub, done, found.queue) if found.queue else _outcome(done)
            is_away = hub.absence(done.war) is not None
    except RefusedError as error:
        if error.refused.code == "histories_differ":
            raise CommandError(f"{file}: {_rivalry(error.refused)}") from None
        raise CommandError(f"{file}: {_cause(error.refused)}. Nothing was changed.") from None
    differences = map(_difference, done.differences)
    return "\n".join([told, *differences, *_lacking(len(lacking)), *[_AWAY] * is_away])


def _lacking(pictures: int) -> list[str]:
    told = f"Maps' pictures that the file lacks: {pictures}. The boards are drawn without them."
    return [told] if pictures else []


def _outcome(done: restoring.Restoration) -> str:
    if done.mended:
        return f"Mended the damaged war {done.name!r} from this file. Any battle is paused."
    if not done.added:
        return f"The server already has all of the war {done.name!r} that is in this file."
    return f"Took in the war {done.name!r}. Its join codes are the same, and any battle is paused."


def _rivalry(refused: Refused) -> str:
    question: restoring.Question = shapes.load(restoring.Question, shapes.dump(refused.params))
    return printable(
        f"the war {question.name!r} has gone on differently here since "
        f"{_time(question.copy.parted_ms)}. The file {_summary(question.copy)}. "
        f"The server {_summary(question.server)}. Nothing was changed. To use the file, add "
        "--replace; the master's lobby then keeps the server's history as a file."
    )


def _summary(history: Summary) -> str:
    counts = [f"{_ANNOUNCED[kind]}: {count}" for kind, count in history.announced.items()]
    details = "; ".join([*map(_standing, history.games), *counts]) or "nothing announced"
    return f"goes up to {_time(history.last_ms)} ({details})"


def _standing(game: Standing) -> str:
    if game.winners is None:
        return f"{game.name!r} is in round {game.round}"
    return f"{game.name!r} was won by {', '.join(game.winners) or 'nobody'}"


def _difference(one: restoring.Difference) -> str:
    what = f"{one.path} is {one.recorded}, but these rules and the seed give {one.expected}"
    return printable(
        f"It stands, though it differs: {one.game}, {_time(one.at_ms)}: "
        f"{what if one.expected else 'these rules do not allow what happened'}."
    )


def _time(at_ms: int) -> str:
    return time.strftime("%Y-%m-%d %H:%M", time.localtime(at_ms / 1000))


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
