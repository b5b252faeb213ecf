"""The folders of what each release stored."""

from pathlib import Path

FORMATS = Path(__file__).parents[1] / "formats"
RELEASES = sorted(FORMATS.glob("*/"))


def having(file):
    """The releases with a sample of a format that the first ones lacked."""
    return [release for release in RELEASES if (release / file).exists()]


def name_of(release):
    return release.name


def store_of(dump, name):
    """One object store of a device's sample, by key."""
    store = dump["stores"][name]
    return dict(zip(store["keys"], store["values"], strict=True))
