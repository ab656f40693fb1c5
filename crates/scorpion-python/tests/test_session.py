"""What a game keeps beside its moves: its memory, its kind and its faces."""

import copy
import datetime
import pickle

import pytest

import scorpion_solitaire as scorpion
from scorpion_solitaire import DealId, FollowedGame, Game, Move


@pytest.fixture
def forgiving():
    """Dealing at once would lose this game."""
    game = Game.deal(19)
    game.make_forgiving()
    return game


def seen(game):
    return game.view.hidden_cards - game.knowledge.unknown_cards


def test_a_hint_goes_by_what_the_game_remembers(game):
    game.play("deal")
    game.undo()
    game.play("4C-5C")
    game = Game.from_record(game.to_record())
    assert seen(game) == set(game.position.peek_reserve())
    assert game.knowledge_before(1).reserve == game.knowledge.reserve
    assert not game.extras
    rated = scorpion.rank_moves(game, effort=1)
    assert rated == scorpion.rank_moves(game.knowledge, effort=1)
    assert rated != scorpion.rank_moves(game.view, effort=1)


def test_a_game_keeps_its_grade_day_and_best_win():
    game = Game.daily("2027-01-01")
    line = scorpion.solve(game).moves
    game.play_moves(line)
    assert game.standing is scorpion.Standing.WON
    game.restart()
    game.play(line[0])
    game = pickle.loads(pickle.dumps(game))
    assert (game.grade, game.day, game.best_win) == ("medium", datetime.date(2027, 1, 1), len(line))
    assert game.undone == line[1:]
    assert game.next_game(1) == Game.graded(1)


@pytest.mark.parametrize("ask", [scorpion.solve, scorpion.shortest])
def test_the_cards_of_a_line_count_as_seen(game, ask):
    ask(game.position, max_nodes=2000)
    scorpion.verdict(game)
    assert not seen(game)
    line = ask(game, max_nodes=2000).moves
    named = {card for move in line for card in (move.card, move.target)}
    assert seen(game) >= named & game.view.hidden_cards != set()


def test_they_count_as_seen_even_if_the_game_moved_on_meanwhile(game):
    scorpion.solve(game, cancel=lambda: not (game.moves or game.play("4C")))
    assert game.moves == (Move("4C-5C"),)
    assert seen(game)


@pytest.mark.parametrize("ask", [scorpion.verdict, scorpion.review, scorpion.knot])
def test_an_answer_that_names_no_hidden_card_leaves_the_game_as_it_is(game, ask):
    game.play_moves("4C-5C deal")
    game.go_to(0)
    before = game.copy()
    ask(game)
    assert (game, game.to_record()) == (before, before.to_record())


@pytest.mark.parametrize("ask", [scorpion.knot, scorpion.why_lost])
def test_the_cards_of_a_knot_count_as_seen(ask):
    game = Game.deal(2)
    assert seen(game) == set()
    knot = ask(game)
    assert seen(game) >= knot.cards & game.view.hidden_cards != set()


@pytest.mark.parametrize("moves", ["deal 6S-1", ["deal", "6S-1"]])
def test_what_a_refused_list_showed_counts_as_seen(game, moves):
    with pytest.raises(scorpion.ScorpionError):
        game.play_moves(moves)
    assert (game.moves, seen(game)) == ((), set(game.position.peek_reserve()))


@pytest.mark.parametrize("play", [Game.play, Game.play_moves, Game.play_typed, Game.play_forgiving])
def test_every_way_to_play_forgives(forgiving, play):
    play(forgiving, "deal")
    assert forgiving.last_move_forgiven
    assert (forgiving.deal_id, forgiving.original_deal) == (None, DealId(19))
    assert scorpion.verdict(forgiving) == "winnable"
    forgiving.undo()
    assert not forgiving.last_move_forgiven


def test_a_forgiving_move_makes_the_game_forgiving_and_keeps_new_extras(game):
    game.extras["x-old"] = "1"

    def change_extras():
        game.extras.pop("x-old", None)
        game.extras["x-seconds"] = "12"

    game.play_forgiving("deal", cancel=change_extras)
    assert game.is_forgiving
    assert game.extras == {"x-forgiving": "3", "x-seconds": "12"}


@pytest.mark.parametrize("ask", [scorpion.solve, scorpion.shortest])
def test_a_forgiving_game_is_judged_as_one(ask):
    game = Game.deal(1)
    assert scorpion.verdict(game) == "unwinnable"
    game.make_forgiving()
    assert scorpion.why_lost(game) is None
    game.play_moves(ask(game, max_nodes=20_000).moves)
    assert game.status == "won"


def test_a_stopped_judgement_of_a_forgiving_game_says_so_in_its_result(forgiving):
    def stop():
        return True

    assert scorpion.verdict(forgiving, cancel=stop) == "unknown"
    for ask in (scorpion.solve, scorpion.shortest, scorpion.review):
        assert ask(forgiving, cancel=stop).interruption == "cancelled"
    assert scorpion.fair_review(forgiving, cancel=stop).outcome.interruption == "cancelled"


@pytest.mark.parametrize("refuse", [Game.play, scorpion.cautions, scorpion.caution])
def test_a_refusal_names_cards_as_they_are_drawn(refuse):
    game = Game.deal(3, "scorpion+one-suit")
    with pytest.raises(scorpion.IllegalMoveError, match="6S") as raised:
        refuse(game, "6H-8H")
    assert "6H" not in raised.value.message
    game.has_faces = False
    with pytest.raises(scorpion.IllegalMoveError, match="6H"):
        refuse(game, "6H-8H")


def test_a_text_with_unknown_cards_opens_as_a_followed_game(game):
    followed = Game.from_record(str(game.view))
    followed.play("deal=TCQC2S")
    for other in (followed.copy(), followed.at(1), copy.copy(followed), copy.deepcopy(followed)):
        assert (type(other), other) == (FollowedGame, followed)
    assert repr(followed).startswith("<FollowedGame scorpion, move 1")
    assert scorpion.hint(followed, effort=1) == scorpion.hint(followed.knowledge, effort=1)
    for need_every_card in (Game.make_forgiving, scorpion.solve, scorpion.review, scorpion.grade):
        with pytest.raises(scorpion.InputError) as raised:
            need_every_card(followed)
        assert raised.value.code == "hidden-cards"
