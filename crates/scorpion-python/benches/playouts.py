"""Times checked moves: `playouts.py [RULES [MOVES]]`, with `examples` on the `PYTHONPATH`.

Like Rust's `playouts` benchmark, it lists the legal moves and plays one at random, for at most 100
moves from each of the first 5,000 deals. Under Gymnasium, it finds them in the mask with NumPy.
"""

import itertools
import random
import sys
import time
from collections.abc import Callable

from environment import ScorpionEnv
from gymnasium_environment import GymnasiumEnv

from scorpion_solitaire import Game, Position

LONGEST_PLAYOUT = 100
# The ways take turns, so that a change in the machine's speed falls on all alike.
TURNS = 10

ENVIRONMENT = ScorpionEnv()
GYMNASIUM = GymnasiumEnv()


def play_positions(start: Position, most: int, dice: Callable[[], float]) -> int:
    position = start
    for played in range(most):
        moves = position.legal_moves()
        if not moves:
            return played
        position = position.after(moves[int(dice() * len(moves))])
    return most


def play_game(start: Position, most: int, dice: Callable[[], float]) -> int:
    game = Game(start)
    for played in range(most):
        moves = game.legal_moves()
        if not moves:
            return played
        game.play(moves[int(dice() * len(moves))])
    return most


def play_environment(start: Position, most: int, dice: Callable[[], float]) -> int:
    ENVIRONMENT.reset(options={"start": start})
    for played in range(most):
        moves = ENVIRONMENT.position.legal_moves()
        if not moves:
            return played
        ENVIRONMENT.step(moves[int(dice() * len(moves))].index)
    return most


def play_gymnasium(start: Position, most: int, dice: Callable[[], float]) -> int:
    _, info = GYMNASIUM.reset(options={"start": start})
    for played in range(most):
        [actions] = info["action_mask"].view(bool).nonzero()
        if not len(actions):
            return played
        info = GYMNASIUM.step(actions[int(dice() * len(actions))])[4]
    return most


WAYS = {
    "Position.after": play_positions,
    "Game.play": play_game,
    "ScorpionEnv.step": play_environment,
    "GymnasiumEnv.step": play_gymnasium,
}


def main(rules: str = "scorpion", moves: str = "1000000") -> None:
    starts = [Position.deal(deal, rules) for deal in range(1, 5001)]
    moves_a_turn = max(1, int(moves) // TURNS)
    seconds = dict.fromkeys(WAYS, 0.0)
    for turn, (name, play) in itertools.product(range(TURNS), WAYS.items()):
        dice = random.Random(turn).random
        deals = itertools.cycle(starts)
        left = moves_a_turn
        started = time.process_time()
        while left:
            left -= play(next(deals), min(LONGEST_PLAYOUT, left), dice)
        seconds[name] += time.process_time() - started
    for name, taken in seconds.items():
        speed, share = TURNS * moves_a_turn / taken / 1e6, seconds["Position.after"] / taken
        print(f"Python, {name}: {speed:.2f} million checked moves a second ({share:.0%})")


if __name__ == "__main__":
    main(*sys.argv[1:])
