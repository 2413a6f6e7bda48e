"""Frames for labelling, from toy scans."""

import json
import shutil
import zipfile
from collections import Counter

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from feederscan.errors import FeederscanError
from feederscan.reports.exports.frames import ANNOTATIONS, export_frames
from feederscan.reports.exports.picking import Candidate, safe_name, spread
from feederscan.training.evaluation import evaluate
from feederscan.training.formats.names import group_in
from feederscan.training.labels import check_labels, read_split
from tests import toys
from tests.jobs.nights import Nights


def scene(seed, **options):
    """The toy picture, on a background of its own."""
    pixels = toys.picture(**options)
    blotches = cv2.resize(np.random.default_rng(seed).integers(0, 255, (14, 24), np.uint8), (640, 360))
    pixels = np.where(np.ptp(pixels, axis=2, keepdims=True) > 0, pixels, blotches[..., None])
    return cv2.imencode(".jpg", pixels[..., ::-1])[1].tobytes()


@pytest.fixture
def nights(tmp_path, monkeypatch):
    return Nights(tmp_path, monkeypatch)


def exported(nights, to, count=200):
    made = export_frames(str(nights.out), str(to), count)
    dataset = read_split(str(to), "train")
    check_labels([dataset], [], "classifier")
    return made, dataset


def sources(dataset):
    return sorted(photo.key.partition("--")[2].partition("-")[0] for photo in dataset.photos)


def test_frames_come_at_full_size_and_reduced_once_the_footage_is_gone(nights, tmp_path):
    nights.add(**{"F/clip.mp4": toys.video(), "G/still.jpg": scene(1, broken=False)})
    nights.scan()
    whole, first = exported(nights, tmp_path / "whole")
    (nights.root / "F/clip.mp4").unlink()
    nights.add(**{"G/still.jpg": scene(2, bar=False)})
    expired, second = exported(nights, tmp_path / "expired")
    assert (whole.frames, whole.reduced, expired.frames, expired.reduced) == (2, 0, 2, 2)
    for dataset, width in ((first, 640), (second, 320)):
        assert (sources(dataset), {photo.width for photo in dataset.photos}) == (["clip", "still"], {width})
        [(photo, defect)] = [(photo, defect) for photo in dataset.photos for defect in photo.defects]
        x, y = np.reshape(defect.box, (2, 2)).mean(0).astype(int)
        assert photo.open().region((x, y, x + 1, y + 1))[0, 0].tolist() == pytest.approx((255, 0, 0), abs=40)
    figures = evaluate(toys.inspector(), [first])
    assert (figures["accuracy"], figures["iou"] > 0.97) == (1, True)


def test_defects_come_first_repeats_never_and_some_frames_show_nothing_found(nights, tmp_path):
    nights.add(**{f"F/ok{seed}.jpg": scene(seed, broken=False) for seed in range(10)})
    nights.add(**{"F/bad.jpg": scene(20), "F/bad2.jpg": scene(20, shift=2), "F/sky.jpg": scene(30, bar=False)})
    nights.scan()
    assert sources(exported(nights, tmp_path / "one", 1)[1]) in (["bad"], ["bad2"])
    ten = sources(exported(nights, tmp_path / "ten", 10)[1])
    assert Counter(name[:2] for name in ten) == {"ba": 1, "ok": 8, "sk": 1}


def test_the_pole_outlives_a_round_trip_through_cvat(nights, tmp_path):
    poles = tmp_path / "poles.csv"
    poles.write_text("pole_id,feeder,lat,lon\nP 1/a,F,48.0001,11\nP2,F,48.01,11\n")
    nights.add(**{"F/a.mp4": toys.video(), "F/a.srt": toys.subtitles()})
    nights.scan(network=str(poles))
    export_frames(str(nights.out), str(tmp_path / "frames.zip"), 5)
    with zipfile.ZipFile(tmp_path / "frames.zip") as bundle:
        bundle.extractall(tmp_path / "back")
    coco = json.loads((tmp_path / "back" / ANNOTATIONS).read_text())
    groups = [image.pop("group") for image in coco["images"]]
    (tmp_path / "back" / ANNOTATIONS).write_text(json.dumps(coco | {"info": {}}))
    assert [photo.group for photo in read_split(str(tmp_path / "back"), "train").photos] == groups
    assert groups == [f"pole-{safe_name('P 1/a')}"]


def test_corrected_labels_are_not_overwritten_and_nothing_to_export_is_said(nights, tmp_path):
    with pytest.raises(FeederscanError, match="holds no finished scan"):
        exported(nights, tmp_path / "to")
    nights.add(**{"F/sky.jpg": scene(1, bar=False)})
    nights.scan()
    exported(nights, tmp_path / "to")
    with pytest.raises(FeederscanError, match="may hold corrected labels"):
        exported(nights, tmp_path / "to")
    shutil.rmtree(nights.root)
    with pytest.raises(FeederscanError, match="has no frame to export"):
        exported(nights, tmp_path / "other")


def test_picks_spread_over_feeders_and_poles():
    places = [("A", "pole-1")] * 50 + [("A", "pole-2"), ("A", "pole-3"), ("B", "pole-4")]
    pool = [Candidate(str(n), "k", None, 9, 9, "p", *place, worth=1 + (n < 50) / 5) for n, place in enumerate(places)]
    picks = [candidate.group for candidate in spread(pool, lambda _: True)]
    assert (picks[:4], len(picks)) == (["pole-1", "pole-4", "pole-2", "pole-3"], 53)


@given(st.text(min_size=1), st.text())
def test_any_pole_id_comes_back_from_a_file_name(pole, source):
    assert group_in(f"images/0b1c2d3e-pole-{safe_name(pole)}--{safe_name(source)}.jpg") == f"pole-{safe_name(pole)}"
    assert (safe_name(pole) == safe_name(source)) == (pole == source)
