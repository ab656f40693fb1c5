"""Times checked moves: `playouts.py [RULES [MOVES]]`.

Like Rust's `playouts` benchmark, it lists the legal moves and plays one at random, for at most 100
moves from each of the first 5,000 deals.
"""

import itertools
import random
import sys
import time
from collections.abc import Callable

from scorpion_solitaire import Game, Position

LONGEST_PLAYOUT = 100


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


def main(rules: str = "scorpion", moves: str = "1000000") -> None:
    starts = [Position.deal(deal, rules) for deal in range(1, 5001)]
    for name, play in [("Position.after", play_positions), ("Game.play", play_game)]:
        dice = random.Random(1).random
        deals = itertools.cycle(starts)
        left = int(moves)
        started = time.perf_counter()
        while left:
            left -= play(next(deals), min(LONGEST_PLAYOUT, left), dice)
        seconds = time.perf_counter() - started
        print(f"Python, {name}: {int(moves) / seconds / 1e6:.2f} million checked moves a second")


if __name__ == "__main__":
    main(*sys.argv[1:])
