"""HTTPS: the master's own certificate, or one from a local authority made on first use."""

import ipaddress
import os
import ssl
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.x509.oid import ExtendedKeyUsageOID, NameOID

from server.errors import CommandError
from server.folder import write_privately

AUTHORITY_FILE = "authority.pem"
_SERVER_FILE = "server.pem"

# Players trust this authority on their own phones, so it can vouch for nothing on the internet:
# only for these, and for the name that the master served under when it was made.
_LOCAL_NAMES = ("localhost", "local", "home.arpa", "internal", "test")
_LOCAL_NETWORKS = ("10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "127.0.0.0/8", "::1/128")

# A phone's clock may be behind. Apple takes no server certificate for more than 825 days.
_BACKDATED = timedelta(days=30)
_AUTHORITY_LASTS = timedelta(days=730)
_SERVER_LASTS = timedelta(days=360)

_Key = ec.EllipticCurvePrivateKey


@dataclass(frozen=True)
class Tls:
    context: ssl.SSLContext
    names: Sequence[str]
    """What the certificate is good for."""
    authority: bytes | None = None
    """The local authority's certificate, as DER, for phones to trust."""


def own(cert: Path, key: Path) -> Tls:
    try:
        certificate = x509.load_pem_x509_certificate(cert.read_bytes())
        serialization.load_pem_private_key(key.read_bytes(), password=None)
        context = _context(cert, key)
    except ssl.SSLError:
        raise CommandError(f"The key {key} does not belong to the certificate {cert}.") from None
    except OSError as error:
        raise CommandError(f"Cannot read {error.filename}: {error.strerror}.") from None
    except TypeError:
        raise CommandError(f"The key {key} has a password. Give one that has none.") from None
    except ValueError:
        raise CommandError(f"{cert} must be a PEM certificate, and {key} its PEM key.") from None
    if certificate.not_valid_after_utc < datetime.now(UTC):
        raise CommandError(f"{cert} expired on {certificate.not_valid_after_utc:%Y-%m-%d}.")
    names = [
        str(name.value)
        for extension in certificate.extensions
        if isinstance(extension.value, x509.SubjectAlternativeName)
        for name in extension.value
        if isinstance(name, x509.DNSName | x509.IPAddress) and "*" not in str(name.value)
    ]
    return Tls(context, names)


def local(folder: Path, names: Sequence[str]) -> Tls:
    """The server's certificate is made anew at each start, for the addresses it has today."""
    path = folder / AUTHORITY_FILE
    anew = f"Delete {path} to make a new one, which every phone must then trust."
    try:
        if not path.exists():
            _save(path, *_new_authority(names[0]))
        key = serialization.load_pem_private_key(path.read_bytes(), password=None)
        authority = x509.load_pem_x509_certificate(path.read_bytes())
        assert isinstance(key, _Key)
        if authority.not_valid_after_utc < datetime.now(UTC):
            raise CommandError(f"The local authority has expired. {anew}")
        if not (covered := [name for name in names if _covers(authority, name)]):
            raise CommandError(f"The local authority may not vouch for {names[0]}. {anew}")
        _save(folder / _SERVER_FILE, *_new_server(key, authority, covered))
    except OSError as error:
        raise CommandError(f"Cannot use {error.filename or path}: {error.strerror}.") from None
    except ValueError:
        raise CommandError(f"The local authority is damaged. {anew}") from None
    der = authority.public_bytes(serialization.Encoding.DER)
    return Tls(_context(folder / _SERVER_FILE), covered, der)


def _context(cert: Path, key: Path | None = None) -> ssl.SSLContext:
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(cert, key)
    return context


def _general_name(name: str) -> x509.DNSName | x509.IPAddress:
    try:
        return x509.IPAddress(ipaddress.ip_address(name))
    except ValueError:
        return x509.DNSName(name)


def _covers(authority: x509.Certificate, name: str) -> bool:
    constraints = authority.extensions.get_extension_for_class(x509.NameConstraints).value
    permitted = [tree.value for tree in constraints.permitted_subtrees or ()]
    wanted = _general_name(name).value
    if isinstance(wanted, str):
        return any(f".{name}".endswith(f".{one}") for one in permitted if isinstance(one, str))
    return any(wanted in one for one in permitted if not isinstance(one, str))


def _new_authority(name: str) -> tuple[_Key, x509.Certificate]:
    key = ec.generate_private_key(ec.SECP256R1())
    is_address = isinstance(_general_name(name), x509.IPAddress)
    domains = dict.fromkeys(_LOCAL_NAMES if is_address else (*_LOCAL_NAMES, name))
    networks = dict.fromkeys((*_LOCAL_NETWORKS, name) if is_address else _LOCAL_NETWORKS)
    permitted = [
        *map(x509.DNSName, domains),
        *(x509.IPAddress(ipaddress.ip_network(network)) for network in networks),
    ]
    title = f"Macromap {os.urandom(2).hex()}"
    certificate = (
        _builder(title, _named(title), key, _AUTHORITY_LASTS)
        .add_extension(x509.BasicConstraints(ca=True, path_length=0), critical=True)
        .add_extension(_usage(signs_certificates=True), critical=True)
        .add_extension(x509.NameConstraints(permitted, None), critical=True)
    )
    return key, certificate.sign(key, hashes.SHA256())


def _new_server(
    signer: _Key, authority: x509.Certificate, names: Sequence[str]
) -> tuple[_Key, x509.Certificate]:
    key = ec.generate_private_key(ec.SECP256R1())
    signed_by = x509.AuthorityKeyIdentifier.from_issuer_public_key(signer.public_key())
    certificate = (
        _builder("Macromap server", authority.subject, key, _SERVER_LASTS)
        .add_extension(x509.BasicConstraints(ca=False, path_length=None), critical=True)
        .add_extension(_usage(signs_certificates=False), critical=True)
        .add_extension(x509.SubjectAlternativeName(map(_general_name, names)), critical=False)
        .add_extension(signed_by, critical=False)
    )
    return key, certificate.sign(signer, hashes.SHA256())


def _named(title: str) -> x509.Name:
    return x509.Name([x509.NameAttribute(NameOID.COMMON_NAME, title)])


def _builder(title: str, issuer: x509.Name, key: _Key, lasts: timedelta) -> x509.CertificateBuilder:
    now = datetime.now(UTC)
    return (
        x509.CertificateBuilder()
        .subject_name(_named(title))
        .issuer_name(issuer)
        .public_key(key.public_key())
        .serial_number(x509.random_serial_number())
        .not_valid_before(now - _BACKDATED)
        .not_valid_after(now + lasts)
        .add_extension(x509.SubjectKeyIdentifier.from_public_key(key.public_key()), critical=False)
        .add_extension(x509.ExtendedKeyUsage([ExtendedKeyUsageOID.SERVER_AUTH]), critical=False)
    )


def _usage(*, signs_certificates: bool) -> x509.KeyUsage:
    return x509.KeyUsage(
        digital_signature=not signs_certificates,
        key_cert_sign=signs_certificates,
        crl_sign=signs_certificates,
        content_commitment=False,
        key_encipherment=False,
        data_encipherment=False,
        key_agreement=False,
        encipher_only=False,
        decipher_only=False,
    )


def _save(path: Path, key: _Key, certificate: x509.Certificate) -> None:
    pem = serialization.Encoding.PEM
    private = key.private_bytes(
        pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )
    write_privately(path, private + certificate.public_bytes(pem))
