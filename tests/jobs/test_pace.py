"""How work is cut up, fetched ahead and kept off Ray."""

import math
import threading
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from feederscan.jobs import alone
from feederscan.jobs.cutting import PIECE_SAMPLES, cut_video
from feederscan.jobs.scanner import Scanner
from feederscan.models.folder import load_models
from feederscan.state.pieces import Inbox, Piece
from feederscan.storage import Folder, open_store
from tests import toys


@given(st.floats(0.01, 900), st.floats(0.1, 60), st.none() | st.floats(0, 100), st.floats(0, 1000))
def test_pieces_tile_a_video_and_none_is_too_long(duration_s, every_s, keyframe_s, after):
    spans = cut_video(duration_s, every_s, keyframe_s, after)
    assert (spans[0][0], spans[-1][1]) == (0, math.inf)
    assert all(first[1] == second[0] < duration_s for first, second in pairwise(spans))
    assert all(0 < min(end_s, duration_s) - start_s <= PIECE_SAMPLES * every_s + 1e-3 for start_s, end_s in spans)


def test_pieces_start_on_rare_keyframes():
    assert cut_video(60, 1, 8, 1000) == [(0, 24), (24, 48), (48, math.inf)]


def test_only_the_end_of_a_scan_is_cut_finer():
    last, followed = cut_video(600, 1, 1, 0), cut_video(600, 1, 1, 1000)
    assert len(followed) == 20 and last[:13] == followed[:13]
    assert max(end_s - start_s for start_s, end_s in last[-5:-1]) == 2


def test_the_next_photo_is_fetched_while_one_is_inspected(tmp_path):
    asked = threading.Event()

    class Watched(Folder):
        def read(self, key, *span, **version):
            if key == "1.jpg":
                asked.set()
            return super().read(key, *span, **version)

    def inspector(frames):
        assert asked.wait(20)
        return toys.inspector()(frames)

    archive = Watched(str(tmp_path / "archive"))
    for number in range(2):
        archive.write(f"{number}.jpg", toys.photo(seed=number))
    chunk = [Piece(archive.stat(f"{number}.jpg"), "toy", 1) for number in range(2)]
    assert Scanner(archive, open_store(tmp_path / "out"), inspector, ())(chunk) == 2


@pytest.fixture
def one_photo(tmp_path, monkeypatch):
    monkeypatch.setattr(alone, "has_cluster", lambda: False)  # another test may have left one open
    archive = open_store(tmp_path / "archive")
    archive.write("a.jpg", toys.photo())
    return archive, Piece(archive.stat("a.jpg"), "starter", 1)


def test_a_few_frames_are_scanned_without_ray_and_more_are_not(one_photo, tmp_path, models_dir):
    (archive, piece), out, models = one_photo, open_store(tmp_path / "out"), load_models(models_dir)
    assert alone.scan_alone({piece: alone.MAX_SAMPLES + 1}, archive, out, models, frozenset()) is None
    assert alone.scan_alone({piece: 1}, archive, out, models, frozenset()) == 1
    assert Inbox(out).pieces[piece.id].outcome == "done"


def test_a_crash_in_the_child_leaves_the_work_to_ray(one_photo, tmp_path, models_dir):
    class Crash:
        def __reduce__(self):
            return __import__("os")._exit, (139,)

    out = open_store(tmp_path / "out")
    assert alone.scan_alone({one_photo[1]: 1}, Crash(), out, load_models(models_dir), frozenset()) is None
