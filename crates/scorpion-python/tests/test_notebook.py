import re

import pytest
from IPython.core.formatters import DisplayFormatter

import scorpion_solitaire as scorpion
from scorpion_solitaire import FollowedGame, Game, Knowledge, Position


def stored(value):
    """All that a notebook keeps of a cell's value."""
    return DisplayFormatter().format(value)[0]


def titles(html):
    return re.findall(r'title="([^"]*)"', html)


@pytest.mark.parametrize(
    "part",
    [Game, lambda it: it, lambda it: [it], lambda it: it.view],
    ids=["game", "position", "list", "view"],
)
def test_a_notebook_keeps_nothing_of_the_hidden_cards(game, part):
    hidden = sorted(game.view.hidden_cards)
    one, other = (Position.from_view(game.view, order) for order in (hidden, hidden[::-1]))
    assert one != other
    assert stored(part(one)) == stored(part(other))


def test_the_picture_has_each_card_in_its_place(game):
    html = stored(game)["text/html"]
    for same in (game.position, game.view, game.knowledge, FollowedGame(game.view)):
        assert stored(same)["text/html"] == html
    *columns, reserve = map(titles, html.split("<td")[1:])
    assert reserve == ["face down"] * 3
    assert columns == [
        ["face down"] * column.face_down + [*map(str, column.face_up)]
        for column in game.view.columns
    ]


def test_a_won_game_has_empty_columns_and_cleared_runs(game):
    game.play_moves(scorpion.solve(game).moves)
    html = stored(game)["text/html"]
    assert titles(html) == ["empty"] * 7
    assert "won · score 100 · cleared ♣" in html


def test_knowledge_names_the_cards_that_were_seen(game):
    game.play("deal")
    known = Knowledge(game.view).apply(game.undo())
    assert titles(stored(known)["text/html"])[-3:] == [
        f"{card}, face down" for card in ("TC", "QC", "2S")
    ]
