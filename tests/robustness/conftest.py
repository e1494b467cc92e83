from functools import cache
from pathlib import Path

import pytest

from tests.robustness.site import Site
from tutorial.web.export.zips import Ready


@pytest.fixture(scope="session")
def sites(tmp_path_factory):
    return cache(lambda workbench: Site(tmp_path_factory.mktemp("site"), workbench))


@pytest.fixture
def site(sites, endpoint, monkeypatch):
    # Making a ZIP reads nothing of a request, and takes seconds.
    monkeypatch.setattr(
        "tutorial.web.export.zips.Zip.order", lambda *_, retry: Ready(Path(__file__))
    )
    return sites(endpoint.startswith("workbench.")).renew()
