"""Journals, the look-ups derived from them, the server's own facts, and the master's library."""

from alembic import op
from sqlalchemy import Boolean, Column, Integer, LargeBinary, String

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "pages",
        Column("war", String, primary_key=True),
        Column("position", Integer, primary_key=True),
        Column("game", String, index=True),
        Column("hash", String, nullable=False),
        Column("text", String, nullable=False),
    )
    op.create_table(
        "wars",
        Column("id", String, primary_key=True),
        Column("name", String, nullable=False),
        Column("founded_ms", Integer, nullable=False),
    )
    op.create_table(
        "codes",
        Column("code", String, primary_key=True),
        Column("war", String, nullable=False, index=True),
        Column("role", String, nullable=False),
    )
    op.create_table(
        "games",
        Column("id", String, primary_key=True),
        Column("war", String, nullable=False, index=True),
        Column("position", Integer, nullable=False),
        Column("alive_ms", Integer, nullable=False),
    )
    op.create_table(
        "devices",
        Column("id", String, primary_key=True),
        Column("token_hash", String, nullable=False, index=True, unique=True),
        Column("war", String, index=True),
        Column("role", String, nullable=False),
        Column("key", String, nullable=False),
        Column("replaced", Boolean, nullable=False),
    )
    op.create_table(
        "facts",
        Column("name", String, primary_key=True),
        Column("value", String, nullable=False),
    )
    op.create_table(
        "library",
        Column("id", String, primary_key=True),
        Column("shelf", String, nullable=False),
        Column("text", String, nullable=False),
    )
    op.create_table(
        "pictures",
        Column("hash", String, primary_key=True),
        Column("added_ms", Integer, nullable=False),
        Column("content", LargeBinary, nullable=False),
    )
