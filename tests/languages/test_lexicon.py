import pytest

from judge.languages.lexicon import read_lexicon


@pytest.fixture
def read(tmp_path):
    def files(*lines):
        for place, line in enumerate(lines):
            (tmp_path / f"{place}.toml").write_text(f"[things]\n{line}", encoding="utf-8")
        return read_lexicon(sorted(tmp_path.iterdir()))

    return files


def test_one_id_in_two_files_is_merged(read):
    car = read('car = "+ wheel"\nwheel = ""', 'car = "+ door wheel"\ndoor = ""')["car"]
    assert car.parts == ("wheel", "door")


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ('car = "vehicle"', "0.toml: car should read"),
        ('car = "> vehicle"', "car -> vehicle"),
        ('car = "> car"', "in a circle"),
    ],
)
def test_a_fault_is_named(read, line, complaint):
    with pytest.raises(ValueError, match=complaint):
        read(line)
