import ast
import doctest
import inspect
import re
from pathlib import Path

import pytest

import scorpion_solitaire
from scorpion_solitaire import _native

CRATE = Path(__file__).parents[1]
MANUAL = CRATE.parents[1] / "docs/python.md"


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)


@pytest.mark.parametrize("page", [MANUAL, CRATE / "README.md"])
def test_the_first_example_wins(page):
    [program] = blocks(page, "python")
    names: dict[str, scorpion_solitaire.Game] = {}
    exec(program, names)
    assert names["game"].status == "won"


@pytest.mark.parametrize(
    "text",
    ["".join(blocks(MANUAL, "pycon")), scorpion_solitaire.__doc__],
    ids=["manual", "package"],
)
def test_the_sessions_print_what_they_show(text):
    session = doctest.DocTestParser().get_doctest(text, {}, "session", None, 0)
    failed, attempted = doctest.DocTestRunner().run(session)
    assert attempted > 0
    assert failed == 0


def documented(owner, nodes):
    for node in nodes:
        if isinstance(node, ast.ClassDef | ast.FunctionDef) and not node.name.startswith("_"):
            if any(ast.unparse(each).endswith(".setter") for each in node.decorator_list):
                continue
            item = getattr(owner, node.name)
            yield node, item
            yield from documented(item, node.body)


def test_the_stub_has_the_docstrings_of_the_module():
    stub = ast.parse(Path(_native.__file__).with_name("_native.pyi").read_text("utf-8"))
    items = list(documented(_native, stub.body))
    assert len(items) > len(_native.__all__)
    for node, item in items:
        assert item.__doc__, node.name
        assert ast.get_docstring(node) == inspect.cleandoc(item.__doc__), node.name


@pytest.mark.parametrize("item", [scorpion_solitaire.grade, scorpion_solitaire.Grade])
def test_a_grade_is_said_to_come_from_a_model(item):
    assert "model player" in item.__doc__
