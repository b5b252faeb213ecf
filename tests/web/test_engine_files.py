"""The files with which a device referees."""

import gzip
import hashlib
import json
import subprocess
import sys
from io import BytesIO
from zipfile import ZipFile

from server.web import engine
from server.web.build import ROOT, RUNTIME


def fetch_all(master):
    parts = master.get("/api/engine").json["parts"]
    return {part["name"]: master.get(f"/api/engine/{part['hash']}").data for part in parts}


def test_each_part_is_what_its_hash_and_size_say_and_stays_out_of_the_http_cache(master):
    for part in master.get("/api/engine").json["parts"]:
        response = master.get(f"/api/engine/{part['hash']}", headers={"Accept-Encoding": "gzip"})
        content = gzip.decompress(response.data)
        assert (hashlib.sha256(content).hexdigest(), len(content)) == (part["hash"], part["bytes"])
        assert response.cache_control.no_store
    assert master.get("/api/engine/nothing").status_code == 404


def test_anyone_gets_them_but_only_the_master_without_limit(master, http):
    hash_ = http.get("/api/engine").json["parts"][0]["hash"]
    assert http.get(f"/api/engine/{hash_}").status_code == 200
    for _ in range(engine.PARTS_AN_ADDRESS.burst):
        refused = http.get("/api/engine/nothing")
    assert refused.json["code"] == "too_fast"
    assert master.get(f"/api/engine/{hash_}").status_code == 200


def test_a_file_that_changes_under_the_server_is_never_served_by_its_old_hash(master, monkeypatch):
    before = master.get("/api/engine").json["parts"]
    monkeypatch.setitem(engine._READERS, "macromap.zip", lambda: b"upgraded")
    assert master.get(f"/api/engine/{before[-1]['hash']}").status_code == 404
    after = master.get("/api/engine").json["parts"]
    assert after[:-1] == before[:-1]
    assert master.get(f"/api/engine/{after[-1]['hash']}").data == b"upgraded"


def test_the_archives_hold_all_that_the_engine_imports_and_start_from_their_bytecode(
    master, tmp_path
):
    files = fetch_all(master)
    archives = [tmp_path / name for name in ("libraries.zip", "macromap.zip")]
    for archive in archives:
        archive.write_bytes(files[archive.name])
    names = ZipFile(BytesIO(files["libraries.zip"])).namelist()
    assert {name.split("/")[0] for name in names if "/LICEN" in name} == set(engine.LIBRARIES)
    program = """if True:
        import pathlib, sys
        sys.path += sys.argv[1:]
        import server.tablet.bytecode
        server.tablet.bytecode.compile_only_once()
        compiled = []
        sys.addaudithook(lambda event, given: event == "compile" and compiled.append(given[1]))
        import flask, server.tablet.bridge, zoneinfo
        zoneinfo.reset_tzpath([])
        zoneinfo.ZoneInfo("America/Argentina/Salta")
        assert not {"chardet", "server.web.library", "server.balance"} & set(sys.modules)
        from server import map_files
        from server.rules.battle.fronts import FRONTS
        import server.tablet.balance, server.tablet.routes, server.web.balance
        for name in server.tablet.routes.MODULES:
            __import__(f"server.web.{name}")
        map_ = next(iter(FRONTS.values()))
        russian = map_files.as_csv(map_, "ru").decode("utf-8-sig").encode("cp1251", "ignore")
        assert map_files.read(russian) == map_files.read(map_files.as_xlsx(map_, "cs"))
        for archive in sys.argv[1:]:
            pathlib.Path(archive).write_bytes(server.tablet.bytecode.compiled(archive))
        print(compiled.count(flask.__file__), compiled.count(server.tablet.bridge.__file__))
    """
    # With no installed package in reach.
    command = [sys.executable, "-I", "-S", "-c", program, *archives]
    starts = [subprocess.check_output(command, text=True).split() for _ in range(2)]
    assert starts == [["1", "1"], ["0", "0"]]


def test_the_runtime_is_the_pinned_one_and_no_part_of_the_app(build):
    pinned = json.loads((ROOT / "package.json").read_bytes())["devDependencies"]["pyodide"]
    assert (RUNTIME / "LICENSE").read_text(encoding="utf-8").startswith(f"Pyodide {pinned},")
    assert [name for name in build.assets if "pyodide" in name] == []


def test_only_the_worker_may_run_webassembly_and_it_can_connect_to_nothing(http, build):
    def policy(name):
        return http.get(f"/static/{build.id}/{name}").content_security_policy

    worker = policy("shared/engine/worker.js")
    assert worker.script_src == "'self' blob: 'wasm-unsafe-eval'"
    assert (worker.default_src, worker.connect_src) == ("'none'", None)
    assert policy("all.js").script_src == "'self'"
