import json

import pytest

from judge.authoring.fixing import fix_file, write_atomically

TABLE = (
    "My café’s deck;;\r\n\r\nNotes;Text;Type\r\n"
    '"a egg; ""so""\r\nthey say";  {0}  egg in {1} bowl ;Blue\r\n'
    ';"ate {0} “apple”" ; {2} \n'
    ";my elefant;black"
)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_only_the_faults_change(encoding):
    before, after = TABLE.format("a", "an", "vreb"), TABLE.format("an", "a", "verb")
    assert fix_file(before.encode(encoding), "d.csv") == (after.encode(encoding), 3)
    assert fix_file(after.encode(encoding), "d.csv") == (after.encode(encoding), 0)


def test_a_deck_file_keeps_its_layout_and_its_escapes():
    text = '{"cards":[ {"x":"a egg","text":"%s \\u00e9clair",\n\t"type":%s,"count":%s}],"format":1}'
    fixed, count = fix_file((text % ("A", '"Blue"', '"2"')).encode(), "d.json")
    assert (fixed.decode(), count) == (text % ("An", '"noun"', "2"), 3)
    assert json.loads(fixed)["cards"][0]["text"] == "An éclair"


def test_an_ignored_code_is_not_fixed():
    data = b"text,type\na egg,noun\n"
    assert fix_file(data, "d.csv", ignore=["article"]) == (data, 0)


def test_a_link_and_the_files_permissions_survive(tmp_path):
    real, link = tmp_path / "real.csv", tmp_path / "link.csv"
    real.write_text("old")
    real.chmod(0o640)
    link.symlink_to(real)
    write_atomically(link, b"new")
    assert (link.is_symlink(), real.read_text(), real.stat().st_mode & 0o777) == (
        True,
        "new",
        0o640,
    )


def test_a_failed_write_leaves_the_file_and_nothing_else(tmp_path, monkeypatch):
    def full(_):
        raise OSError("No space left on device")

    path = tmp_path / "d.csv"
    path.write_text("old")
    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(OSError, match="space"):
        write_atomically(path, b"new")
    assert [(each.name, each.read_text()) for each in tmp_path.iterdir()] == [("d.csv", "old")]
