import json
import math
import shutil
from dataclasses import replace

import pytest

from feederscan.cli.export import Format, export
from feederscan.errors import FeederscanError
from feederscan.models.folder import Model
from feederscan.models.networks import build_network, dump_weights
from feederscan.reports.exports.coco import export_reviews
from feederscan.training.labels import read_split
from feederscan.training.loop import Run, Worker
from feederscan.training.plan import Plan
from feederscan.training.recipe import Recipe
from feederscan.training.starting import first_network
from tests import toys
from tests.jobs.nights import Nights
from tests.serving.outs import Out


def photos(folder):
    return {split: data.photos for split in ("train", "val") if (data := read_split(str(folder), split))}


@pytest.mark.parametrize("expired", [False, True], ids=["from the archive", "from stored pictures"])
def test_from_footage_to_reviews_to_a_training_step(tmp_path, monkeypatch, capsys, expired):
    nights = Nights(tmp_path, monkeypatch)
    verdicts = {"a": {"status": "confirmed"}, "b": {"status": "rejected"}, "c": {"defect": "burned"}, "d": None}
    nights.add(**{f"{name}/1.jpg": toys.photo(seed=seed) for seed, name in enumerate(verdicts)})
    nights.add(**{"v/1.MP4": toys.video(2)})
    nights.scan()
    out = Out(nights.out)
    for row in out.get("defects")["defects"]:
        if body := verdicts.get(row["feeder"], {"status": "repaired"}):
            out.post(f"defects/{row['finding_id']}/reviews", **body)
    if expired:
        shutil.rmtree(nights.root)
    labels = tmp_path / "labels"
    export(str(nights.out), Format.coco, str(labels))
    assert ("rebuilt" in capsys.readouterr().err) == expired

    train, val = photos(labels).values()
    assert not {photo.group for photo in train} & {photo.group for photo in val}
    found = sorted(label.defects for photo in train + val for label in photo.labels)
    assert found == [(), ("broken",), ("broken",), ("burned",)]
    for photo in train + val:
        assert (photo.width, photo.height) == (640, 360)
        for defect in photo.defects:
            red, green, _ = photo.open().region(tuple(map(int, defect.box)))[20:-20, 20:-20].mean((0, 1))
            assert red > 180 > green

    segmenter = Model.of(toys.SEGMENTER, dump_weights(build_network(toys.SEGMENTER.architecture, 2, False)))
    fields = {"architecture": toys.ARCHITECTURE, "pretrained": False, "input_px": [64], "sample_px": 64, "batch": 2}
    recipe = Recipe(role="classifier", data=[str(labels)], steps=1, **fields)
    plan = Plan.read(recipe)
    if not expired:
        task = replace(plan, segmenter=segmenter).task(Worker())
        run = Run(recipe, task, first_network(recipe, task.description, None), Worker())
        assert task.description.defects == ("broken", "burned")
        assert 0 < sum(run.step().values()) < math.inf


def test_what_nobody_reviewed_is_not_called_healthy(tmp_path):
    out, both = Out(tmp_path / "out"), {0: {"broken": 0.9, "burned": 0.8}}
    out.film("A", {0: "broken", 1: "burned"}).film("B", both).film("C", both).film("D").scan()
    with pytest.raises(FeederscanError, match="no reviewed insulator"):
        export_reviews(out.location, str(tmp_path / "labels"))
    for pole, defect in (("A", "broken"), ("B", "broken"), ("C", "broken")):
        out.post(f"defects/{out.finding(pole, defect=defect)['finding_id']}/reviews", status="rejected")
    other = out.get(f"defects/{out.finding('C', defect='burned')['finding_id']}")
    out.post(
        f"defects/{other['finding_id']}/reviews", status="confirmed", sighting_id=other["views"][-1]["sighting_id"]
    )
    out.post("defects", sighting_id=out.get("pole", pole_id="D")["views"][1]["sighting_id"], defect="bird_nest")
    out.film("D", lambda view, point: None if point == 1 else "healthy").scan()

    export_reviews(out.location, str(tmp_path / "all.json"))
    found = [
        (photo.group, [label.defects for label in photo.labels], len(photo.unreviewed))
        for photo in read_split(str(tmp_path / "all.json"), "train").photos
    ]
    assert found == [("pole-A", [()], 2), *[("pole-C", [("burned",)], 2)] * 2, ("pole-D", [("bird_nest",)], 2)]


def test_one_pole_is_all_training_and_other_labels_are_not_overwritten(tmp_path):
    out, labels = Out(tmp_path / "out").film("A", {0: "broken"}).scan(), tmp_path / "labels"
    out.review("A", "confirmed")
    for _ in range(2):
        export_reviews(out.location, str(labels))
    assert list(photos(labels)) == ["train"]
    (labels / "val.json").write_text(json.dumps({"images": []}))
    with pytest.raises(FeederscanError, match="holds other labels"):
        export_reviews(out.location, str(labels))
