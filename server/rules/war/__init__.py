"""The war: rules B1–B3 and W1–W14. It alone may join the other rule systems."""

from server.rules.face import System, with_signer
from server.rules.war.battles import children
from server.rules.war.calendar import due
from server.rules.war.commands import Command
from server.rules.war.decide import decide
from server.rules.war.ending import standing
from server.rules.war.events import Event, announces, settles
from server.rules.war.signatures import evolve
from server.rules.war.state import War
from server.rules.war.view import view

WAR: System[War, Command, Event] = System(
    "war",
    Command,
    Event,
    War,
    decide,
    evolve,
    view,
    due,
    children,
    announces=announces,
    standing=standing,
    settles=settles,
    signed=with_signer,
)
