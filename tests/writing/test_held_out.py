"""The checks meet their targets on sentences that they were neither trained nor tuned on."""

from evaluation.writing import held_out


def test_every_figure_meets_its_target():
    figures = list(held_out())
    assert len(figures) == 7
    # Only counts are shown: whoever reads the misses starts to tune on them.
    assert [(f.name, f.right, len(f.outcomes)) for f in figures if not f.holds] == []
