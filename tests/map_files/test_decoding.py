"""A padded file reads as a clean one."""

import pytest

from server.map_files.decoding import decode


@pytest.mark.parametrize("encoding", ["utf-8", "cp1251", "utf-16", "utf-16-le", "utf-16-be"])
def test_trailing_nuls_change_nothing(encoding):
    text = "лес;дом\nвода;.\n"
    assert decode(text.encode(encoding) + bytes(64)) == text
