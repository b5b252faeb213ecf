"""S6: an edit says what its author saw, and is refused if it would overwrite anything else."""

from collections.abc import Mapping
from typing import Any

from server.rules.face import Refusal

Fields = Mapping[str, object]


def clash(was: Fields, now: Fields, to: Fields) -> Refusal[Any] | None:
    """Refuses an edit if a field in `to` has neither the value that was seen nor the new one.

    `was`, `now` and `to` are the fields as seen, as they stand and as wanted. One that is absent
    from `was` or `now` has no value there.
    """
    for name, wanted in to.items():
        if now.get(name) not in (was.get(name), wanted):
            return Refusal("edit_clashed", {"field": name})
    return None


def clash_of_one(name: str, was: object, now: object, to: object) -> Refusal[Any] | None:
    """The same for an edit of a single value. With `was` None it does not say what was seen."""
    return None if was is None else clash({name: was}, {name: now}, {name: to})
