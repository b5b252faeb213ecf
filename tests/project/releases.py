"""The folders of what each release stored."""

from pathlib import Path

RELEASES = sorted((Path(__file__).parents[1] / "formats").glob("*/"))
