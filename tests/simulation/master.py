"""What the master rules. He knows nothing but the view on his tablet, however old."""

from server import shapes
from server.rules.battle import commands
from server.rules.battle.orders import Order
from server.rules.battle.terms import DEPLOYMENT, MUSTER, Side, round_of, side_of
from server.rules.cells import Cell


def rule(rng, tablet, vetoes=True):
    """A glance at the tablet. He keeps the battle going, and now and then he meddles."""
    view = tablet.view
    if len(tablet.outbox) > 2:
        return
    if view["moment"]["turn"] == MUSTER:
        approve_armies(tablet)
        tablet.send(commands.Close())
    elif view["clock"]["state"] == "paused":
        tablet.send(commands.Resume())
    elif view["clock"]["state"] == "expired" and rng.random() < 0.5:
        tablet.send(commands.Close())
    elif view["inbox"]["offers"] and rng.random() < 0.3:
        offer = view["inbox"]["offers"][-1]
        is_recent = offer["half_turn"] >= max(DEPLOYMENT + 1, view["moment"]["turn"] - 2)
        tablet.send(commands.JudgeOffer(offer["id"], admitted=is_recent and rng.random() < 0.5))
    elif view["moment"]["turn"] > DEPLOYMENT and rng.random() < 0.6:
        tablet.send(_whim(rng, view, vetoes))


def approve_armies(tablet):
    for side in Side:
        camp = tablet.view["camps"][side]
        if "army" in camp and "verdict" not in camp:
            tablet.send(commands.JudgeArmy(side, camp["army"], approved=True))


def _whim(rng, view, vetoes):
    turn, side = view["moment"]["turn"], rng.choice(list(Side))
    seat = rng.choice(view["setup"]["seats"][side_of(turn)])
    piece = view["pieces"][f"{side[0].upper()}{rng.randint(1, 4)}"]
    word = _private_word(view, side, vetoed=rng.random() < 0.3 and vetoes)
    return rng.choice(
        [
            *[commands.Close(), commands.TakeBack(), word] * 2,
            commands.Pause(),
            commands.EnterPlan(seat, commands.Orders(round_of(turn), (), done=True)),
            commands.Amend(piece["id"], Cell.parse(piece.get("at", "f6")), men=20),
        ]
    )


def _private_word(view, side, vetoed):
    """With nothing to answer he still speaks, so that twin runs keep the same time."""
    for matter in view["inbox"]["hidden"]:
        if side_of(matter["half_turn"]) is side:
            order = shapes.load(Order, matter["order"])
            return commands.JudgeHidden(matter["half_turn"], order, vetoed, "Hush")
    for matter in view["inbox"]["referrals"]:
        if side_of(matter["half_turn"]) is side:
            return commands.Answer(matter["half_turn"], matter["order"]["piece"], "Hush")
    return commands.Answer(DEPLOYMENT, "nobody")
