"""Reads a journal's pages as a history: its games, and what it has announced (S17)."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from server import shapes
from server.rules.face import MASTER, Announcement, Standing
from server.sync import index, journal
from server.sync.journal import Entry, GameOpened, Page, Played, Record
from server.sync.messages import RefusedError
from server.sync.referee import Referee, Systems


@dataclass(frozen=True)
class Summary:
    """One of two histories of a war, from where they parted."""

    parted_ms: int
    last_ms: int
    device: str | None
    """The last of the master's devices to referee it. None if only a server has."""
    announced: Mapping[Announcement, int]
    games: tuple[Standing, ...]
    """How the games stand in which something was announced."""


class History:
    def __init__(
        self, systems: Systems, pages: Sequence[Page], known: Sequence[Entry] = ()
    ) -> None:
        """`known` is the outline of its first pages, which are then not read again."""
        self.pages = pages
        self.outline = [*known, *map(index.outline, pages[len(known) :])]
        self._systems = systems
        self._summaries: dict[int, Summary] = {}
        self.games: dict[str, list[Page]] = defaultdict(list)
        """The pages of each."""
        for page, entry in zip(pages, self.outline, strict=True):
            if game := index.game_of(entry):
                self.games[game].append(page)

    @classmethod
    def of_copy(cls, systems: Systems, pages: Sequence[Page]) -> "History":
        """Plays every game through, so that a war which would not open is never stored."""
        try:
            history = cls(systems, pages)
            if isinstance(history.outline[0].record, journal.WarFounded) and history.games:
                for game in history.games:
                    history._replay(game)
                return history
        except (AssertionError, LookupError, TypeError, ValueError) as error:
            raise RefusedError("file_unplayable", problem=str(error)) from None
        raise RefusedError("file_unknown")

    @property
    def founded(self) -> journal.WarFounded:
        record = self.outline[0].record
        assert isinstance(record, journal.WarFounded)
        return record

    def announced(self, after: int) -> Counter[Announcement]:
        """What the pages after this position have told the players."""
        return Counter(kind for record in self._records(after) for kind in self._announces(record))

    def devices(self, after: int) -> list[str]:
        """Those that were given the war, or took it over, after this position."""
        records = (entry.record for entry in self.outline[after:])
        changes = (one for one in records if isinstance(one, journal.RefereeChanged))
        return [change.device for change in changes if change.device]

    def summary(self, after: int) -> Summary:
        """It replays games, so it is kept."""
        if after not in self._summaries:
            self._summaries[after] = self._summarise(after)
        return self._summaries[after]

    def _summarise(self, after: int) -> Summary:
        played = (one for one in self._records(after) if isinstance(one, Played))
        games = dict.fromkeys(one.game for one in played if self._announces(one))
        standings = (one.system.standing(one.state) for one in map(self._replay, games))
        return Summary(
            parted_ms=self.outline[max(0, after - 1)].at_ms,
            last_ms=self.outline[-1].at_ms,
            device=self._last_device(after),
            announced=dict(self.announced(after)),
            games=tuple(filter(None, standings)),
        )

    def _last_device(self, after: int) -> str | None:
        """The one that has the war at the end, or else the last to play after this position."""
        referee = played = None
        for position, record in enumerate((one.record for one in self.outline), start=1):
            if isinstance(record, journal.RefereeChanged):
                referee = record.device
            elif isinstance(record, Played) and position > after:
                played = referee or played
        return referee or played

    def _records(self, after: int) -> Iterable[Record]:
        return (page.read().record for page in self.pages[after:])

    def _replay(self, game: str) -> Referee:
        entries = map(Page.read, self.games[game])
        return Referee(self._systems, self.founded.codes, entries, write=lambda _: None)

    def _announces(self, record: Record) -> list[Announcement]:
        match record:
            case journal.CodeRenewed() | journal.RefereeChanged(overrules=True):
                return ["ruling"]
            case Played():
                opened = self.outline[self.games[record.game][0].position - 1].record
                assert isinstance(opened, GameOpened)
                system = self._systems[opened.system]
                events = (shapes.load(system.events, event) for event in record.events)
                kinds = [kind for event in events for kind in system.announces(event)]
                if record.role != MASTER:
                    return kinds
                # Whatever the master had accepted is a ruling, and his tablet never sends it twice.
                rulings: list[Announcement] = ["ruling" for one in record.receipts if not one.code]
                return [kind for kind in kinds if kind != "ruling"] + rulings
        return []
