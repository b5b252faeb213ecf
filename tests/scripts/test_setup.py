"""Setting up on a master's laptop. `scripts/pin` asks a resolver; these need no network."""

import subprocess
from pathlib import Path

import pytest
from packaging.requirements import Requirement

ROOT = Path(__file__).parents[2]


def pins(platform, machine, python):
    lines = (ROOT / "requirements/serve.txt").read_text().splitlines()
    laptop = {"sys_platform": platform, "platform_machine": machine, "python_full_version": python}
    fitting = (
        one for one in map(Requirement, lines) if not one.marker or one.marker.evaluate(laptop)
    )
    return {one.name: int(str(one.specifier)[2:].partition(".")[0]) for one in fitting}


def test_only_a_mac_that_lacks_the_newer_wheels_gets_older_libraries():
    intel, arm = pins("darwin", "x86_64", "3.11.9"), pins("darwin", "arm64", "3.13.0")
    assert intel["cryptography"] < 49 <= arm["cryptography"]
    assert intel["gevent"] < 26 <= arm["gevent"] == pins("win32", "AMD64", "3.11.9")["gevent"]


@pytest.mark.parametrize(
    ("complaint", "cause"),
    [
        ("error: subprocess-exited-with-error", "no ready-made build"),
        ("ERROR: No matching distribution found", "needs the internet"),
    ],
)
def test_a_failed_set_up_blames_the_internet_only_if_nothing_came(tmp_path, complaint, cause):
    python = tmp_path / ".venv/bin/python"
    python.parent.mkdir(parents=True)
    python.write_text(f'#!/bin/sh\necho "{complaint}" >&2; exit 1')
    python.chmod(0o700)
    script = 'root=$1; . "$2"; pip_install anything || give_up'
    command = ["sh", "-euc", script, "sh", tmp_path, ROOT / "scripts/setup.sh"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, complaint in done.stderr) == (1, True)
    assert cause in done.stderr.splitlines()[-1]
