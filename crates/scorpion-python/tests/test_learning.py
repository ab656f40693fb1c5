"""The numbering of moves, the mask, the observation, and the examples that are built on them."""

import random

import gymnasium
import numpy as np
import pytest
from environment import ScorpionEnv
from gymnasium.envs.registration import EnvSpec
from gymnasium.utils.env_checker import check_env
from gymnasium_environment import GymnasiumEnv

import scorpion_solitaire as scorpion
from scorpion_solitaire import Card, Game, Move, Position, View

RULES = [
    "scorpion",
    "wasp+any-suit",
    "scorpion+alternate-color+late-reserve+keep-runs",
    "wasp-ii+same-color+down-4440000+no-reserve",
]


def views(rules):
    """Those of a won game, and of some random ones."""
    game = Game.deal(scorpion.next_winnable(1, rules, max_nodes=5000), rules)
    for move in scorpion.solve(game).moves:
        game.play(move)
        yield game.view
    for deal in range(5):
        position, dice = Position.deal(deal, rules), random.Random(deal)
        for _ in range(40):
            yield position.view
            if moves := position.legal_moves():
                position = position.after(dice.choice(moves))


def test_moves_are_numbered_in_their_order():
    moves = [Move.from_index(index) for index in np.arange(Move.COUNT)]
    assert [move.index for move in moves] == list(range(557))
    assert moves == sorted(moves)
    assert [str(moves[index]) for index in (0, 118, 192, 556)] == ["AC-2C", "6H-7H", "AC-1", "deal"]


@pytest.mark.parametrize("rules", RULES)
def test_the_mask_has_the_legal_moves(rules):
    for view in views(rules):
        mask = np.frombuffer(view.legal_mask(), bool)
        assert mask.shape == (Move.COUNT,)
        assert [*map(Move.from_index, np.flatnonzero(mask))] == sorted(view.legal_moves())


@pytest.mark.parametrize("rules", RULES)
def test_the_observation_has_the_whole_view(rules):
    for view in views(rules):
        observation = np.asarray(view.observation())
        assert observation.shape == (View.OBSERVATION_SIZE,)
        assert observation.dtype == np.uint8
        columns, rows, face_down, [reserve] = np.split(observation, [52, 104, 111])
        for card, column, row in zip(Card.ALL, columns, rows, strict=True):
            if place := view.locate(card):
                assert (column, row) == (place.column, place.row)
            else:
                assert (column, row) == (8 if card in view.cleared_cards else 0, 0)
        assert list(face_down) == [column.face_down for column in view.columns]
        assert reserve == view.reserve


def test_a_game_and_a_position_give_what_their_view_does(game):
    game.play("deal")
    for holder in (game, game.position):
        assert holder.observation() == game.view.observation()
        assert holder.legal_mask() == game.view.legal_mask()
        assert (holder.is_legal("5H-6H"), holder.is_legal("deal")) == (True, False)


@pytest.mark.parametrize("kind", [ScorpionEnv, GymnasiumEnv])
def test_a_winning_line_is_rewarded(game, kind):
    environment = kind()
    observation, info = environment.reset(options={"start": game.position})
    for move in scorpion.solve(game).moves:
        assert bytes(observation) == game.observation()
        assert bytes(info["action_mask"]) == game.legal_mask()
        observation, reward, terminated, truncated, info = environment.step(move.index)
        game.play(move)
        is_won = game.status == "won"
        assert (reward, terminated, truncated) == (float(is_won), is_won, False)
    assert reward == 1


def test_a_lost_game_ends_without_a_reward():
    environment = ScorpionEnv()
    _, info = environment.reset(options={"start": Position.deal(1)})
    terminated = truncated = False
    while not (terminated or truncated):
        _, reward, terminated, truncated, info = environment.step(info["action_mask"].index(1))
        assert reward == 0
    assert (terminated, environment.position.status) == (True, "lost")


def test_a_long_game_is_cut_off(game):
    environment = ScorpionEnv(max_moves=2)
    environment.reset(options={"start": game.position})
    ends = [environment.step(Move(text).index)[2:4] for text in ("4C-5C", "deal")]
    assert ends == [(False, False), (False, True)]


def test_a_seed_gives_the_same_deals():
    one, other = ScorpionEnv(), ScorpionEnv()
    first = one.reset(seed=7)
    assert first == other.reset(seed=7)
    assert first != one.reset() == other.reset()


def test_an_illegal_action_raises_or_under_gymnasium_loses(game):
    plain, adapted = ScorpionEnv(), GymnasiumEnv()
    for environment in (plain, adapted):
        environment.reset(options={"start": game.position})
    with pytest.raises(scorpion.IllegalMoveError):
        plain.step(0)
    assert plain.position == game.position
    assert adapted.step(0)[1:4] == (-1, True, False)


@pytest.mark.parametrize("mode", [None, "ansi"])
def test_gymnasium_accepts_its_environment(game, mode):
    made = gymnasium.make(
        EnvSpec("Scorpion-v0", f"{GymnasiumEnv.__module__}:GymnasiumEnv"), render_mode=mode
    )
    check_env(made.unwrapped)
    made.reset(options={"start": game.position})
    assert made.unwrapped.render() == (mode and game.view.to_board())


def test_gymnasium_deals_from_np_random():
    seeded, replaced = GymnasiumEnv(), GymnasiumEnv()
    replaced.np_random = np.random.default_rng(7)
    deals = [bytes(seeded.reset(seed=seed)[0]) for seed in (7, None, None)]
    assert [bytes(replaced.reset()[0]) for _ in deals] == deals
    assert len(set(deals)) == 3


def test_a_trainer_finds_the_mask_through_wrappers(game):
    wrapped = gymnasium.wrappers.TimeLimit(GymnasiumEnv(), 10)
    wrapped.reset(options={"start": game.position})
    for move in ("4C-5C", "deal"):
        info = wrapped.step(Move(move).index)[4]
        game.play(move)
        mask = wrapped.get_wrapper_attr("action_masks")()
        assert mask.dtype == bool
        assert bytes(mask) == bytes(info["action_mask"]) == game.legal_mask()


def test_an_environment_refuses_what_it_cannot_use():
    with pytest.raises(ValueError, match="human"):
        GymnasiumEnv(render_mode="human")
    for environment in (ScorpionEnv(), GymnasiumEnv()):
        with pytest.raises(ValueError, match="deal"):
            environment.reset(options={"deal": 3})
