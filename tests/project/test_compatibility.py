"""The check that holds the browser's code to iOS 15.4 and Chrome 98."""

import re
import subprocess

from server.web.build import ROOT

FILES = {
    "new.js": "AbortSignal.timeout(1); new CompressionStream('gzip'); form.requestSubmit();",
    "syntax.js": "export const pattern = /(?<=a)b/;",
    "new.css": "a:has(b) { color: color-mix(in srgb, red, blue); height: 9dvh; translate: 1px; }",
    "old.js": "structuredClone([].at(0)); navigator.vibrate?.(1); // URL.canParse()",
    "guarded.js": "if ('wakeLock' in navigator) navigator.wakeLock.request();",
    "guarded.css": "@supports selector(:has(*)) { a:has(b) { color: red; } } b { inset: 0; }",
}


def test_what_the_oldest_browsers_lack_is_named_unless_it_is_guarded(tmp_path):
    for name, text in FILES.items():
        (tmp_path / name).write_text(text)
    command = ["node", ROOT / "scripts/compatibility.mjs", tmp_path]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    assert result.returncode == 1
    assert sorted(re.findall(r"(\w+\.\w+: .*) is too new", result.stderr)) == [
        "new.css: 9dvh",
        "new.css: :has",
        "new.css: color-mix",
        "new.css: translate",
        "new.js: .requestSubmit",
        "new.js: AbortSignal.timeout",
        "new.js: CompressionStream",
        "syntax.js: its syntax",
    ]
