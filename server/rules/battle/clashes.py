"""S6: the fields that each of the master's edits sets, for the shared check in `edits`."""

from server.rules import edits
from server.rules.battle.commands import (
    Amend,
    FlierWas,
    PieceWas,
    Ruling,
    SetFate,
    SetFlier,
    SetTerrain,
)
from server.rules.battle.events import Event
from server.rules.battle.state import Battle
from server.rules.face import Refusal


def clash(battle: Battle, ruling: Ruling) -> Refusal[Event] | None:
    """For a ruling that is otherwise valid. One with no `was` never clashes."""
    match ruling:
        case Amend(was=PieceWas() as was) | SetFate(was=PieceWas() as was):
            seen = vars(was) | dict(was.spells.items())
            return edits.clash(seen, _piece_now(battle, ruling.piece), _piece_wanted(ruling))
        case SetTerrain():
            return edits.clash_of_one(
                "terrain", ruling.was, battle.map[ruling.cell], ruling.terrain
            )
        case SetFlier(was=FlierWas() as flier):
            return edits.clash(
                vars(flier), vars(battle.position.flier or FlierWas()), ruling.changes
            )
    return None


def _piece_now(battle: Battle, id_: str) -> edits.Fields:
    piece = battle.position.pieces.get(id_)
    if piece is None:
        return vars(PieceWas())
    spells = {str(spell): last - battle.half_turn + 1 for spell, last in piece.spells.items()}
    return {"at": piece.at, "men": piece.men, "fate": piece.fate, **spells}


def _piece_wanted(ruling: Amend | SetFate) -> edits.Fields:
    if isinstance(ruling, SetFate):
        return {"fate": ruling.fate or "coin"}
    # A cell also brings a fallen commander back.
    place = {"at": ruling.at, "fate": None} if ruling.at else {}
    men = {} if ruling.men is None else {"men": ruling.men}
    return {**place, **men, **{spell: left or None for spell, left in ruling.spells.items()}}
