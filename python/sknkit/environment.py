"""Sokoban as a Gymnasium environment, with Boxoban's rewards. The actions are up, right, down and left."""

from collections.abc import Sequence
from os import PathLike
from typing import Any, Literal, SupportsFloat

import gymnasium
import numpy
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from sknkit._native import Board, Episodes, Renderer, Skin, load_levels, usage_error

Pixels = NDArray[numpy.uint8]
Flags = NDArray[numpy.bool_]
Levels = str | PathLike[str] | Sequence[Board]

_METADATA: dict[str, Any] = {"render_modes": ["rgb_array", "ansi"], "render_fps": 8}


class _Games:
    """What the single and the vector environment share. Its arguments are theirs."""

    def __init__(
        self,
        count: int,
        levels: Levels = "starter",
        skin: str | PathLike[str] | Skin = "pixel",
        tile: int = 8,
        observation: Literal["picture", "planes"] = "picture",
        max_steps: int = 120,
        render_mode: str | None = None,
    ) -> None:
        if observation not in ("picture", "planes"):
            raise usage_error(f'the observation is {observation!r}; expected "picture" or "planes"')
        if render_mode is not None and render_mode not in _METADATA["render_modes"]:
            raise usage_error(f'the render mode is {render_mode!r}; expected "rgb_array" or "ansi"')
        self.levels = load_levels(levels) if isinstance(levels, (str, PathLike)) else levels
        self.renderer = Renderer(skin if isinstance(skin, Skin) else Skin(skin), tile)
        self.episodes = Episodes(self.levels, count, self.renderer if observation == "picture" else None, max_steps)
        self.render_mode = render_mode
        self.observation_space = gymnasium.spaces.Box(0, 255 if observation == "picture" else 1, self.episodes.shape, numpy.uint8)

    def chosen_levels(self, random: numpy.random.Generator, count: int, options: dict[str, Any] | None) -> NDArray[numpy.int64]:
        if not options or "level" not in options:
            return random.integers(len(self.levels), size=count)
        if not 0 <= options["level"] < len(self.levels):
            raise usage_error(f"there is no level {options['level']}; they count from 0 to {len(self.levels) - 1}")
        return numpy.full(count, options["level"], numpy.int64)

    def render(self, game: int) -> Any:
        board = self.episodes.board(game)
        if self.render_mode == "rgb_array":
            return self.renderer.draw(board)[:, :, :3].copy()
        return str(board) if self.render_mode == "ansi" else None


class SokobanEnv(gymnasium.Env[Pixels, numpy.int64]):
    """Each episode is a random one of `levels`, or with reset(options={"level": n}) that one, from 0.

    It takes `levels`, `skin`, `tile`, `observation` ("picture" or "planes"), `max_steps` and `render_mode`.
    `info["lost"]` says that a box is stuck for good.
    """

    metadata = _METADATA

    def __init__(self, render_mode: str | None = None, **options: Any) -> None:
        self._games = _Games(1, render_mode=render_mode, **options)
        self._step = self._games.episodes.step
        self.render_mode = render_mode
        self.observation_space = self._games.observation_space
        self.action_space = gymnasium.spaces.Discrete(4)

    @property
    def board(self) -> Board:
        """The position, with the moves of this episode."""
        return self._games.episodes.board(0)

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Pixels, dict[str, Any]]:
        super().reset(seed=seed)
        return self._games.episodes.start(int(self._games.chosen_levels(self.np_random, 1, options)[0]))

    def step(self, action: Any) -> tuple[Pixels, SupportsFloat, bool, bool, dict[str, Any]]:
        return self._step(action)

    def render(self) -> Any:
        return self._games.render(0)


class SokobanVectorEnv(VectorEnv[Pixels, Any, Any]):
    """Many of SokobanEnv, stepped in one native call. An episode that has ended starts anew at the next step.

    With `copy=False`, each step returns the same read-only array, which the next one changes.
    """

    metadata = _METADATA | {"autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(self, num_envs: int = 1, copy: bool = True, render_mode: str | None = None, **options: Any) -> None:
        if "max_episode_steps" in options:
            options["max_steps"] = options.pop("max_episode_steps")
        self._games = _Games(num_envs, render_mode=render_mode, **options)
        self._copy = copy
        # For each game the level that it is about to start, or -1.
        self._starts = numpy.full(num_envs, -1, numpy.int64)
        self._all = numpy.ones(num_envs, numpy.bool_)
        self.num_envs = num_envs
        self.render_mode = render_mode
        self.single_observation_space = self._games.observation_space
        self.single_action_space = gymnasium.spaces.Discrete(4)
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)

    def board(self, game: int) -> Board:
        return self._games.episodes.board(game)

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Pixels, dict[str, Any]]:
        super().reset(seed=seed)
        self._starts[:] = self._games.chosen_levels(self.np_random, self.num_envs, options)
        observations, _, _, _, info = self.step(numpy.zeros(self.num_envs, numpy.int64))
        return observations, info

    def step(self, actions: Any) -> tuple[Pixels, NDArray[numpy.float64], Flags, Flags, dict[str, Any]]:
        observations, rewards, terminated, truncated, lost = self._games.episodes.step_all(actions, self._starts, self._copy)
        self._starts.fill(-1)
        ended = numpy.flatnonzero(terminated | truncated)
        if len(ended) > 0:
            self._starts[ended] = self._games.chosen_levels(self.np_random, len(ended), None)
        return observations, rewards, terminated, truncated, {"lost": lost, "_lost": self._all.copy()}

    def render(self) -> Any:
        return tuple(self._games.render(game) for game in range(self.num_envs)) if self.render_mode else None
