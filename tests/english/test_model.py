import socket
from importlib import import_module
from threading import Thread

import pytest

from judge import ModelError
from judge.english import encoder, install, installing, model, nlp, pieces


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
    model.fetch()
    assert model.locate().is_relative_to(tmp_path / "cache")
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
        model.fetch()
    assert list(cache.iterdir()) == []


def test_setup_fetches_a_damaged_copy_again(monkeypatch):
    async def sound(folder):
        await unpack(folder)
        import_module("spacy").blank("en").to_disk(next(folder.rglob("config.cfg")).parent)

    monkeypatch.setattr(nlp, "_load", nlp._load.__wrapped__)
    monkeypatch.setattr(model, "_download", unpack)
    model.fetch()
    with pytest.raises(ModelError, match="is damaged: run `judge setup`"):
        nlp.pipeline()
    monkeypatch.setattr(model, "_download", sound)
    assert install() == model.locate()
    assert nlp.pipeline().lang == "en"


@pytest.mark.parametrize(
    ("name", "module", "loader"),
    [
        ("pieces.json", pieces, "_tokenizer"),
        ("vectors.npz", encoder, "_vectors"),
        ("layers.onnx", encoder, "_session"),
    ],
)
def test_setup_names_a_damaged_file_of_the_encoder(monkeypatch, tmp_path, name, module, loader):
    for file in pieces.FOLDER.iterdir():
        if file.name == name:
            (tmp_path / name).write_bytes(file.read_bytes()[:10_000])
        else:
            (tmp_path / file.name).symlink_to(file)
    monkeypatch.setattr(pieces, "FOLDER", tmp_path)
    monkeypatch.setattr(module, loader, getattr(module, loader).__wrapped__)
    monkeypatch.setattr(installing, "pipeline", lambda: None)
    with pytest.raises(ModelError, match=f"{name} is missing or damaged"):
        install()


@pytest.fixture
def proxy(monkeypatch, tmp_path):
    """A proxy of our own, which is also named as the channel, so that nothing else is called."""
    with socket.create_server(("127.0.0.1", 0)) as server:
        address = f"127.0.0.1:{server.getsockname()[1]}"
        for name in ("https_proxy", "no_proxy", "NO_PROXY"):
            monkeypatch.delenv(name, raising=False)
        monkeypatch.setenv("HTTPS_PROXY", f"http://ada:secret@{address}")
        monkeypatch.setenv("RATTLER_CACHE_DIR", str(tmp_path / "index"))
        monkeypatch.setattr(model, "_CHANNEL", f"https://{address}/channel")
        yield server


def test_a_proxys_refusal_is_named_without_its_password(proxy):
    def refuse():
        with proxy.accept()[0] as caller:
            caller.recv(4096)
            caller.sendall(b"HTTP/1.1 403 Forbidden\r\n\r\n")

    Thread(target=refuse, daemon=True).start()
    with pytest.raises(ModelError, match=r"the proxy 127\.0\.0\.1:\d+ did not let") as refusal:
        model.fetch()
    assert "secret" not in str(refusal.value)


def test_a_silent_network_is_given_up_on(proxy, monkeypatch):
    monkeypatch.setattr(model, "_INDEX_SECONDS", 1)
    with pytest.raises(ModelError, match="timed out"):
        model.fetch()
