import pytest

from scorpion_solitaire import Game, solve


@pytest.fixture
def game():
    return Game.deal(3)


@pytest.fixture
def ending(game):
    """A game that can be won, at the first move after which no card is hidden."""
    for move in solve(game).moves:
        game.play(move)
        if not game.view.hidden_cards:
            break
    assert game.status == "playing"
    return game


@pytest.fixture
def hasty():
    """An easy game that its first move threw away."""
    game = Game.deal(19)
    game.play("deal")
    return game
