"""What the tests of bad links and of the courier share."""


def seated(phone, battle, seat="red-1"):
    phone.join(battle.link(seat)).waits_until_kept_for_offline()
    return phone


def held_orders(battle, half_turn=1):
    """The initiator's, as the server has them."""
    plans = battle.master.view()["camps"]["initiator"]["plans"]["red-1"]
    return [(order["piece"], order["to"]) for order in plans[str(half_turn)]["plan"]["orders"]]
