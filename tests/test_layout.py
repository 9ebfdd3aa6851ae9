"""Packages meet only at their fronts, and no two modules import each other."""

import ast
from graphlib import TopologicalSorter
from importlib import import_module
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
FRONTS = {f"judge.{stub.parent.name}": stub for stub in ROOT.glob("judge/*/__init__.pyi")}
MODULES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path
    for package in ("api", "judge")
    for path in (ROOT / package).rglob("*.py")
}


def imports(path, package=None):
    """Every (module, name) that a file imports, even late or only for type checkers."""
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.ImportFrom):
            module = f"{package}.{node.module}" if node.level else node.module
            yield from ((module, alias.name) for alias in node.names)
        elif isinstance(node, ast.Import):
            yield from ((alias.name, None) for alias in node.names)


def imported_modules(path):
    whole = ((module, f"{module}.{name}") for module, name in imports(path))
    return {inner if inner in MODULES else module for module, inner in whole} & MODULES.keys()


def test_a_package_is_used_only_through_its_front():
    trespasses = [
        f"{user} imports {used}"
        for user, path in MODULES.items()
        for used in imported_modules(path)
        for front in FRONTS
        if used.startswith(f"{front}.") and not f"{user}.".startswith(f"{front}.")
    ]
    assert trespasses == []


def test_no_modules_import_each_other():
    graph = {module: imported_modules(path) for module, path in MODULES.items()}
    assert set(TopologicalSorter(graph).static_order()) == MODULES.keys()


@pytest.mark.parametrize("front", FRONTS)
def test_a_front_offers_just_what_is_used_outside_it(front):
    outside = [path for user, path in MODULES.items() if not f"{user}.".startswith(f"{front}.")]
    used = {
        name
        for path in [*outside, ROOT / "judge" / "__init__.pyi"]
        for module, name in imports(path, "judge")
        if module == front
    }
    package = import_module(front)
    assert {name for name in package.__all__ if getattr(package, name) is not None} == used
