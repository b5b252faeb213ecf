"""A courier who takes a parcel to the server, and brings the reply back."""

from server.sync import courier
from server.web.cipher import NativeCipher
from tests.sync.parcels import seal, unseal


def deliver(hub, parcel):
    return courier.deliver(hub, parcel, NativeCipher())


def carry(phone, *outbox):
    reply = deliver(phone.world.hub, seal(phone.credential, phone.greeting(*outbox)))
    return phone.hear(unseal(phone.credential, reply)["welcome"])
