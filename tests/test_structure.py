"""The rules of the design that import-linter cannot check."""

import ast
import importlib
import inspect
import pkgutil
import re

import game.ui
from game.puzzles.registry import KINDS
from game.solver.registry import SOLVERS
from game.ui.kinds.registry import PRESENTERS
from tests.support import ROOT

RULES = {base.__name__ for kind in KINDS.values() for base in kind.__mro__} - {"object"}


def test_each_kind_has_its_rules_its_solver_and_its_presenter():
    assert KINDS.keys() == SOLVERS.keys() == PRESENTERS.keys()


def asks_the_kind(node):
    if isinstance(node, ast.Call) and ast.unparse(node.func) == "isinstance":
        return not RULES.isdisjoint(re.findall(r"\w+", ast.unparse(node.args[1])))
    return isinstance(node, ast.Compare) and ast.unparse(node.left).endswith("level.kind")


def test_next_to_nothing_outside_a_kind_asks_which_it_has():
    asking = [
        f"{path.name}:{node.lineno}"
        for path in (ROOT / "game").rglob("*.py")
        if not {"kinds", "puzzles"} & set(path.relative_to(ROOT).parts)
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if asks_the_kind(node)
    ]
    assert 0 < len(asking) <= 8, asking


def test_no_class_of_the_window_is_more_than_three_deep():
    modules = [
        importlib.import_module(m.name) for m in pkgutil.walk_packages(game.ui.__path__, "game.ui.")
    ]
    classes = {c for module in modules for _, c in inspect.getmembers(module, inspect.isclass)}
    depths = {c: sum(base.__module__.startswith("game.ui") for base in c.__mro__) for c in classes}
    assert max(depths.values()) == 3
