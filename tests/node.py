"""Runs the browser's modules in Node, so that a test can hold them to the server's answers."""

import json
import subprocess
from pathlib import Path

from server import shapes


def ask_node(script, questions=None):
    """`script`, a module's path or its text, reads the questions and prints the answers as JSON."""
    module = [script] if isinstance(script, Path) else ["--input-type=module", "--eval", script]
    given = shapes.to_json(questions).encode()
    return json.loads(subprocess.check_output(["node", *module], input=given))
