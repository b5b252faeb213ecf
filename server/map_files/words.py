"""What a cell may say: a terrain's letter or name, and the star of a strategic point."""

import unicodedata
from collections.abc import Iterable
from difflib import SequenceMatcher
from functools import lru_cache
from typing import Literal, NamedTuple

from server.rules.battle.maps import LETTERS
from server.rules.battle.terms import Terrain

Language = Literal["en", "ru", "cs"]
STAR = "*"

# The first name of each terrain is the app's own.
_NAMES: dict[Language, dict[Terrain, str]] = {
    "en": {
        Terrain.PLAIN: "plain, plains, field, fields, grass, meadow",
        Terrain.HOUSE: "house, houses, building, buildings",
        Terrain.SWAMP: "swamp, swamps, marsh, bog",
        Terrain.SAND: "sand, sands, dune, dunes",
        Terrain.WATER: "water, river, lake",
        Terrain.FORD: "ford, fords",
        Terrain.MOUNTAIN: "mountain, mountains",
        Terrain.PASS: "pass, passes, mountain pass",
        Terrain.COPSE: "copse, copses, grove, wood, woods, forest, tree, trees",
    },
    "ru": {
        Terrain.PLAIN: "равнина, равнины, поле, поля, луг",
        Terrain.HOUSE: "дом, дома, здание, изба",
        Terrain.SWAMP: "болото, болота, топь",
        Terrain.SAND: "песок, пески, дюны",
        Terrain.WATER: "вода, река, озеро",
        Terrain.FORD: "брод, броды",
        Terrain.MOUNTAIN: "горы, гора",
        Terrain.PASS: "перевал, перевалы, проход, горный проход",
        Terrain.COPSE: "перелесок, перелески, лес, лесок, роща",
    },
    "cs": {
        Terrain.PLAIN: "rovina, roviny, pláň, planina, pole, louka",
        Terrain.HOUSE: "dům, domy, budova",
        Terrain.SWAMP: "bažina, bažiny, močál, mokřad",
        Terrain.SAND: "písek, písky, duny",
        Terrain.WATER: "voda, řeka, jezero, rybník",
        Terrain.FORD: "brod, brody",
        Terrain.MOUNTAIN: "hory, hora",
        Terrain.PASS: "průsmyk, průsmyky",
        Terrain.COPSE: "remízek, remízky, remíz, háj, hájek, les, lesík",
    },
}
_LOOK_ALIKES = str.maketrans("авекмнорстухѕіηρτ", "abekmhopctyxsihpt")
# Two letters swapped in a word of four still count as a slip of the hand.
_LIKENESS_OF_A_SLIP = 0.72
_LONGEST_WORD = 40


class Square(NamedTuple):
    terrain: Terrain
    is_point: bool


PLAIN = Square(Terrain.PLAIN, is_point=False)


def tidy(text: str) -> str:
    """Without stray spaces and unseen characters. An autocorrected … is three dots again."""
    if not text.isascii():
        whole = unicodedata.normalize("NFKC", text)
        text = "".join(char for char in whole if unicodedata.category(char) != "Cf")
    return " ".join(text.split())


def fold(text: str) -> str:
    """The same for any case, with or without diacritics, and in look-alike letters."""
    parts = unicodedata.normalize("NFD", text.casefold())
    bare = "".join(char for char in parts if not unicodedata.combining(char))
    return bare.translate(_LOOK_ALIKES)


def _names_in(*languages: Language) -> dict[str, Terrain]:
    return {
        name: terrain
        for language in languages
        for terrain, names in _NAMES[language].items()
        for name in names.split(", ")
    }


_TERRAIN = {fold(word): terrain for word, terrain in (LETTERS | _names_in(*_NAMES)).items()}
_CZECH = set(map(fold, _names_in("cs")))


def name_of(terrain: Terrain, language: Language) -> str:
    return _NAMES[language][terrain].partition(",")[0]


def word_in(cell: str) -> str:
    """The cell's text without its star, or the quoting that keeps `=` from being a formula."""
    if cell.startswith('="') and cell.endswith('"'):
        cell = cell[2:-1]
    return cell.removeprefix("'").removesuffix(STAR).strip()[:_LONGEST_WORD]


def square(cell: str) -> Square | None:
    """None for an empty cell, too: what that is depends on where it is."""
    is_point = cell.rstrip('"').endswith(STAR)
    word = word_in(cell)
    terrain = Terrain.PLAIN if is_point and not word else _terrain(word)
    return Square(terrain, is_point) if terrain else None


@lru_cache(maxsize=1024)
def _terrain(word: str) -> Terrain | None:
    return _TERRAIN.get(fold(word))


def is_name(cell: str) -> bool:
    return len(word_in(cell)) > 1 and square(cell) is not None


def nearest(word: str, sheet: Iterable[str]) -> str:
    """The name that `word` misspells, or else the most similar one in the sheet's language."""
    if is_misspelt(word) or _is_cyrillic(word):
        return _likest_in_its_alphabet(word)
    is_czech = not word.isascii() or any(fold(word_in(cell)) in _CZECH for cell in sheet)
    return _likest(word, _names_in("cs" if is_czech else "en"))


def is_close(word: str) -> bool:
    """Whether `nearest` is worth suggesting. One letter begins too many names."""
    return len(word) > 1 and is_misspelt(word)


def is_misspelt(word: str) -> bool:
    return _likeness(word, _likest_in_its_alphabet(word)) >= _LIKENESS_OF_A_SLIP


def _likest_in_its_alphabet(word: str) -> str:
    return _likest(word, _names_in("ru") if _is_cyrillic(word) else _names_in("en", "cs"))


def _likest(word: str, names: Iterable[str]) -> str:
    return max(names, key=lambda name: _likeness(word, name))


def _likeness(word: str, name: str) -> float:
    if name.startswith(word.casefold()):
        return 1
    return SequenceMatcher(None, fold(word), fold(name)).ratio()


def _is_cyrillic(word: str) -> bool:
    return 2 * sum("CYRILLIC" in unicodedata.name(char, "") for char in word) > len(word)
