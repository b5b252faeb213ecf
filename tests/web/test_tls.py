"""HTTPS under the local authority, and with the master's own certificate."""

import ipaddress
import ssl
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization

from server.errors import CommandError
from server.serve import certificates
from tests.sync.rig import codes, orders
from tests.web.rig import Remote, running


def trusting(authority):
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.verify_flags |= ssl.VERIFY_X509_STRICT
    context.load_verify_locations(cadata=authority)
    return context


def shake_hands(tls, name):
    """In memory, so that any name can be tried. Returns the certificate that the client took."""
    there, back = ssl.MemoryBIO(), ssl.MemoryBIO()
    client = trusting(tls.authority).wrap_bio(back, there, server_hostname=name)
    for end in (client, tls.context.wrap_bio(there, back, server_side=True)):
        with pytest.raises(ssl.SSLWantReadError):
            end.do_handshake()
    client.do_handshake()
    return x509.load_der_x509_certificate(client.getpeercert(binary_form=True))


def extension(certificate, kind):
    return certificate.extensions.get_extension_for_class(kind)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with running(tmp_path_factory.mktemp("tls") / "data", "--tls") as server:
        yield server


@pytest.fixture
def plain(server):
    with closing(Remote(server.port)) as plain:
        yield plain


@pytest.fixture
def secure(server, plain):
    tls = trusting(plain.ask("/trust/macromap.crt").body)
    with closing(Remote(server.port, server.master_code, tls)) as secure:
        yield secure


@pytest.fixture
def own(tmp_path):
    """A certificate for 127.0.0.1 with its key in the same file, and its authority."""
    return tmp_path / "server.pem", certificates.local(tmp_path, ["127.0.0.1"]).authority


def test_wss_carries_messages_of_several_records_both_ways(secure):
    (red,) = secure.new_war("red-1")
    wire = secure.greet(red)
    for count in (13, 20):
        requests = [{"do": "request", "piece": "I1", "text": str(count) * 250}] * count
        outbox = [red.write(orders(round_) | {"orders": requests}) for round_ in (1, 2)]
        assert codes(wire.ask({"type": "batch", "outbox": outbox})) == [None, None]


def test_a_client_that_never_stops_sending_is_cut_off(secure):
    wire = secure.wire()
    pings = wire.frame({"type": "ping"}) * 1_000_000
    with pytest.raises((ConnectionError, ssl.SSLEOFError)):
        wire.sock.sendall(pings)


@pytest.mark.parametrize("path", ["/", "/sw.js", "/healthz", "/api/wars", "/api/join", "/missing"])
def test_plain_http_leads_only_to_the_trust_page(plain, path):
    answer = plain.ask(path)
    assert (answer.status, answer.headers["Location"]) == (302, "/trust")


def test_plain_http_takes_no_code_and_opens_no_socket(plain, server):
    assert plain.ask("/api/join", {"code": server.master_code}).status == 302
    assert plain.wire().status == 302


@pytest.mark.parametrize("language", ["en", "ru", "cs"])
def test_the_trust_page_shows_the_fingerprint_that_the_banner_does(plain, server, language):
    authority = x509.load_der_x509_certificate(plain.ask("/trust/macromap.crt").body)
    fingerprint = authority.fingerprint(hashes.SHA256()).hex(" ", 2).upper()
    page = plain.ask("/trust", headers={"Accept-Language": language}).body.decode()
    assert f'<html lang="{language}">' in page
    assert fingerprint in page
    assert fingerprint in server.banner
    assert f"{server.url}/trust" in server.banner


def test_a_failed_handshake_stops_nobody_and_leaves_no_traceback(server, plain, secure):
    with pytest.raises(ssl.SSLCertVerificationError):
        Remote(server.port, tls=ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)).ask("/")
    with plain.dial() as garbled, plain.dial() as unfinished, plain.dial():
        garbled.sendall(b"\x16 is all that this has of TLS")
        unfinished.sendall(b"\x16")
        assert secure.ask("/healthz").status == 200
    assert secure.ask("/").status == 200
    assert server.log.read_text() == ""


@pytest.mark.parametrize("name", ["192.168.43.1", "laptop.local", "war.example.org", "192.0.2.1"])
def test_the_certificate_meets_apples_requirements(tmp_path, name):
    certificate = shake_hands(certificates.local(tmp_path, [name]), name)
    start, end = certificate.not_valid_before_utc, certificate.not_valid_after_utc
    assert start < datetime.now(UTC) - timedelta(days=1)
    assert end - start <= timedelta(days=825)
    assert isinstance(certificate.signature_hash_algorithm, hashes.SHA256)
    assert x509.OID_SERVER_AUTH in extension(certificate, x509.ExtendedKeyUsage).value
    names = extension(certificate, x509.SubjectAlternativeName).value
    assert [str(one.value) for one in names] == [name]


def test_the_authority_is_constrained_to_local_names(tmp_path):
    der = certificates.local(tmp_path, ["192.168.43.1"]).authority
    constraints = extension(x509.load_der_x509_certificate(der), x509.NameConstraints)
    permitted = [tree.value for tree in constraints.value.permitted_subtrees]
    domains = {one for one in permitted if isinstance(one, str)}
    assert constraints.critical
    assert domains == {"localhost", "local", "home.arpa", "internal", "test"}
    assert not any(ipaddress.ip_network(one).is_global for one in set(permitted) - domains)


@pytest.mark.parametrize("name", ["bank.example.com", "192.0.2.1", "2001:db8::1"])
def test_even_with_its_key_the_authority_vouches_for_nothing_else(tmp_path, monkeypatch, name):
    certificates.local(tmp_path, ["192.168.43.1"])
    with pytest.raises(CommandError, match=f"may not vouch for {name}"):
        certificates.local(tmp_path, [name])
    monkeypatch.setattr(certificates, "_covers", lambda *_: True)
    with pytest.raises(ssl.SSLCertVerificationError, match="permitted subtree violation"):
        shake_hands(certificates.local(tmp_path, [name]), name)


def test_the_authority_is_kept_privately_and_serves_a_new_address(tmp_path):
    first = certificates.local(tmp_path, ["192.168.43.1"])
    second = certificates.local(tmp_path, ["192.0.2.1", "10.0.0.5"])
    assert (second.authority, second.names) == (first.authority, ["10.0.0.5"])
    assert {path.stat().st_mode & 0o777 for path in tmp_path.iterdir()} == {0o600}


def test_a_damaged_or_expired_authority_says_how_to_make_another(tmp_path, monkeypatch):
    monkeypatch.setattr(certificates, "_AUTHORITY_LASTS", timedelta(days=-1))
    with pytest.raises(CommandError, match=r"has expired\. Delete .*authority\.pem"):
        certificates.local(tmp_path, ["localhost"])
    (tmp_path / certificates.AUTHORITY_FILE).write_text("")
    with pytest.raises(CommandError, match=r"is damaged\. Delete .*authority\.pem"):
        certificates.local(tmp_path, ["localhost"])


def test_the_masters_own_certificate_is_served_and_plain_http_leads_to_it(tmp_path, own):
    pem, authority = own
    with running(tmp_path / "data", "--cert", pem, "--key", pem) as server:
        assert Remote(server.port, tls=trusting(authority)).ask("/healthz").status == 200
        answer = Remote(server.port).ask("/trust")
        assert answer.headers["Location"] == f"https://127.0.0.1:{server.port}"


@pytest.mark.parametrize(
    ("cert", "key", "cause"),
    [
        ("missing", "server.pem", "Cannot read .*missing"),
        ("server.pem", "missing", "Cannot read .*missing"),
        ("notes", "server.pem", "must be a PEM certificate"),
        ("server.pem", "notes", "its PEM key"),
        ("server.pem", "authority.pem", "does not belong to"),
        ("server.pem", "locked", "has a password"),
    ],
)
def test_a_bad_certificate_or_key_is_refused_with_the_cause(tmp_path, own, cert, key, cause):
    locked = serialization.load_pem_private_key(own[0].read_bytes(), None).private_bytes(
        serialization.Encoding.PEM,
        serialization.PrivateFormat.PKCS8,
        serialization.BestAvailableEncryption(b"password"),
    )
    (tmp_path / "locked").write_bytes(locked)
    (tmp_path / "notes").write_text("Bring rope.")
    with pytest.raises(CommandError, match=cause):
        certificates.own(tmp_path / cert, tmp_path / key)


def test_an_expired_certificate_is_refused_with_its_date(tmp_path, monkeypatch):
    monkeypatch.setattr(certificates, "_SERVER_LASTS", timedelta(days=-1))
    certificates.local(tmp_path, ["localhost"])
    with pytest.raises(CommandError, match=r"expired on \d{4}-"):
        certificates.own(tmp_path / "server.pem", tmp_path / "server.pem")
