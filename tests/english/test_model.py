import pytest

from judge import ModelError
from judge.english import model


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    """A machine with no model on it."""
    monkeypatch.delenv("JUDGE_MODEL", raising=False)
    monkeypatch.setattr(model, "find_spec", lambda name: None)
    monkeypatch.setattr(model, "user_cache_path", lambda name: tmp_path / "cache")
    return tmp_path / "cache"


async def unpack(folder):
    inner = folder / "site-packages" / model.NAME / f"{model.NAME}-{model.VERSION}"
    inner.mkdir(parents=True)
    (inner / "config.cfg").touch()


def test_a_missing_model_says_what_to_do():
    with pytest.raises(ModelError, match="judge setup"):
        model.locate()


def test_the_variable_comes_before_the_package_and_that_before_the_cache(monkeypatch, tmp_path):
    monkeypatch.setattr(model, "_download", unpack)
    assert model.install() == model.locate()
    monkeypatch.setattr(model, "find_spec", lambda name: name == model.NAME)
    assert model.locate() == model.NAME
    (tmp_path / "config.cfg").touch()
    monkeypatch.setenv("JUDGE_MODEL", str(tmp_path))
    assert model.locate() == tmp_path


def test_a_broken_download_leaves_nothing_behind(monkeypatch, cache):
    async def broken(folder):
        await unpack(folder)
        raise OSError("the line dropped")

    monkeypatch.setattr(model, "_download", broken)
    with pytest.raises(ModelError, match="the line dropped"):
        model.install()
    assert list(cache.iterdir()) == []
