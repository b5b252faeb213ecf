"""`macromap site` writes the app as plain files, and touches nothing that is not its own."""

import gzip
import hashlib
import json
import re

import pytest
from click.testing import CliRunner

from server import static_site
from server.cli import main
from server.web import engine
from server.web.build import read_build


@pytest.fixture(scope="module")
def app():
    return read_build()


@pytest.fixture(scope="module")
def files(app):
    return static_site.site_files(app)


@pytest.fixture
def site(monkeypatch):
    """Runs the command, for a site of these files."""
    monkeypatch.setattr(static_site, "read_build", lambda: None)

    def run(folder, *names):
        monkeypatch.setattr(static_site, "site_files", lambda _: dict.fromkeys(names, b"new"))
        return CliRunner().invoke(main, ["site", str(folder)])

    return run


def build_of(files):
    return re.search(r'data-build="(\w+)"', files["index.html"].decode())[1]


def tree(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*")}


def test_every_address_is_relative_and_leads_to_a_file(files):
    manifest = json.loads(files["manifest.webmanifest"])
    named = [
        *re.findall(r'(?:href|src)="([^"]+)"', files["index.html"].decode()),
        *json.loads(files[f"static/{build_of(files)}/files.json"]),
        *(icon["src"] for icon in manifest["icons"]),
    ]
    assert set(named) <= files.keys()
    assert manifest["start_url"] == "./"
    assert ".nojekyll" in files


def test_the_engine_is_whole_and_of_the_apps_build(files):
    listing = json.loads(files[f"static/{build_of(files)}/engine.json"])
    assert listing["build"] == build_of(files)
    for part in listing["parts"]:
        content = gzip.decompress(files[f"engine/{part['hash']}.bin"])
        assert (hashlib.sha256(content).hexdigest(), len(content)) == (part["hash"], part["bytes"])


def test_a_new_engine_alone_is_a_new_build(app, files, monkeypatch):
    monkeypatch.setattr(engine, "read_parts", lambda: [(engine.Part("macromap.zip", "0", 0), b"")])
    assert build_of(static_site.site_files(app)) != build_of(files)


def test_an_update_leaves_nothing_of_the_earlier_site(site, tmp_path):
    folder = tmp_path / "new" / "site"
    assert site(folder, "index.html", "static/old/ui/a.js").exit_code == 0
    (folder / ".DS_Store").touch()
    assert site(folder, "index.html", "static/b.js").exit_code == 0
    assert tree(folder) == {
        ".DS_Store",
        "index.html",
        static_site.CONTENTS,
        "static",
        "static/b.js",
    }


@pytest.mark.parametrize("is_a_site", [False, True])
@pytest.mark.parametrize("name", ["notes.txt", ".git/HEAD", "static/mine.js", static_site.CONTENTS])
def test_a_folder_with_other_files_is_refused_and_left_as_it_was(site, tmp_path, name, is_a_site):
    if is_a_site:
        site(tmp_path, "static/a.js")
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).write_text("mine")
    before = tree(tmp_path)
    result = site(tmp_path, "index.html")
    assert result.exit_code == 2
    assert f"has other files in it, such as {name}." in result.stderr
    assert (tree(tmp_path), (tmp_path / name).read_text()) == (before, "mine")


def test_a_place_that_is_no_folder_is_refused_in_one_line(site, tmp_path):
    (tmp_path / "file").touch()
    assert "is a file" in site(tmp_path / "file").stderr
    assert "Cannot write the site" in site(tmp_path / "file" / "under").stderr
    (tmp_path / "link").symlink_to("gone")
    assert "is a link that leads nowhere" in site(tmp_path / "link").stderr
    (tmp_path / "site" / "index.html").mkdir(parents=True)
    assert "index.html: " in site(tmp_path / "site", "index.html").stderr
