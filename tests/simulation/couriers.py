"""Someone who walks between a phone and the referee with a sealed parcel, and may dawdle."""

import json

from tests.simulation import host
from tests.simulation.clock import SECOND
from tests.sync.parcels import seal, unseal


def send(rng, phone, referee):
    """He may lose the parcel or the reply, or hand the parcel in twice."""
    network = phone.network
    parcel, fate = seal(phone.credential, phone.greeting()), rng.random()
    there_ms, back_ms = (rng.randint(SECOND // 2, 3 * SECOND) for _ in range(2))

    def hear(text):
        sealed = json.loads(text).get("parcel")
        if sealed:
            reply = unseal(phone.credential, sealed)
            network.frames.append((network.clock.now_ms, json.dumps(reply["welcome"])))
            if fate > 0.2:
                network.clock.after(back_ms, phone.take_carried, reply)

    if fate > 0.1:
        network.clock.after(there_ms, referee.request, host.carry, parcel, hear)
    if fate > 0.8:
        network.clock.after(there_ms + 2 * back_ms, referee.request, host.carry, parcel, hear)
