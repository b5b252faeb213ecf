"""`macromap serve`: what it prints, what it remembers, and how it refuses and stops."""

import errno
import re
import signal
import socket
from contextlib import closing
from unittest.mock import Mock

import pytest
import zxingcpp
from click.testing import CliRunner
from PIL import Image

from server import folder
from server.cli import main
from server.serve import listener
from server.web.api import WRONG_CODES_AN_ADDRESS
from tests.sync.rig import codes, orders
from tests.web.rig import PATIENCE_SECONDS, Remote, running

PUBLIC_URL = "https://war.example.org"
# Each character is two modules, one above the other. Ink is light.
BLOCKS = {"█": (255, 255), "▀": (255, 0), "▄": (0, 255), " ": (0, 0)}


def read_qr_code(banner):
    lines = [line for line in banner.splitlines() if line and set(line) <= set(BLOCKS)]
    modules = bytes(BLOCKS[block][half] for line in lines for half in (0, 1) for block in line)
    image = Image.frombytes("L", (len(lines[0]), 2 * len(lines)), modules)
    large = image.resize((4 * image.width, 4 * image.height), Image.Resampling.NEAREST)
    return zxingcpp.read_barcode(large).text


def stop(server, how):
    server.process.send_signal(how)
    return server.process.wait(PATIENCE_SECONDS)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with running(tmp_path_factory.mktemp("serve") / "data") as server:
        yield server


@pytest.fixture
def refuse(monkeypatch, tmp_path):
    """Runs a `serve` that must not start, here and unpatched. Returns what it complains of."""
    monkeypatch.setattr("gevent.monkey.patch_all", Mock())
    monkeypatch.setattr(listener, "Server", Mock(side_effect=AssertionError("It started")))

    def run(*options, exit_code=1):
        where = ["--host", "127.0.0.1", "--port", "0", "--data", tmp_path / "data"]
        result = CliRunner().invoke(main, ["serve", *map(str, (*where, *options))])
        assert (result.exit_code, result.stdout) == (exit_code, "")
        return result.stderr

    return run


def test_the_banner_gives_the_address_and_the_masters_link_as_text_and_qr_code(server):
    link = f"{server.url}/#/join/{server.master_code}"
    assert f"Address for phones: {server.url}\n" in server.banner
    assert f"{link}\n" in server.banner
    assert read_qr_code(server.banner) == link
    assert "Warning" not in server.banner


def test_the_masters_code_can_be_typed_as_it_is_printed(server):
    typed = re.search(r"to type instead: (.*)", server.banner)[1]
    assert Remote(server.port).ask("/api/join", {"code": typed}).json["role"] == "master"


def test_the_data_folder_is_private(server):
    assert server.data.stat().st_mode & 0o777 == 0o700


def test_a_busy_port_gets_one_line(server, refuse):
    line = rf"Error: Port {server.port} is already in use\..*--port\.\n"
    assert re.fullmatch(line, refuse("--port", server.port))


def test_a_second_server_on_one_folder_gets_one_line(server, refuse):
    line = r"Error: A Macromap server is already using the data folder .*\n"
    assert re.fullmatch(line, refuse("--data", server.data))


@pytest.mark.parametrize(
    ("data", "cause"), [("file", "it is a file"), ("file/x", "Not a directory")]
)
def test_a_folder_that_cannot_be_made_gets_one_line(refuse, tmp_path, data, cause):
    (tmp_path / "file").touch()
    line = rf"Error: Cannot write to the data folder .*: {cause}\..*\n"
    assert re.fullmatch(line, refuse("--data", tmp_path / data))


def test_an_unwritable_folder_gets_one_line(refuse, monkeypatch):
    # Not by chmod, which does not stop root.
    denied = PermissionError(errno.EACCES, "Permission denied")
    monkeypatch.setattr(folder.tempfile, "TemporaryFile", Mock(side_effect=denied))
    assert re.fullmatch(r"Error: Cannot write to .*: Permission denied\..*\n", refuse())


def test_a_damaged_database_gets_one_line(refuse, tmp_path):
    (tmp_path / folder.DATABASE).write_text("Bring rope. " * 100)
    line = r"Error: Cannot use .*damaged: file is not a database\. Run `macromap repair`.*\n"
    assert re.fullmatch(line, refuse("--data", tmp_path))


def test_a_missing_certificate_gets_one_line(refuse, tmp_path):
    missing = tmp_path / "missing.pem"
    assert re.fullmatch(r"Error: Cannot read .*\n", refuse("--cert", missing, "--key", missing))


@pytest.mark.parametrize(
    ("options", "advice"),
    [
        ("--cert cert.pem", "go together"),
        ("--key key.pem", "go together"),
        ("--public-url war.example.org", "such as https://"),
        ("--public-url https://example.org/war", "no path"),
        ("--public-url https://example.org:port", "such as https://"),
        ("--tls --public-url http://example.org", "must begin with https://"),
    ],
)
def test_options_that_cannot_work_are_explained(refuse, options, advice):
    assert advice in refuse(*options.split(), exit_code=2)


def test_export_works_and_import_is_refused_while_serving(server, tmp_path):
    (red,) = Remote(server.port, server.master_code).new_war("red-1")
    file, spare = str(tmp_path / "war"), str(tmp_path / "spare")
    run = CliRunner().invoke
    assert run(main, ["export", file, "--data", str(server.data)]).exit_code == 0
    assert "already using" in run(main, ["import", file, "--data", str(server.data)]).stderr
    assert run(main, ["import", file, "--data", spare]).exit_code == 0
    with folder.open_storage(tmp_path / "spare") as storage:
        assert storage.device(red.credential["device"]).role == "red-1"


def test_a_server_is_stopped_and_comes_back_behind_a_proxy(tmp_path, monkeypatch):
    """One story, since each start takes a while."""
    # As on Windows, when the output is redirected.
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    with running(tmp_path / "Иван") as first, closing(Remote(first.port, first.master_code)) as old:
        assert f"Data: {first.data}\n" in first.banner
        (red,) = old.new_war("red-1")
        assert codes(red.hear(old.wire().ask(red.hello(red.write(orders()))))) == [None]
        assert stop(first, signal.SIGINT) == 0

    # Stopping made a backup, which mends this.
    database = first.data / folder.DATABASE
    database.write_bytes(database.read_bytes().replace(b'"war_founded"', b'"war_fOunded"'))
    options = "--public-url", "HTTPS://War.Example.org:443/"
    with running(first.data, *options) as second, closing(Remote(second.port)) as proxy:
        assert read_qr_code(second.banner) == f"{PUBLIC_URL}/#/join/{first.master_code}"
        assert f"Warning: the address was {first.url} last time" in second.banner
        assert "'The fords' was damaged, and a backup mended it" in second.banner
        welcome = proxy.wire(origin=PUBLIC_URL).ask(red.hello())
        assert (welcome["rewound"], "update" in welcome) == (False, False)

        def join(code, caller):
            return proxy.ask("/api/join", {"code": code}, {"X-Forwarded-For": caller}).status

        tries = [join("0", "192.0.2.1") for _ in range(WRONG_CODES_AN_ADDRESS.burst + 10)]
        assert (tries[-1], join(first.master_code, "192.0.2.2")) == (429, 200)
        assert stop(second, signal.SIGTERM) == 0


def test_listening_on_every_ipv6_address_takes_ipv4_too(monkeypatch):
    create_server = Mock()
    monkeypatch.setattr(socket, "create_server", create_server)
    monkeypatch.setattr(socket, "has_dualstack_ipv6", lambda: True)
    listener.listen("::", 8000)
    assert create_server.call_args.kwargs["dualstack_ipv6"]
