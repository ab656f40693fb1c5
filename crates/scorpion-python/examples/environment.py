"""An environment in Gymnasium's style, to copy and change. It needs no other package.

An action is a move's `index`, and `info["action_mask"]` marks the legal ones. A win is rewarded
with 1. For a reward after every move, use the change in `position.score`.
"""

import random
from typing import Any

from scorpion_solitaire import Move, Position, Rules, Status

Info = dict[str, Any]

# These are quicker to look up here than in their classes.
MOVES = {index: Move.from_index(index) for index in range(Move.COUNT)}
PLAYING, WON = Status.PLAYING, Status.WON


class ScorpionEnv:
    """Some rules let cards go back and forth for ever, so a game is cut off at `max_moves`."""

    position: Position
    """It has the hidden cards, so keep it from a player who should not peek."""

    def __init__(self, rules: Rules | str = "scorpion", max_moves: int = 200) -> None:
        self._rules = Rules(rules)
        self._max_moves = max_moves
        self._random = random.Random()

    def reset(
        self, *, seed: int | None = None, options: Info | None = None
    ) -> tuple[bytearray, Info]:
        """Starts a random deal, or the position in `options["start"]`."""
        if seed is not None:
            self._random.seed(seed)
        if options and set(options) != {"start"}:
            raise ValueError(f"the only option is `start`, but these were given: {list(options)}")
        if options:
            self.position = options["start"]
        else:
            self.position = Position.deal(self._random.getrandbits(64), self._rules)
        self._moves_left = self._max_moves
        return self.position.observation(), {"action_mask": self.position.legal_mask()}

    def step(self, action: int) -> tuple[bytearray, float, bool, bool, Info]:
        """The observation, the reward, whether the game is over or is cut off, and the info.

        An illegal action raises `IllegalMoveError`, and changes nothing.
        """
        self.position = position = self.position.after(MOVES[action])
        self._moves_left -= 1
        status = position.status
        return (
            position.observation(),
            1.0 if status is WON else 0.0,
            status is not PLAYING,
            self._moves_left <= 0,
            {"action_mask": position.legal_mask()},
        )
