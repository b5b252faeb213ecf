"""The page and its files, and how long a phone may keep each."""

import gzip
import re

import pytest


def test_healthz_names_the_build_and_is_never_cached(http, build):
    response = http.get("/healthz")
    assert (response.status_code, response.json) == (200, {"status": "ok", "build": build.id})
    assert response.cache_control.no_store


@pytest.mark.parametrize(
    ("path", "mimetype", "caching"),
    [
        ("/", "text/html", "public, max-age=31536000"),
        ("/static/{}/main.js", "text/javascript", "public, max-age=31536000, immutable"),
        ("/static/older/boot.js", "text/javascript", "no-cache"),
        ("/sw.js", "text/javascript", "no-cache"),
        ("/manifest.webmanifest", "application/manifest+json", "no-cache"),
        ("/api/wars", "application/json", "no-store"),
    ],
)
def test_cache_headers(http, build, path, mimetype, caching):
    response = http.get(path.format(build.id))
    assert (response.mimetype, response.headers["Cache-Control"]) == (mimetype, caching)


@pytest.mark.parametrize("path", ["older/main.js", "{}/missing.js", "{}/../../pyproject.toml"])
def test_nothing_else_is_served_under_a_builds_name(http, build, path):
    response = http.get(f"/static/{path.format(build.id)}")
    assert (response.status_code, response.cache_control.max_age) == (404, None)


def test_the_service_worker_can_fetch_all_that_the_page_names(http, build):
    listed = http.get(f"/static/{build.id}/files.json").json
    named = re.findall(r'"(/static/[^"]+)"', http.get("/").text)
    assert set() < set(named) <= set(listed)
    assert {http.get(path).status_code for path in listed} == {200}
    assert build.id in http.get("/sw.js").text


def test_text_is_compressed_for_those_who_ask(http):
    packed = http.get("/", headers={"Accept-Encoding": "gzip"})
    assert gzip.decompress(packed.data) == http.get("/").data
    assert (packed.content_encoding, list(packed.vary)) == ("gzip", ["Accept-Encoding"])


@pytest.mark.parametrize("path", ["/", "/sw.js", "/api/wars", "/missing"])
def test_every_answer_has_a_strict_content_security_policy(http, path):
    response = http.get(path)
    policy = response.content_security_policy
    assert policy.default_src == policy.frame_ancestors == policy.base_uri == "'none'"
    assert policy.script_src == policy.style_src == "'self'"
    assert policy.connect_src == (
        "'self' ws://localhost wss://localhost ws://192.168.43.1:8000 wss://192.168.43.1:8000"
    )
    assert response.headers["X-Content-Type-Options"] == "nosniff"
