from pathlib import Path

from benchmarks.harness import Figure
from benchmarks.table import with_figures

PAGE = Path(__file__).parents[2] / "docs" / "figures.md"


def test_a_run_rewrites_only_the_rows_of_its_own_jobs():
    page = PAGE.read_text("utf-8")
    both = {"plays": [Figure("old", 1)], "words": [Figure("kept", 0.5, "why", at_least=0.75)]}
    written = with_figures(with_figures(page, both), {"plays": [Figure("new", 1234.5)]})
    assert "| new | 1,234 |  |  |\n" in written
    assert "| kept | **0.50** | at least 0.75 | why |\n" in written
    assert "| old |" not in written
    assert written.split("### The benchmarks")[0] == page.split("### The benchmarks")[0]
    assert written.endswith(page[page.index("\n\n- No request for a ruling") :])
