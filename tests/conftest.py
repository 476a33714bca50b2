import pytest


@pytest.fixture(autouse=True, scope="session")
def _cache_of_the_tests(tmp_path_factory):
    """No test reads or fills the user's own cache."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TOUCHLINE_CACHE", str(tmp_path_factory.mktemp("cache")))
        patch.delenv("TOUCHLINE_CACHE_GB", raising=False)
        yield
