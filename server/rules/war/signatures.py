"""Puts a second master's name on what he ruled or wrote (S19)."""

from dataclasses import replace

from server.rules.war import state
from server.rules.war.events import Decreed, Event, Letter, Logged, Memo


def evolve(war: state.War, event: Event) -> state.War:
    return state.evolve(war, _signed(event, war.signer) if war.signer else event)


def _signed(event: Event, name: str) -> Event:
    if isinstance(event, Letter | Memo):
        return replace(event, by=name)
    if isinstance(event, Logged | Decreed) and event.word:
        return replace(event, word=replace(event.word, by=name))
    return event
