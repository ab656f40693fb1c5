"""The example environment with spaces and arrays. It needs `pip install gymnasium`."""

from typing import Any

import gymnasium
import numpy as np
from environment import Info, ScorpionEnv
from numpy.typing import NDArray

from scorpion_solitaire import IllegalMoveError, Move, Rules, View

Observation = NDArray[np.uint8]
Action = int | np.integer[Any]

BYTE = np.dtype(np.uint8)
# `action_space.sample(mask)` takes only this type.
FLAG = np.dtype(np.int8)


class GymnasiumEnv(gymnasium.Env[Observation, Action]):
    """An illegal action ends the game with a reward of -1, as not every player reads the mask."""

    metadata = {"render_modes": ["ansi"], "render_fps": 4}  # noqa: RUF012

    def __init__(
        self, rules: Rules | str = "scorpion", max_moves: int = 200, render_mode: str | None = None
    ) -> None:
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise ValueError(f"the only render mode is 'ansi', not {render_mode!r}")
        self.render_mode = render_mode
        self._plain = ScorpionEnv(rules, max_moves)
        self.action_space = gymnasium.spaces.Discrete(Move.COUNT)
        self.observation_space = gymnasium.spaces.Box(0, 51, (View.OBSERVATION_SIZE,), np.uint8)

    def reset(
        self, *, seed: int | None = None, options: Info | None = None
    ) -> tuple[Observation, Info]:
        super().reset(seed=seed)
        # Every deal comes from `np_random`, which a caller may also replace.
        deal_seed = None if options else int(self.np_random.integers(2**63))
        observation, info = self._plain.reset(seed=deal_seed, options=options)
        info["action_mask"] = np.frombuffer(info["action_mask"], FLAG)
        return np.frombuffer(observation, BYTE), info

    def step(self, action: Action) -> tuple[Observation, float, bool, bool, Info]:
        try:
            observation, reward, terminated, truncated, info = self._plain.step(int(action))
        except IllegalMoveError:
            observation = self._plain.position.observation()
            reward, terminated, truncated = -1.0, True, False
            info = {"action_mask": self._plain.position.legal_mask()}
        info["action_mask"] = np.frombuffer(info["action_mask"], FLAG)
        return np.frombuffer(observation, BYTE), reward, terminated, truncated, info

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are legal, under the name that trainers such as `MaskablePPO` ask for."""
        return np.frombuffer(self._plain.position.legal_mask(), np.bool_)

    def render(self) -> Any:
        """In the mode `ansi`, the board as a text with no hidden card."""
        return self._plain.position.view.to_board() if self.render_mode == "ansi" else None
