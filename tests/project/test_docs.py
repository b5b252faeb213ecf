"""The manual's links, and the files that it names, lead somewhere."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[2]
PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")]
LINK = re.compile(r'(?:\]\(|src=")(?!\w+:)([^)"#\s]*)#?([^)"\s]*)')
PATH = re.compile(
    r"`((?:docs|e2e|requirements|scripts|server|static|templates|tests)/[\w./*-]*)[` ]"
)


def found(pattern):
    matches = [(page, one) for page in PAGES for one in pattern.findall(page.read_text("utf-8"))]
    assert matches
    return matches


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def leads_somewhere(page, path, anchor):
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


def test_every_link_leads_to_its_page_and_heading():
    assert [(page, link) for page, link in found(LINK) if not leads_somewhere(page, *link)] == []


def test_every_path_from_the_root_exists():
    assert [(page, path) for page, path in found(PATH) if not any(ROOT.glob(path))] == []
