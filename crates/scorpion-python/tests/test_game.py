import copy
import pickle
import random

import pytest

import scorpion_solitaire as scorpion
from scorpion_solitaire import BuildRule, Card, DealId, Game, Location, Move, Position, Rules, View


def test_undo_redo_and_restart(game):
    assert game.undo() == game.redo() == ()
    played = game.play("4c on 5c")
    game.play(Move.DEAL)
    game.restart()
    assert (game.moves, game.undone) == ((), (Move("4C-5C"), Move.DEAL))
    assert game.position == game.start
    assert game.redo() == played
    assert repr(game) == "<Game deal 3, scorpion, move 1, playing>"


@pytest.mark.parametrize(
    "clone", [Game.copy, copy.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))]
)
def test_a_copy_is_whole_and_its_own(game, clone):
    game.play_moves("4C-5C deal")
    game.undo()
    game.extras["x-name"] = "Zoë"
    other = clone(game)
    assert other == game
    assert (other.deal_id, other.undone, other.extras) == (DealId(3), (Move.DEAL,), game.extras)
    other.redo()
    assert other != game
    assert len(game.moves) == 1


def test_a_game_has_no_hash(game):
    with pytest.raises(TypeError):
        hash(game)


def test_at_goes_both_ways_in_a_copy(game):
    game.play_moves(["4C", Move.DEAL])
    game.undo()
    game.extras["x-a"] = "1"
    assert game.at(0).position == game.start
    assert game.at(2).position == game.position.after("deal")
    assert game.at(2).extras == {"x-a": "1"}
    assert len(game.moves) == 1


@pytest.mark.parametrize("moves", ["4C-5C 6H-7S", ["4C-5C", "6H-7S"], ["4C-5C", "junk"]])
def test_a_list_with_a_fault_plays_nothing(game, moves):
    with pytest.raises(scorpion.ScorpionError):
        game.play_moves(moves)
    assert game == Game.deal(3)


def test_moves_may_come_from_a_generator_that_reads_the_game(game):
    game.play_moves(move for _ in range(1) for move in game.legal_moves()[:1])
    assert game.moves == (Move("4C-5C"),)


def test_a_move_means_one_thing_but_a_text_may_be_a_drop(game):
    assert game.view.check("4C-1") == game.view.drop("4C", 1) == Move("4C-5C")
    assert not game.view.is_legal(Move("4C-1"))


def test_extras_are_a_live_mapping(game):
    game.extras.update({"X-Seconds": "12", "x-b": ""})
    assert dict(game.extras) == {"x-seconds": "12", "x-b": ""}
    assert "x-seconds: 12\n" in game.to_record()
    assert game.extras.pop("x-SECONDS") == "12"
    assert repr(game.extras) == "{'x-b': ''}"
    assert 5 not in game.extras
    with pytest.raises(KeyError):
        del game.extras["x-seconds"]


def test_a_record_is_read_from_the_bytes_of_a_file(game):
    assert Game.from_record(game.to_record().encode("utf-16")) == game
    assert Game.from_record("3", "wasp") == Game.deal(3, Rules("wasp"))


def test_an_assumption_is_a_warning(game):
    unmarked = game.position.to_board().replace("(", "").replace(")", "")
    with pytest.warns(scorpion.NotationWarning, match="no card is face down"):
        Position(unmarked)


def test_a_view_tells_where_cards_are(game):
    view = game.view
    hidden = [card for number in range(1, 8) for card in game.position.peek_face_down(number)]
    hidden += game.position.peek_reserve()
    assert view.hidden_cards == set(hidden) == set(DealId(3).deck()) - view.face_up_cards
    assert Position.from_view(view, hidden) == Position.from_deck(DealId(3).deck()) == game.start
    assert view.locate("5C") == Location(column=1, row=6)
    assert view.locate(hidden[0]) is None
    assert (len(view.column(1)), view.column(1).exposed) == (7, Card("5C"))
    assert view.destinations("4C") == (1,)
    assert not view.is_idle("4C")
    assert Card("4C") in game.position.after("4C").view.built_cards - view.built_cards


# A board with no face-down card looks like one that lost its marks.
@pytest.mark.filterwarnings("ignore:no card is face down")
@pytest.mark.parametrize("build", BuildRule)
@pytest.mark.parametrize("named", Rules.NAMED, ids=str)
def test_a_client_follows_a_game_to_the_win_and_back(named, build):
    rules = Rules(named, build=build)
    game = Game.deal(scorpion.next_winnable(1, rules, max_nodes=5000), rules)
    client = game.view
    for move in scorpion.solve(game).moves:
        shown = client.preview(move)
        events = game.play(move)
        assert events[: len(shown)] == shown
        client = client.apply(events)
        assert client == game.view == pickle.loads(pickle.dumps(client))
        assert Position(game.position.to_board()) == game.position
    assert (game.status, game.score, len(client.cleared_cards)) == ("won", 100, 52)
    while events := game.undo():
        client = client.apply(events)
    assert client == game.start.view


def test_positions_and_games_play_alike():
    dice = random.Random(1)
    for deal in range(50):
        game, position = Game.deal(deal, "wasp"), Position.deal(deal, "wasp")
        while (moves := position.legal_moves()) and len(game.moves) < 50:
            assert moves == game.legal_moves() == View(str(game.view)).legal_moves()
            move = dice.choice(moves)
            position = position.after(move)
            game.play(str(move))
            assert (position, position.status, position.score) == (
                game.position,
                game.status,
                game.score,
            )
