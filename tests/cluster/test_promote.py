"""Promotion, with toy models whose weights say how they behave."""

import json
import shutil
from dataclasses import replace

import pytest

from feederscan.errors import FeederscanError
from feederscan.jobs.contest import count_flags, objections
from feederscan.jobs.model_folder import NewFolder, held_out
from feederscan.jobs.promote import promote, roll_back
from feederscan.models.folder import Model, Models, load_models, save_model
from feederscan.models.inspector import Inspector
from feederscan.serving.live import Live
from feederscan.serving.settings import Settings
from feederscan.state.lease import Lease
from feederscan.storage import open_store
from feederscan.training.metrics import MISSED, Outcome
from tests import toys
from tests.jobs.nights import Nights
from tests.training.tiny import LIGHT, plan_of, write_bars


def open_toys(models, *_):
    def segment(reduced):
        return [[] for _ in reduced] if models.segmenter.weights == b"blind" else toys.segment(reduced)

    return Inspector(segment, toys.classify, toys.SEGMENTER, toys.CLASSIFIER)


class Office(Nights):
    def __init__(self, tmp_path, monkeypatch):
        super().__init__(tmp_path, monkeypatch)
        monkeypatch.setattr(Inspector, "open", open_toys)
        self.folder, self.labels = tmp_path, self.write_labels(tmp_path / "labels", broken=(0, 1))
        self.add(**{"North/0.jpg": toys.photo()})
        self.scan()
        self.server = Live(Settings(out=str(self.out)), open_toys)

    @staticmethod
    def write_labels(folder, broken):
        store, boxes = open_store(folder), []
        for number in range(3):
            store.write(f"{number}.jpg", toys.photo(seed=number, broken=number in broken))
            boxes.append({"image_id": number, "category_id": 0, "bbox": [200, 140, 240, 60]})
            boxes += [{"image_id": number, "category_id": 1, "bbox": [368, 158, 24, 24]}] * (number in broken)
        images = [{"id": number, "file_name": f"{number}.jpg", "width": 640, "height": 360} for number in range(3)]
        categories = [{"id": 0, "name": "insulator"}, {"id": 1, "name": "broken"}]
        store.write("val.json", json.dumps({"images": images, "annotations": boxes, "categories": categories}).encode())
        return store.uri

    def candidate(self, name):
        folder = self.new_models(self.folder / name)
        return folder, load_models(folder).id

    def promote(self, folder, *data, force=False):
        promote(folder, str(self.out), list(data), force, self.say)

    def served(self):
        self.server.refresh()
        assert self.server.problem is None
        return self.server.served.model_id

    def next_scan(self, name):
        """The models that a new photo is scanned with."""
        self.add(**{name: toys.photo(seed=len(self.files()))})
        self.scan(models=None)
        return dict(self.rows("sightings", "source", "model_id"))[name]


@pytest.fixture
def office(tmp_path, monkeypatch):
    return Office(tmp_path, monkeypatch)


def test_scans_and_the_server_switch_and_no_longer_need_the_folder(office):
    folder, model_id = office.candidate("good")
    before = office.all_rows()
    office.promote(folder, office.labels)
    assert ["broken", "2", "2", "2"] in [line.split() for line in office.lines]
    assert office.all_rows() == before

    save_model(open_store(folder), Model.of(toys.SEGMENTER, b"blind"))
    assert office.served() == office.next_scan("North/1.jpg") == model_id
    shutil.rmtree(folder)
    assert office.served() == office.next_scan("North/2.jpg") == model_id


def test_lower_recall_is_refused_unless_forced(office):
    live, (folder, model_id) = office.served(), office.candidate("blind")
    with pytest.raises(FeederscanError, match="recall of broken is lower, 0 of 2 against 2"):
        office.promote(folder, office.labels)
    assert office.served() == live
    office.promote(folder, office.labels, force=True)
    assert office.served() == model_id
    [record] = (office.out / "_state/promotions").iterdir()
    assert "recall of broken" in str(json.loads(record.read_text())["overruled"])


def test_each_rollback_goes_one_further_though_the_folders_are_gone(office):
    first, (second_folder, second), (third_folder, _) = office.served(), *map(office.candidate, "bc")
    for folder in (second_folder, third_folder, second_folder, second_folder):
        office.promote(folder, office.labels)
    third = office.candidate("c")[1]
    for folder in (office.models, second_folder, third_folder):
        shutil.rmtree(folder)
    for expected in (third, second, first):
        roll_back(str(office.out), office.say)
        assert office.served() == expected
    assert office.next_scan("North/1.jpg") == first
    with pytest.raises(FeederscanError, match="nothing to undo"):
        roll_back(str(office.out), office.say)


def test_labels_come_from_the_folder_and_then_from_the_last_promotion(office, tmp_path):
    folder, model_id = office.candidate("good")
    with pytest.raises(FeederscanError, match="No held-out labels are known; pass --data"):
        office.promote(folder)
    with pytest.raises(FeederscanError, match="has no defect"):
        office.promote(folder, office.write_labels(tmp_path / "healthy", broken=()))
    open_store(folder).write("held-out.json", json.dumps({"data": [office.labels]}).encode())
    office.promote(folder)
    with pytest.raises(FeederscanError, match="recall"):
        office.promote(office.candidate("blind")[0])
    assert office.served() == model_id


def test_a_running_scan_keeps_its_out(office):
    live = office.served()
    with Lease(open_store(office.out), print, lapse_s=4), pytest.raises(FeederscanError, match="Another scan holds"):
        office.promote(office.candidate("good")[0], office.labels)
    assert office.served() == live


def test_an_out_with_no_scan_is_left_alone(tmp_path):
    with pytest.raises(FeederscanError, match="Nothing has been scanned"):
        promote("starter", str(tmp_path / "out"), [], True, print)
    assert not (tmp_path / "out").exists()


def test_a_gain_on_one_defect_does_not_hide_the_loss_of_another():
    models = Models(Model.of(toys.SEGMENTER, b""), Model.of(toys.CLASSIFIER, b""))
    truths = [("broken",), ("broken",), ("burned",)]
    live, new = (
        [Outcome(truth, said) for truth, said in zip(truths, answers, strict=True)]
        for answers in (("healthy", "unassessed", "burned"), ("broken", "burned", MISSED))
    )
    assert objections(models, models, count_flags(live, new)) == ["their recall of burned is lower, 0 of 1 against 1"]
    narrow = toys.CLASSIFIER.model_copy(update={"classes": ("insulator", "broken", "burned")})
    assert objections(models, replace(models, classifier=Model.of(narrow, b"")), []) == [
        "they do not look for missing_cap"
    ]


def test_training_replaces_no_model(tmp_path):
    store, labels = open_store(tmp_path / "models"), write_bars(tmp_path / "labels")
    plan, other = (plan_of("segmenter", LIGHT, labels, seed=seed) for seed in (0, 1))
    first, rival = NewFolder(store, [plan]), NewFolder(store, [other])
    first.finish({"segmenter": Model.of(toys.SEGMENTER, b"first")})
    assert held_out(store) == [labels]

    for attempt in (lambda: NewFolder(store, [other]), lambda: rival.finish({})):
        with pytest.raises(FeederscanError, match="already holds a segmenter"):
            attempt()
    NewFolder(store, [plan]).finish({"segmenter": Model.of(toys.SEGMENTER, b"again")})
    assert store.read("segmenter.safetensors") == b"first"
