import importlib.util
import os
import re
import unittest
import warnings
from pathlib import Path

import numpy

import sknkit
from sknkit._native import Episodes

UP, RIGHT, DOWN, LEFT = range(4)
LEVELS = [sknkit.Board("#######\n#     #\n#@$. $#\n#    .#\n#######"), sknkit.Board("#####\n#@$.#\n#####")]


class NativeEpisodes(unittest.TestCase):
    def test_the_rewards_are_boxobans(self):
        episodes = Episodes(LEVELS, 1, None, 50)
        episodes.start(0)
        steps = [episodes.step(action)[1:] for action in (LEFT, RIGHT, RIGHT, DOWN, RIGHT, UP)]
        self.assertEqual([round(step[0], 6) for step in steps], [-0.1, 0.9, -1.1, -0.1, -0.1, -0.1])
        self.assertEqual([step[3]["lost"] for step in steps], [False] * 5 + [True])
        episodes.start(1)
        self.assertEqual(episodes.step(RIGHT)[1:4], (10.9, True, False))

    def test_planes_are_padded_and_an_episode_is_cut_off(self):
        episodes = Episodes(LEVELS, 1, None, 2)
        planes, _ = episodes.start(1)
        self.assertEqual(planes.shape, (4, 5, 7))
        self.assertEqual([numpy.argwhere(plane).tolist() for plane in planes[1:]], [[[1, 3]], [[1, 2]], [[1, 1]]])
        self.assertEqual(planes[0].sum(), 35 - 3)
        self.assertEqual([episodes.step(UP)[3] for _ in range(2)], [False, True])

    def test_a_bad_action_moves_nothing(self):
        episodes = Episodes(LEVELS, 2, None, 9)
        for actions in ([RIGHT, 4], [RIGHT], [1.0, 1.0], None, "rr"):
            with self.assertRaises(sknkit.Error):
                episodes.step_all(actions, numpy.full(2, -1), True)
        for action in (None, -1, 1.0, 2**70):
            with self.assertRaises(sknkit.Error):
                episodes.step(action)
        self.assertEqual(episodes.board(0).lurd, "")

    def test_a_level_that_cannot_be_played_is_named(self):
        with self.assertRaisesRegex(sknkit.Error, "level 3 cannot be played"):
            Episodes(LEVELS + [sknkit.Board("######\n#@$$.#\n######")], 1, None, 9)


@unittest.skipUnless(importlib.util.find_spec("gymnasium"), "Gymnasium is not installed; scripts/test-python has it")
class WithGymnasium(unittest.TestCase):
    def setUp(self):
        self.gymnasium = importlib.import_module("gymnasium")

    def test_passes_check_env_without_a_warning(self):
        check_env = importlib.import_module("gymnasium.utils.env_checker").check_env
        for options in ({}, {"observation": "planes", "levels": LEVELS}, {"skin": "garden", "tile": 12, "render_mode": "rgb_array"}):
            with warnings.catch_warnings():
                warnings.simplefilter("error")
                check_env(self.gymnasium.make("sknkit:SknKit-v0", **options).unwrapped)

    def test_the_picture_is_that_of_the_skin(self):
        env = self.gymnasium.make("sknkit:SknKit-v0", levels=LEVELS, skin="warehouse", tile=8)
        first, _ = env.reset(options={"level": 0})
        second = env.step(RIGHT)[0]
        for picture, moves in ((first, ""), (second, "R")):
            self.assertTrue(numpy.array_equal(picture, sknkit.Skin().draw(LEVELS[0].after(moves), tile=8)[:, :, :3]))

    def test_a_vector_steps_as_single_environments_do(self):
        random = numpy.random.default_rng(25)
        for copy in (True, False):
            options = {"levels": LEVELS[:1], "max_steps": 7}
            ours = self.gymnasium.make_vec("sknkit:SknKit-v0", num_envs=5, copy=copy, **options)
            plain = self.gymnasium.make_vec("sknkit:SknKit-v0", num_envs=5, vectorization_mode="sync", **options)
            self.assertEqual(type(ours).__name__, "SokobanVectorEnv")
            self.assertTrue(numpy.array_equal(ours.reset(seed=1)[0], plain.reset(seed=1)[0]))
            for _ in range(40):
                actions = random.integers(4, size=5)
                *mine, my_info = ours.step(actions)
                *theirs, their_info = plain.step(actions)
                for one, other in zip(mine + [my_info["lost"]], theirs + [their_info["lost"]]):
                    self.assertTrue(numpy.array_equal(one, other))

    def test_the_example_of_the_docs_runs(self):
        example = re.findall(r"```python\n(.*?)```", Path(os.environ["SKNKIT_PYTHON_PAGE"]).read_text(), re.S)[1]
        names = {}
        exec(example, names)
        self.assertEqual(names["pictures"].shape[0], 256)
