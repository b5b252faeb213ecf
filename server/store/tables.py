"""The tables. `pages` is the truth about a war; the rest is derived, for quick look-ups."""

from sqlmodel import Field, SQLModel

METADATA = SQLModel.metadata


class PageRow(SQLModel, table=True):
    __tablename__ = "pages"

    war: str = Field(primary_key=True)
    position: int = Field(primary_key=True)
    game: str | None = Field(index=True)
    hash: str
    text: str


class WarRow(SQLModel, table=True):
    __tablename__ = "wars"

    id: str = Field(primary_key=True)
    name: str
    founded_ms: int


class CodeRow(SQLModel, table=True):
    __tablename__ = "codes"

    code: str = Field(primary_key=True)
    war: str = Field(index=True)
    role: str


class GameRow(SQLModel, table=True):
    __tablename__ = "games"

    id: str = Field(primary_key=True)
    war: str = Field(index=True)
    position: int
    alive_ms: int


class DeviceRow(SQLModel, table=True):
    """Derived from the pages, except for the master's devices, which have no war."""

    __tablename__ = "devices"

    id: str = Field(primary_key=True)
    token_hash: str = Field(index=True, unique=True)
    war: str | None = Field(index=True)
    role: str
    key: str
    replaced: bool = False


class FactRow(SQLModel, table=True):
    __tablename__ = "facts"

    name: str = Field(primary_key=True)
    value: str


class LibraryRow(SQLModel, table=True):
    __tablename__ = "library"

    id: str = Field(primary_key=True)
    shelf: str
    text: str


class PictureRow(SQLModel, table=True):
    __tablename__ = "pictures"

    hash: str = Field(primary_key=True)
    added_ms: int
    content: bytes
