"""A whole war on the real sync and store, under a fake clock."""

import pytest

from tests.rules.war.rig import Campaign


@pytest.fixture
def war():
    campaign = Campaign()
    yield campaign
    campaign.close()
