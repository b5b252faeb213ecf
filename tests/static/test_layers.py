"""The check of the browser's imports notices each kind of upward one."""

import json
import shutil
import subprocess
from pathlib import Path

ROOT = Path(__file__).parents[2]
UPWARD = {
    "sync/a.js": "../ui/screen.js",
    "shared/game/a.js": "../master/inbox.js",
    "battle/a.js": "../dragon/screen.js",
    "realm/a.js": "../war/screen.js",
    "novelty/a.js": "../library/store.js",
    "editors/maps/a.js": "../realm/index.js",
    "lobby/a.js": "../systems.js",
    "war/a.js": "./b.js",
    "war/b.js": "./a.js",
}
DOWNWARD = {"novelty/b.js": "../battle/terms.js", "lobby/b.js": "../novelty/b.js"}


def test_an_upward_import_fails_even_if_it_is_lazy(tmp_path):
    shutil.copy(ROOT / ".dependency-cruiser.mjs", tmp_path)
    for name, target in (UPWARD | DOWNWARD).items():
        path = tmp_path / "static" / name
        for one in (path, (path.parent / target).resolve()):
            one.parent.mkdir(parents=True, exist_ok=True)
            one.touch()
        path.write_text(f'import("{target}");')

    def cruise(*options):
        command = [shutil.which("depcruise", path=ROOT / "node_modules/.bin"), "static", *options]
        return subprocess.run(command, cwd=tmp_path, capture_output=True)

    assert cruise().returncode != 0
    violations = json.loads(cruise("--output-type=json").stdout)["summary"]["violations"]
    # A circle is reported once.
    assert {one["from"] for one in violations} == {f"static/{x}" for x in UPWARD if x != "war/b.js"}
