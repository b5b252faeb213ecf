"""The `Storage` that sync asks for, in memory. It notes what the page must make durable."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from server import shapes
from server.sync import index, journal
from server.sync.journal import Entry, Mark, Page
from server.sync.messages import RefusedError
from server.sync.storage import PRACTICE, Device, Game, War
from server.tablet.shelves import MemoryShelves


@dataclass(frozen=True)
class Change:
    """For a copy that ends at `base`. The pages replace its own from the first one's place on."""

    war: str
    game: str
    name: str
    base: Mark
    pages: Sequence[Page]


class _Journal:
    """One war's pages, and their index."""

    def __init__(self) -> None:
        self.name = ""
        self.founded_ms = 0
        self.pages: list[Page] = []
        self.pages_of_game: dict[str | None, list[Page]] = defaultdict(list)
        self.codes: dict[str, str] = {}
        self.games: dict[str, Game] = {}
        self.devices: dict[str, Device] = {}
        self.tokens: dict[str, str] = {}
        """A device's id, by the hash of its token."""

    @property
    def end(self) -> Mark:
        return self.pages[-1].mark if self.pages else Mark()

    def add_page(self, page: Page, game: str | None) -> None:
        self.pages.append(page)
        self.pages_of_game[game].append(page)

    def add_war(self, name: str, founded_ms: int) -> None:
        self.name, self.founded_ms = name, founded_ms

    def set_code(self, role: str, code: str) -> None:
        self.codes[role] = code

    def add_game(self, game: Game, position: int) -> None:
        self.games[game.id] = game

    def keep_alive(self, games: Sequence[str], now_ms: int) -> None:
        for game in self.games.keys() & games:
            self.games[game] = Game(game, self.games[game].war, now_ms)

    def add_device(self, device: Device, token_hash: str) -> None:
        self.devices[device.id] = device
        self.tokens[token_hash] = device.id

    def devices_of(self, role: str) -> list[str]:
        return [one.id for one in self.devices.values() if one.role == role and not one.replaced]

    def mark_replaced(self, devices: Sequence[str]) -> None:
        for device in devices:
            self.devices[device] = replace(self.devices[device], replaced=True)


def _damage_in(pages: Sequence[Page]) -> RefusedError | None:
    position = journal.first_damaged(pages)
    return RefusedError("copy_damaged", page=position) if position else None


class MemoryStorage(MemoryShelves):
    def __init__(self) -> None:
        super().__init__(self._may_need_picture)
        self.stored_wars: Collection[str] = ()
        """Those of which the device has a copy, loaded or not."""
        self._wars: dict[str, _Journal] = {}
        self._masters = _Journal()
        """Their devices, which belong to no war."""
        self._unsaved: dict[str, tuple[Mark, int]] = {}
        """For a changed war: where its stored copy ends, and how many of those pages still hold."""
        self._remains: dict[str, list[Page]] = {}
        """The stored pages of each war whose chain is broken."""

    def load(self, war: str, pages: Sequence[Page]) -> None:
        """Takes a war as it is stored. Raises `copy_damaged`, and keeps that one for mending."""
        if refusal := _damage_in(pages):
            self._remains[war] = list(pages)
            raise refusal
        self.rewrite(war, pages)
        del self._unsaved[war]

    def take_changes(self) -> list[Change]:
        """All that was written since the last call. A discarded war keeps its stored copy."""
        unsaved, self._unsaved = self._unsaved, {}
        return [
            Change(id_, next(iter(war.games)), war.name, base, war.pages[kept:])
            for id_, (base, kept) in unsaved.items()
            if (war := self._wars.get(id_))
        ]

    def append(self, war: str, entries: Sequence[Entry]) -> list[Page]:
        texts = [shapes.to_json(entry) for entry in entries]
        own = self._wars.setdefault(war, _Journal())
        self._unsaved.setdefault(war, (own.end, len(own.pages)))
        for entry, text in zip(entries, texts, strict=True):
            index.enter(own, war, journal.page_after(own.end, text), entry)
        return own.pages[-len(entries) :]

    def rewrite(
        self, war: str, pages: Sequence[Page], outline: Sequence[Entry] = (), stored: int = 0
    ) -> None:
        new = _Journal()
        for page, entry in zip(pages, outline or map(Page.read, pages), strict=True):
            index.enter(new, war, page, entry)
        old = self._wars.pop(war, _Journal())
        old.pages = self._remains.pop(war, old.pages)
        self._unsaved[war] = self._unsaved.get(war, (old.end,))[0], 0
        if pages:
            self._wars[war] = new

    def stage(self, war: str, pages: Sequence[Page], outline: Sequence[Entry]) -> None:
        """Nothing is slow to write here, so it is all left to `rewrite`."""

    def pages(self, war: str, first: int = 1, most: int | None = None) -> list[Page]:
        return self._wars[war].pages[max(first - 1, 0) :][:most] if war in self._wars else []

    def last_page(self, war: str) -> Page | None:
        return self._wars[war].pages[-1] if war in self._wars else None

    def pages_of_game(self, game: str, after: int = 0) -> list[Page]:
        pages = (page for war in self._wars.values() for page in war.pages_of_game.get(game, ()))
        return [page for page in pages if page.position > after]

    def ends(self, war: str) -> dict[str, int]:
        own = self._wars.get(war, _Journal())
        return {game: own.pages_of_game[game][-1].position for game in own.games}

    def remains(self, war: str) -> list[Page] | None:
        return self._remains.get(war)

    def wars(self) -> list[War]:
        real = filter(None, map(self.war, self._wars.keys() - self.practices().keys()))
        return sorted(real, key=lambda war: -war.founded_ms)

    def practices(self) -> dict[str, int]:
        games = (game for war in self._wars.values() for game in war.games.values())
        latest_first = sorted(games, key=lambda game: -game.alive_ms)
        return {game.war: game.alive_ms for game in latest_first if game.id.startswith(PRACTICE)}

    def war(self, id_: str) -> War | None:
        war = self._wars.get(id_)
        return War(id_, war.name, war.founded_ms, dict(war.codes), list(war.games)) if war else None

    def game(self, id_: str) -> Game | None:
        found = next((war.games[id_] for war in self._wars.values() if id_ in war.games), None)
        for pages in () if found else self._remains.values():
            is_its_war = any(f'"game":"{id_}"' in page.text for page in pages)
            if is_its_war and (refusal := _damage_in(pages)):
                raise refusal
        return found

    def keep_alive(self, games: Sequence[str], now_ms: int) -> None:
        for war in self._wars.values():
            war.keep_alive(games, now_ms)

    def find_code(self, code: str) -> tuple[str, str] | None:
        seats = ((id_, *seat) for id_, war in self._wars.items() for seat in war.codes.items())
        return next(((war, role) for war, role, own in seats if own == code), None)

    def find_device(self, token_hash: str) -> Device | None:
        holders = (one for one in self._with_devices() if token_hash in one.tokens)
        return next((one.devices[one.tokens[token_hash]] for one in holders), None)

    def device(self, id_: str) -> Device | None:
        return next((one.devices[id_] for one in self._with_devices() if id_ in one.devices), None)

    def devices(self, war: str) -> dict[str, Device]:
        """By the hash of the token."""
        own = self._wars[war]
        return {token_hash: own.devices[id_] for token_hash, id_ in own.tokens.items()}

    def add_master_device(self, device: Device, token_hash: str) -> None:
        self._masters.add_device(device, token_hash)

    def _may_need_picture(self, hash_: str) -> bool:
        pages = (page for war in self._wars.values() for page in war.pages)
        is_unsure = any(war not in self._wars for war in self.stored_wars)
        return is_unsure or any(hash_ in page.text for page in pages)

    def _with_devices(self) -> list[_Journal]:
        return [self._masters, *self._wars.values()]
