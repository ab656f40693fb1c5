import doctest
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
def test_the_first_example_wins(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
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


@pytest.mark.parametrize(
    "name", sorted(set(vars(_native)) & set(vars(scorpion_solitaire)["__all__"]))
)
def test_every_compiled_item_has_a_docstring(name):
    item = getattr(_native, name)
    members = (
        [each for key, each in vars(item).items() if key[0] != "_" and key.islower()]
        if isinstance(item, type)
        else []
    )
    # A static method has its docstring on the function that it wraps.
    assert [each for each in (item, *members) if not getattr(each, "__func__", each).__doc__] == []


@pytest.mark.parametrize("item", [scorpion_solitaire.grade, scorpion_solitaire.Grade])
def test_a_grade_is_said_to_come_from_a_model(item):
    assert "model player" in item.__doc__
