"""Installed away from the checkout, `macromap serve` still has the whole app."""

import json
import os
import sqlite3
import subprocess
import sysconfig
import venv
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path

import pytest

from e2e.rig.people import Voice
from e2e.rig.server import Server
from server.web import engine
from server.web.build import read_build

CHECKOUT = Path(__file__).parents[2]
# The libraries and the build backend are at hand, so nothing is fetched.
OFFLINE = ("--no-index", "--no-deps", "--no-build-isolation", "--no-cache-dir")


def run(*command):
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout.strip()


def get(server, path):
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=20)) as connection:
        connection.request("GET", path)
        response = connection.getresponse()
        assert response.status == 200, path
        return response.read()


@pytest.fixture
def python(tmp_path, monkeypatch):
    """A new environment's Python. It can import this one's libraries, but not the checkout."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PYTHONPATH", raising=False)
    venv.create(tmp_path / "venv", symlinks=True)
    python = tmp_path / "venv" / "bin" / "python"
    packages = Path(run(python, "-c", "import sysconfig; print(sysconfig.get_path('purelib'))"))
    # A folder named in a .pth file is not searched for more, so the editable install stays out.
    (packages / "libraries.pth").write_text(sysconfig.get_path("purelib"), encoding="utf-8")
    assert run(python, "-c", "import importlib.util as u; print(u.find_spec('server'))") == "None"
    return python


@pytest.fixture
def wheel(python, tmp_path):
    run(python, "-m", "pip", "wheel", *OFFLINE, "--wheel-dir", tmp_path, CHECKOUT)
    return next(tmp_path.glob("*.whl"))


@pytest.fixture
def git_url(tmp_path, monkeypatch):
    """The working tree in a repository of its own, so that uncommitted changes are tested too."""
    # A hook's variables would point git at the checkout's own index.
    for name in [name for name in os.environ if name.startswith("GIT_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", os.devnull)
    repository = tmp_path / "macromap.git"
    run("git", "init", "--bare", repository)
    git = ("git", "--git-dir", repository, "--work-tree", CHECKOUT)
    run(*git, "add", "--all")
    run(*git, "-c", "user.name=Test", "-c", "user.email=test@example.com", "commit", "-m", "Test")
    return f"git+{repository.as_uri()}"


@pytest.fixture(params=["wheel", "git_url"])
def installed(request, python, tmp_path):
    source = request.getfixturevalue(request.param)
    run(python, "-m", "pip", "install", *OFFLINE, "--ignore-installed", source)
    server = Server(tmp_path / "data", command=[python.with_name("macromap")])
    try:
        yield server.start()
    finally:
        server.kill()


def test_an_installed_copy_serves_the_whole_app(installed):
    build = read_build()
    base = f"/static/{build.id}/"

    assert json.loads(get(installed, "/healthz")) == {"status": "ok", "build": build.id}
    assert f"{base}boot.js" in get(installed, "/").decode()
    assert build.id in get(installed, "/sw.js").decode()

    files = json.loads(get(installed, f"{base}files.json"))
    assert {path: get(installed, path) for path in files} == {
        base + name: asset.content for name, asset in build.assets.items() if name != "sw.js"
    }
    icons = json.loads(get(installed, "/manifest.webmanifest"))["icons"]
    assert icons
    assert {icon["src"] for icon in icons} <= set(files)

    parts = Voice(installed, installed.master_code).get("engine")["parts"]
    assert parts == [vars(part) for part in engine.list_parts()]

    migrations = sorted((CHECKOUT / "server/store/migrations/versions").glob("*.py"))
    with closing(sqlite3.connect(installed.data / "macromap.sqlite3")) as database:
        [(revision,)] = database.execute("SELECT version_num FROM alembic_version")
    assert migrations[-1].name.startswith(f"{revision}_")
