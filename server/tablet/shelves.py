"""All that the engine stores besides journals: the library, its pictures, and the facts.

Each is a text under a key, which is a stored format:

    fact/NAME       the fact
    entry/ID        the shelf's name, a space, and the entry's JSON
    picture/HASH    when it was added, a space, and its bytes in Base64
"""

from base64 import b64decode, b64encode
from collections.abc import Callable, Iterator, Mapping


class MemoryShelves:
    def __init__(self, is_played_on: Callable[[str], bool]) -> None:
        """`is_played_on` tells whether a game may need the picture with this hash."""
        self._is_played_on = is_played_on
        self._texts: dict[str, str] = {}
        self._unsaved_texts: dict[str, str | None] = {}

    def load_texts(self, texts: Mapping[str, str]) -> None:
        """Takes them as they are stored."""
        self._texts, self._unsaved_texts = dict(texts), {}

    def take_texts(self) -> dict[str, str | None]:
        """All that was written since the last call. None deletes."""
        unsaved, self._unsaved_texts = self._unsaved_texts, {}
        return unsaved

    def fact(self, name: str) -> str | None:
        return self._texts.get(f"fact/{name}")

    def set_fact(self, name: str, value: str) -> None:
        self._put(f"fact/{name}", value)

    def library(self, shelf: str) -> dict[str, str]:
        return {id_: text for id_, own, text in self._of_kind("entry/") if own == shelf}

    def save(self, shelf: str, id_: str, text: str) -> None:
        self._put(f"entry/{id_}", f"{shelf} {text}")

    def discard(self, id_: str) -> None:
        self._delete(f"entry/{id_}")

    def picture(self, hash_: str) -> bytes | None:
        text = self._texts.get(f"picture/{hash_}")
        return None if text is None else b64decode(text.partition(" ")[2])

    def add_picture(self, hash_: str, content: bytes, now_ms: int, spare: int) -> None:
        for stale in [unused for unused in self._unused_pictures() if unused != hash_][spare:]:
            self._delete(f"picture/{stale}")
        self._put(f"picture/{hash_}", f"{now_ms} {b64encode(content).decode()}")

    def _unused_pictures(self) -> list[str]:
        """The newest first."""
        saved = "".join(text for _, _, text in self._of_kind("entry/"))
        added = {hash_: int(added_ms) for hash_, added_ms, _ in self._of_kind("picture/")}
        unused = (one for one in added if one not in saved and not self._is_played_on(one))
        return sorted(unused, key=lambda one: -added[one])

    def _of_kind(self, prefix: str) -> Iterator[tuple[str, str, str]]:
        """The rest of each key, and the two parts of its text."""
        for key, text in self._texts.items():
            if key.startswith(prefix):
                first, _, second = text.partition(" ")
                yield key.removeprefix(prefix), first, second

    def _put(self, key: str, text: str) -> None:
        self._texts[key] = self._unsaved_texts[key] = text

    def _delete(self, key: str) -> None:
        if self._texts.pop(key, None) is not None:
            self._unsaved_texts[key] = None
