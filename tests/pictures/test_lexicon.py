import pytest

from judge.pictures.lexicon import read_lexicon


@pytest.fixture
def read(tmp_path):
    def files(*lines):
        for place, line in enumerate(lines):
            (tmp_path / f"{place}.toml").write_text(f"[things]\n{line}", encoding="utf-8")
        return read_lexicon(sorted(tmp_path.iterdir()))

    return files


def test_one_id_in_two_files_is_merged(read):
    car = read('car = "car | Auto | | auto"', 'car = "auto car motor_car | | voiture |"')["car"]
    assert (car.names["en"], car.names["fr"]) == (("car", "auto"), ("voiture",))
    assert car.phrases["en"] == ("motor car",)


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ('car = "car | Auto"', "0.toml: car should read"),
        ('car = "c4r | | |"', "not a word"),
        ('car = "car | | | > vehicle"', "car -> vehicle"),
        ('car = "car | | | > car"', "in a circle"),
    ],
)
def test_a_fault_is_named(read, line, complaint):
    with pytest.raises(ValueError, match=complaint):
        read(line)
