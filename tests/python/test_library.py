"""A program written against release 1.1. Add to it, but never change what is here: it must keep working."""

import ast
import os
import pickle
import re
import signal
import subprocess
import sys
import tempfile
import threading
import unittest
from pathlib import Path

import numpy

import sknkit

ROOM = "########\n#      #\n#@$  . #\n#      #\n########"


class InFolder(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        os.environ["XDG_DATA_HOME"] = folder.name


class Boards(InFolder):
    def test_moves_give_new_boards(self):
        start = sknkit.Board(ROOM)
        end = start.after("3r")
        self.assertEqual((start.man, start.boxes, start.size, start.is_solved), ((1, 2), [(2, 2)], (8, 5), False))
        self.assertEqual((end.lurd, end.boxes, end.is_solved), ("RRR", end.goals, True))
        self.assertEqual({end.undone(3), start, start.after("ud")}, {start})
        self.assertEqual(str(start), ROOM)

    def test_paths_and_lost_boxes(self):
        board = sknkit.Board(ROOM)
        self.assertEqual((board.walk_path((2, 1)), board.walk_path((0, 0))), ("ur", None))
        self.assertEqual(board.after(board.push_path((2, 2), (2, 3))).lost_boxes(), [(2, 3)])

    def test_a_board_survives_pickling(self):
        for board in (sknkit.load_levels("starter")[5], sknkit.Board(ROOM).after("R").with_text("Größe", "Ann")):
            back = pickle.loads(pickle.dumps(board))
            for field in ("rows", "lurd", "title", "author", "solutions"):
                self.assertEqual(getattr(back, field), getattr(board, field))

    def test_levels_are_saved_with_their_moves_and_never_over_a_file(self):
        path = self.folder / "größe.sok"
        sknkit.save_levels(path, [sknkit.Board(ROOM).after("RRR").with_text("Hall")], title="Mine")
        (back,) = sknkit.load_levels(path)
        self.assertEqual((back.title, back.solutions, back.is_solved), ("Hall", ["RRR"], False))
        with self.assertRaises(sknkit.Error) as raised:
            sknkit.save_levels(path, sknkit.load_levels("starter"))
        self.assertEqual(raised.exception.code, "file-exists")

    def test_a_name_must_be_utf8_and_a_doubt_is_a_warning(self):
        with self.assertRaisesRegex(sknkit.Error, "not Unicode"):
            sknkit.load_levels(os.fsdecode(b"caf\xe9.xsb"))
        path = self.folder / "caf\xe9.xsb"
        path.write_text("## ##\n#@$.#\n#####\n")
        with self.assertWarnsRegex(sknkit.InputWarning, "is open"):
            self.assertEqual(len(sknkit.load_levels(path)), 1)


class Searches(unittest.TestCase):
    def test_solves_optimizes_and_rates(self):
        board = sknkit.Board(ROOM)
        verdict = sknkit.solve(board, optimal="moves")
        self.assertEqual((verdict.result, verdict.lurd, verdict.moves, verdict.optimal), ("solved", "RRR", 3, True))
        self.assertEqual(sknkit.solve(board.after("urD")).result, "unsolvable")
        self.assertEqual(sknkit.optimize(board, "udRudRudR", pushes=(2, 2)).lurd, "udRRudR")
        self.assertLess(sknkit.rate(board).difficulty, sknkit.rate(sknkit.load_levels("starter")[20]).difficulty)

    def test_generating_depends_on_the_seed_and_not_on_the_threads(self):
        def made(seed, threads):
            return sknkit.generate(count=4, size=(8, 8), boxes=2, effort=0.005, seed=seed, threads=threads)

        self.assertEqual(made(1, 1), made(1, 3))
        self.assertNotEqual(made(1, 1), made(2, 1))
        self.assertTrue(all(board.after(board.solutions[0]).is_solved for board in made(1, 2)))

    def test_long_calls_let_other_threads_run_and_end_on_ctrl_c(self):
        rows = ["#" * 24, "#@" + " " * 21 + "#"] + ["# " + " $ ." * 5 + " #", "#" + " " * 22 + "#"] * 2
        rows += ["# " + "$ " * 10 + " #", "#" + " " * 22 + "#"] * 3 + ["#" + "." * 15 + " " * 7 + "#"] * 2 + ["#" * 24]
        vast = sknkit.Board("\n".join(rows))
        # A shell starts a background job with Ctrl+C ignored.
        self.addCleanup(signal.signal, signal.SIGINT, signal.signal(signal.SIGINT, signal.default_int_handler))
        for call in (lambda: sknkit.solve(vast, seconds=1e6, optimal="moves"), lambda: sknkit.generate(effort=1e5)):
            # Were the GIL held, the timer could never send it.
            with self.assertRaises(KeyboardInterrupt):
                threading.Timer(0.3, os.kill, (os.getpid(), signal.SIGINT)).start()
                call()


class Skins(InFolder):
    def test_a_draw_list_gives_the_picture(self):
        board = sknkit.Board(ROOM).after("R")
        renderer = sknkit.Renderer(sknkit.Skin("pixel"), tile=16)
        texture, listed = renderer.texture(), renderer.draw_list(board, 0.5)
        picture = numpy.zeros((listed.size[1], listed.size[0], 4), numpy.uint8)
        for left, top, width, height, x, y in listed.sprites:
            sprite = texture[top:top + height, left:left + width]
            numpy.copyto(picture[y:y + height, x:x + width], sprite, where=sprite[:, :, 3:] > 0)
        self.assertTrue(numpy.array_equal(picture, renderer.draw(board, 0.5)))
        self.assertFalse(numpy.array_equal(picture, sknkit.Skin("pixel").draw(board, tile=16)))

    def test_a_skin_is_changed_saved_checked_and_converted(self):
        skin = sknkit.Skin("pixel")
        skin.title = "Red"
        skin.set_tile("Wall", numpy.full((8, 8, 3), (200, 10, 20), numpy.uint8))
        skin.save(self.folder / "red.skn")
        back = sknkit.Skin(self.folder / "red.skn")
        self.assertEqual((back.title, back.draw(sknkit.Board(ROOM))[1, 1].tolist()), ("Red", [200, 10, 20, 255]))
        self.assertFalse(any(found.is_error for found in sknkit.check_skin(self.folder / "red.skn")))
        back.convert(self.folder / "atlas.json")
        with self.assertWarnsRegex(sknkit.InputWarning, "not used"):
            self.assertEqual(sknkit.Skin.build(self.folder / "atlas.json").tile_size, back.tile_size)

    def test_a_picture_is_scanned(self):
        board = sknkit.load_levels("starter")[11]
        self.assertEqual(sknkit.scan(sknkit.Skin("pixel").draw(board)[:, :, :3]).board, board)


class BadInput(InFolder):
    def test_is_an_error_with_a_code(self):
        board, skin = sknkit.Board(ROOM), sknkit.Skin("pixel")
        for code, call in [
            ("no-levels", lambda: sknkit.Board("")),
            ("usage", lambda: sknkit.Board(None)),
            ("usage", lambda: sknkit.Board(b"\xff")),
            ("usage", lambda: sknkit.Board(ROOM + "\n\n" + ROOM)),
            ("wrong-encoding", lambda: sknkit.Board("\udce9" + ROOM)),
            ("illegal-move", lambda: board.after("l")),
            ("illegal-move", lambda: board.undone(-1)),
            ("usage", lambda: board.walk_path((1, 2, 3))),
            ("file-not-found", lambda: sknkit.load_levels("gone.sok")),
            ("usage", lambda: sknkit.load_levels(None)),
            ("usage", lambda: sknkit.load_levels("starter\0.sok")),
            ("usage", lambda: sknkit.save_levels(self.folder / "a.sok", [None])),
            ("usage", lambda: sknkit.solve(None)),
            ("usage", lambda: sknkit.solve(board, seconds=float("nan"))),
            ("usage", lambda: sknkit.solve(board, optimal="boxes")),
            ("not-a-solution", lambda: sknkit.optimize(board, "R")),
            ("usage", lambda: sknkit.generate(size=(2, 2))),
            ("usage", lambda: sknkit.generate(difficulty=(9, 1))),
            ("usage", lambda: skin.draw(None)),
            ("tile-too-large", lambda: skin.draw(board, tile=10**6)),
            ("bad-image", lambda: skin.set_tile("Floor", numpy.zeros((4, 4), numpy.uint8))),
            ("bad-image", lambda: sknkit.scan(numpy.zeros((4, 4, 4)))),
            ("usage", lambda: sknkit.Renderer(skin).draw(board, 2)),
        ]:
            with self.subTest(call.__code__.co_firstlineno), self.assertRaises(sknkit.Error) as raised:
                call()
            self.assertEqual(raised.exception.code, code, raised.exception)

    def test_an_error_has_its_file_and_line(self):
        (self.folder / "a.slc").write_text("<SokobanLevels>\n<Level>\n</Oops>")
        with self.assertRaises(sknkit.Error) as raised:
            sknkit.load_levels(self.folder / "a.slc")
        self.assertEqual((Path(raised.exception.file).name, raised.exception.line), ("a.slc", 3))


class Docs(InFolder):
    def test_the_first_example_runs_as_it_stands(self):
        example = re.search(r"```python\n(.*?)```", Path(os.environ["SKNKIT_PYTHON_PAGE"]).read_text(), re.S)[1]
        ran = subprocess.run([sys.executable, "-c", example], cwd=self.folder, check=True, capture_output=True, text=True)
        self.assertIn("solved", ran.stdout)

    def test_the_stubs_name_what_the_module_has(self):
        stubs = ast.parse(Path(sknkit.__file__).with_name("_native.pyi").read_text())
        declared = {node.name: node for node in stubs.body if isinstance(node, (ast.ClassDef, ast.FunctionDef))}
        self.assertEqual(set(declared), {name for name in dir(sknkit._native) if not name.startswith("_")})
        for name, node in declared.items():
            thing = getattr(sknkit._native, name)
            if isinstance(node, ast.ClassDef) and not issubclass(thing, Exception):
                members = {getattr(each, "name", None) or each.target.id for each in node.body} - {"__init__"}
                self.assertEqual(members, {member for member in vars(thing) if not member.startswith("_")}, name)
