"""The HTTP routes: joining, sync without a socket, the courier, and the master's wars."""

from dataclasses import dataclass
from functools import partial
from string import digits

from flask import Blueprint, Response

from server import realm_file, wars
from server.rules.battle.fronts import FRONTS
from server.rules.battle.rulebook import Settings
from server.rules.limits import Id
from server.sync import courier, credentials, greeting, handover, set_aside
from server.sync.hub import Hub
from server.sync.limits import Rate
from server.sync.messages import Hello, RefusedError, is_long, read
from server.systems import DESCRIPTIONS
from server.systems.description import Wish
from server.web import lending, refereeing
from server.web.guards import Throttle, answer, body, guard_changes, long_answer, require_any_master
from server.web.site import Site

# Phones behind one router share an address, and each may be polling.
REQUESTS_AN_ADDRESS = Rate(burst=600, per_second=100)
# Room for a whole camp's mistakes. A day of guessing finds a given seat's code once in 110,000.
WRONG_CODES_AN_ADDRESS = Rate(burst=200, per_second=0.1)
# Each join is stored for good.
JOINS_AN_ADDRESS = Rate(burst=1000, per_second=0.5)


@dataclass(frozen=True)
class Join:
    code: Id


@dataclass(frozen=True)
class Parcel:
    parcel: str


def blueprint(hub: Hub, site: Site, cipher: courier.Cipher) -> Blueprint:
    api = Blueprint("api", __name__, url_prefix="/api")
    requests = Throttle(site, REQUESTS_AN_ADDRESS, "too_fast")

    @api.before_request
    def throttle() -> None:
        requests.admit(hub.now_ms)

    api.register_blueprint(_devices(hub, site, cipher))
    api.register_blueprint(_wars(hub, site))
    api.register_blueprint(lending.blueprint(hub))
    api.register_blueprint(refereeing.blueprint(hub))
    return api


def _devices(hub: Hub, site: Site, cipher: courier.Cipher) -> Blueprint:
    routes = Blueprint("devices", __name__)
    wrong_seat_codes = Throttle(site, WRONG_CODES_AN_ADDRESS, "too_many_tries")
    wrong_master_codes = Throttle(site, WRONG_CODES_AN_ADDRESS, "too_many_tries")
    joins = Throttle(site, JOINS_AN_ADDRESS, "too_fast")

    @routes.post("/join")
    def join() -> Response:
        code = read(Join, body()).code
        # Counted apart, so that the players' mistakes never shut the master out.
        is_masters = (
            sum(character in digits for character in code) == credentials.MASTER_CODE_DIGITS
        )
        wrong_codes = wrong_master_codes if is_masters else wrong_seat_codes
        wrong_codes.require(hub.now_ms)
        joins.require(hub.now_ms)
        try:
            credential = hub.join(code)
        except RefusedError as error:
            if error.refused.code == "wrong_code":
                wrong_codes.spend(hub.now_ms)
            raise
        joins.spend(hub.now_ms)
        return answer(credential)

    @routes.post("/sync")
    def sync() -> Response:
        """A greeting and its answer over HTTP, for where WebSockets do not get through."""
        welcome = greeting.exchange(hub, read(Hello, body()))
        return long_answer(hub, welcome) if is_long(welcome) else answer(welcome)

    @routes.post("/courier")
    def carry() -> Response:
        """Needs no token: the parcel is encrypted with its device's key."""
        return answer(Parcel(courier.deliver(hub, read(Parcel, body()).parcel, cipher)))

    return routes


def _wars(hub: Hub, site: Site) -> Blueprint:
    routes = Blueprint("wars", __name__, url_prefix="/wars")
    routes.before_request(partial(guard_changes, hub))

    @routes.get("")
    def list_wars() -> Response:
        # A second master gets the ready maps and rules, and no war with its codes.
        is_head = require_any_master(hub).is_head_master
        with hub.turn():
            known = hub.storage.wars() if is_head else []
            away, kept = handover.away(hub, known), set_aside.kept(hub.storage, known)
        return answer(
            {
                "build": hub.build,
                "address": site.address,
                "address_chosen": site.is_chosen,
                "trust_url": site.trust_url,
                "wars": known,
                "away": away,
                "set_aside": kept,
                "fronts": FRONTS,
                "settings": Settings(),
            }
        )

    def found(wish: type[Wish]) -> Response:
        return answer(wars.found(hub, read(wish, body())))

    for name, one in DESCRIPTIONS.items():
        routes.add_url_rule(one.route, f"found_{name}", partial(found, one.wish), methods=["POST"])

    @routes.post("/realm/read")
    def read_realm() -> Response:
        return answer(realm_file.read(body(realm_file.MAX_BYTES)))

    @routes.post("/codes")
    def renew_code() -> Response:
        renewal = read(credentials.Renewal, body())
        with hub.turn():
            war = credentials.war_to_renew(hub.storage, renewal)
        # Every game of the war hears of it.
        for game in war.games if war else ():
            hub.prepare(game)
        with hub.turn():
            hub.renew_code(renewal)
            return answer(hub.storage.war(renewal.war))

    return routes
