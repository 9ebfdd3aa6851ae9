import pytest


@pytest.fixture(scope="session", autouse=True)
def temporary_store(tmp_path_factory):
    """No test, and no server that a test starts, keeps rooms in the user's own data folder."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("JUDGE_STORE", str(tmp_path_factory.mktemp("store") / "rooms.sqlite"))
        yield
