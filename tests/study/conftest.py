import pytest

from tests import fakes


@pytest.fixture(scope="session")
def cohort(tmp_path_factory):
    """A BIDS folder of three patients, for tests that do not change it."""
    root = tmp_path_factory.mktemp("bids")
    for subject in ("01", "02", "03"):
        fakes.write_run(root, subject, trials=10)
    return root
