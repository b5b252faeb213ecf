"""The regiments' orders for one half-turn: a draft, improved one change at a time."""

from collections.abc import Iterator, Mapping
from random import Random

from server.computer.aims import aims_of
from server.computer.appraisal import appraise
from server.computer.levels import FULL, Skill
from server.computer.options import options
from server.computer.scene import Action, Bewitch, Draft, Go, Hit, Scene
from server.rules.battle.board import Board
from server.rules.battle.terms import Spell

PASSES = 2
# A change must gain this much, so that regiments do not move for nothing.
_LEAST_GAIN = 1e-6


def best_outcome(board: Board, scene: Scene, random: Random, skill: Skill = FULL) -> Scene:
    """The scene after the best orders that were found."""
    aims = aims_of(board, scene)
    choices = {id_: options(board, scene, aims, unit, random) for id_, unit in scene.own.items()}
    choices |= {id_: [] for id_ in choices if random.random() >= skill.attention}
    attacks = _joined_attacks(scene, choices) if skill.combines else ()
    changes = [_advance(choices), *attacks, *_single_changes(choices)]
    draft: dict[str, Action] = dict.fromkeys(scene.own)
    best, outcome = appraise(scene, aims, skill.wary), scene
    untried = len(changes)
    for change in changes * PASSES:
        trial = {**draft, **change}
        if trial != draft:
            after = scene.after(trial)
            # Each order costs a little, so that one that adds nothing is left out.
            score = appraise(after, aims, skill.wary) - 2 * _LEAST_GAIN * len(after.done)
            if score > best + _LEAST_GAIN:
                done = {unit.id: action for unit, action in after.done}
                draft, best, outcome = {id_: done.get(id_) for id_ in draft}, score, after
                untried = len(changes)
        untried -= 1
        if not untried:
            break
    return outcome


def _single_changes(choices: Mapping[str, list[Action]]) -> Iterator[Draft]:
    return ({id_: action} for id_, actions in choices.items() for action in (None, *actions))


def _advance(choices: Mapping[str, list[Action]]) -> Draft:
    """All advancing together, which may gain where one alone would not."""
    advance: dict[str, Action] = {}
    for id_, actions in choices.items():
        free = (one for one in actions if isinstance(one, Go) and one not in advance.values())
        advance[id_] = next(free, None)
    return advance


def _joined_attacks(scene: Scene, choices: Mapping[str, list[Action]]) -> Iterator[Draft]:
    """All attacking one enemy, with Blindness first or without."""
    for target in scene.enemy:
        gang: dict[str, Action] = {
            id_: Hit(target) for id_ in choices if Hit(target) in choices[id_]
        }
        if len(gang) > 1:
            yield gang
        for id_, actions in choices.items():
            for action in actions:
                if gang and isinstance(action, Bewitch) and _blinds(action, target):
                    yield gang | {id_: action}


def _blinds(spell: Bewitch, target: str) -> bool:
    return (spell.order.spell, spell.order.target) == (Spell.BLINDNESS, target)
