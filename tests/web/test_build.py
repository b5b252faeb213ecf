"""What the server makes of static/, and what a player's first screen costs."""

import json
import re
import subprocess
from pathlib import Path

import pytest

from server.web import modules, scripts
from server.web.build import ROOT
from tests.node import ask_node

PARSER = Path(__file__).with_name("parser_driver.mjs")
LANGUAGES = sorted(path.name for path in (ROOT / "static/locales").iterdir())
# What a player may be sent before his screen is usable, by the game that he enters.
LIMIT_BYTES = {"battle": 100_000, "war": 140_000, "realm": 160_000}
# What scripts/bench counts beyond these answers: the requests, the join, and a large game's view.
BEYOND_THE_FILES_BYTES = 9_000
GATE = """export { gate as default };
const made = {};
async function gate(name, extent = "all") {
  const makers = (await import(new URL(`${extent}.js`, import.meta.url))).default;
  const need = (one) => (made[one] ??= makers[one](need));
  return `${extent}: ${need(name).late}`;
}"""


def words(build, extent, language="en"):
    return json.loads(build.assets[f"locales/{extent}.{language}.json"].content)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", LIMIT_BYTES)
def test_the_first_load_is_under_its_limit(http, build, game, language):
    """If it fails, load what only the master or a dialog needs with `import()`."""
    named = re.findall(r'"(/static/[^"]+\.(?:js|css|svg))"', http.get("/").text)
    files = {f"locales/first.{language}.json"}
    if game != "battle":
        files |= {f"{game}.js", f"{game}.css", f"locales/{game}.{language}.json"}
    paths = ["/", *named, *(f"/static/{build.id}/{name}" for name in files)]
    answers = [http.get(path, headers={"Accept-Encoding": "gzip"}) for path in paths]
    assert {answer.status_code for answer in answers} == {200}
    sent = sum(len(answer.data) + len(str(answer.headers)) for answer in answers)
    assert sent + BEYOND_THE_FILES_BYTES <= LIMIT_BYTES[game]


def test_each_bundle_holds_all_that_it_needs_and_all_holds_what_any_may_load(build):
    main = build.assets["main.js"].content.decode()
    assert not re.search(r'\bfrom\s*"\.', main)
    held = {}
    for extent in ("advice", "war", "realm", "all"):
        text = build.assets[f"{extent}.js"].content.decode()
        held[extent] = set(re.findall(r'"([\w./-]+\.js)":(?:\(\)|need\$)=>', text))
        assert set() < set(re.findall(r'need\$\("([^"]+)"', text)) <= held[extent], extent
    gated = re.findall(r'\.default\("([^"]+\.js)"(?:,"(\w+)")?', main + text)
    assert {extent for _, extent in gated} == {"", "advice", "war", "realm"}
    assert [name for name, extent in gated if name not in held[extent or "all"] & held["all"]] == []


def test_the_first_words_are_those_that_the_first_code_can_name(build):
    first, whole = words(build, "first"), words(build, "all")
    assert {"plan.done", "reason.no_line", "forecast.futile", "refusal.late"} <= first.keys()
    assert "refusal.empty_request" in first
    assert "refusal.map_empty" not in first
    assert {"maps.try", "rule.B11.text"} <= whole.keys() - first.keys()
    parts = (json.loads(part.read_bytes()) for part in ROOT.glob("static/locales/en/*.json"))
    assert whole == {key: text for part in parts for key, text in part.items()}


def test_a_wars_words_are_those_that_its_code_adds(build):
    first, war = words(build, "first"), words(build, "war")
    assert {"war.declare", "refusal.too_soon"} <= war.keys()
    assert not war.keys() & {*first, "maps.try"}


@pytest.mark.parametrize(
    ("entry", "sheet"),
    [
        ("main.js", "first.css"),
        *((f"{one}.js", f"{one}.css") for one in ("advice", "war", "realm")),
    ],
)
def test_no_class_of_a_screen_is_styled_only_by_a_later_sheet(build, entry, sheet):
    def lone_classes(sheet):
        return set(re.findall(r"^\.([\w-]+)(?:,| \{)$", build.assets[sheet].content.decode(), re.M))

    code = build.assets[entry].content.decode()
    given = re.findall(r'(?:\bclass=|\blook: ?)"([^"$]*)', code)
    late = lone_classes("all.css") - lone_classes("first.css") - lone_classes(sheet)
    assert late
    assert late.intersection(" ".join(given).split()) == set()


def test_stripping_keeps_code_strings_and_copyright():
    source = """// About.
    /** Copyright A */
    /**
     * @param {string} a
     */
    const f = (/** @type {string} */ a) => `ws://${a}/*`; // Why.
    const text = `one
      // two ${{ a: "}" }.a}
      /* three */`;
    const page = html`<p>
      // ${"/** @kept */"}</p>`;
    const half = f(1) / 2, quote = /["/`]/g;
    """
    assert [line.rstrip() for line in modules.stripped("a.js", source).splitlines()] == [
        "/** Copyright A */",
        "const f = (  a) => `ws://${a}/*`;",
        "const text = `one",
        '      // two ${{ a: "}" }.a}',
        "      /* three */`;",
        "const page = html`<p>",
        '// ${"/** @kept */"}</p>`;',
        'const half = f(1) / 2, quote = /["/`]/g;',
    ]
    sheet = 'a {\n  /* Why. */\n  content: "/* b */";\n}'
    assert modules.stripped("a.css", sheet) == 'a {\ncontent: "/* b */";\n}'


def test_a_real_parser_reads_the_same_code_and_exports_in_what_is_served(build):
    static = ROOT / "static"
    written = {
        path.relative_to(static).as_posix(): path.read_text("utf-8")
        for path in static.rglob("*.js")
    }
    stripped = {name: modules.stripped(name, source) for name, source in written.items()}
    bundles = {
        name: one.content.decode() for name, one in build.assets.items() if name.endswith(".js")
    }
    read = {name: scripts.Script(name, source) for name, source in written.items()}
    tight = {name: one.unmasked(scripts.tightened(one.code)) for name, one in read.items()}
    joined = modules.join(written, "main.js", "ui/on-demand.js", {})
    written, stripped, tight, bundles = ask_node(PARSER, [written, stripped, tight, bundles])

    def unindented(script):
        """The parser keeps the indentation of markup."""
        return re.sub(r"\n\s+", "\n", script["code"])

    for name, script in written.items():
        assert unindented(stripped[name]) == unindented(script), name
        assert tight[name] == stripped[name], name
    for name, body in (joined["first"].code | joined["all"].code).items():
        returned = re.findall(r"[{,]([\w$]+)", body.rpartition(";return")[2])
        assert sorted(returned) == written[name]["exports"], name
    assert bundles["all.js"]["exports"] == ["default"]


def test_joined_modules_run_once_and_are_shared_with_those_loaded_later(tmp_path):
    sources = {
        "main.js": """import { count as next, where } from "./a/count.js";
            import * as whole from "./a/count.js";
            import two from "./a/small.js";
            const count = `import.meta.url
export const mine = import("./gone.js");`;
            export const run = async () =>
              [next(), whole.count(), two, count, where, await whole.more(),
                await import("./b/screen.js")];""",
        "b/screen.js": """export { count as again } from "../a/count.js";
            import { own } from "./own.js";
            export const late = `${own} ${new URL("x", import.meta.url).pathname.slice(-3)}`;""",
        "b/own.js": 'import { count } from "../a/count.js";\nexport const own = count();',
        "a/count.js": """let n = 0;
            export function count() { return ++n; }
            export const where = new URL("x", import.meta.url).pathname.split("/").at(-2);
            export const more = () => import("./late.js");
            export const never = () => import("./never.js");""",
        "a/never.js": 'throw new Error("Nobody asked for it");',
        "a/small.js": 'import{count as c}from"./count.js";const t=2;export{t as default};',
        "a/late.js": 'import { count } from "./count.js";\nexport const late = count();',
        "gate.js": GATE,
        "unused.js": "",
    }
    bundles = modules.join(sources, "main.js", "gate.js", {"b": "b/screen.js"})
    assert list(bundles["b"].code) == ["b/own.js", "b/screen.js"]
    assert bundles["all"].code.keys() == {"a/late.js", "a/never.js", *bundles["b"].code}
    (tmp_path / "package.json").write_text('{"type": "module"}')
    for extent, bundle in bundles.items():
        (tmp_path / ("main.js" if extent == "first" else f"{extent}.js")).write_text(bundle.text)
    script = "import('./main.js').then((m) => m.run()).then((r) => console.log(JSON.stringify(r)))"
    printed = subprocess.check_output(["node", "--eval", script], cwd=tmp_path)
    text = 'import.meta.url\nexport const mine = import("./gone.js");'
    assert json.loads(printed) == [1, 2, 2, text, "a", "all: 3", "b: 4 b/x"]


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("export let changing = 1;", "main.js cannot be joined:.* export let"),
        ("export const a = [1, 2], b = 2;", "cannot be joined:.* b = 2"),
        ("export const a = () => {\n},\nb = 2;", "cannot be joined"),
        ("export const { a, b } = {};", "cannot be joined"),
        ("let a = 1, b = 2;\nexport { b };", "exports a variable"),
        ("var a = 1;\nconst b = () => a++;\nexport { a };", "exports a variable"),
        ("var a;\nconst b = () => (a = 1);\nexport { a };", "exports a variable"),
        ("const a = await fetch('a');", "cannot be joined:.* await"),
        ("const load = (name) => import(name);", "cannot be joined:.* import"),
        ("const here = import.meta.dirname;", "cannot be joined:.* import.meta"),
        ("\nif (a) /`/.test(b);", "main.js cannot be read at line 2: a slash"),
        ("const a = `${b`;", "a template does not end"),
        ("const a = 'b;", "a string does not end"),
        ('export * from "./gate.js";', "cannot be joined"),
        ('import "./gate.js";', "cannot be joined"),
        ('import { run } from "./main.js";', "cycle"),
    ],
)
def test_what_joining_would_change_is_refused(source, cause):
    with pytest.raises(ValueError, match=cause):
        modules.join({"main.js": source, "gate.js": GATE}, "main.js", "gate.js", {})
