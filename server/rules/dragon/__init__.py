"""The dragon's shooting phase (D1–D11), on a drawn table or beside real miniatures."""

from server.rules.dragon.commands import Command
from server.rules.dragon.decide import decide
from server.rules.dragon.events import Event, announces
from server.rules.dragon.state import Table, at_time, evolve
from server.rules.dragon.view import review, view
from server.rules.face import System, with_signer

DRAGON: System[Table, Command, Event] = System(
    "dragon",
    Command,
    Event,
    Table,
    decide,
    evolve,
    view,
    due=lambda table: None,
    at_time=at_time,
    signed=with_signer,
    announces=announces,
    review=review,
    is_slow=True,
)
