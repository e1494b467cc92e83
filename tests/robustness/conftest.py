from functools import cache

import pytest

from tests.robustness.site import Site


@pytest.fixture(scope="session")
def sites(tmp_path_factory):
    return cache(lambda workbench: Site(tmp_path_factory.mktemp("site"), workbench))


@pytest.fixture
def site(sites, endpoint, monkeypatch):
    # The export reads nothing of a request, and takes seconds.
    monkeypatch.setattr("tutorial.web.export.site.zipped_site", bytes)
    return sites(endpoint.startswith("workbench.")).renew()
