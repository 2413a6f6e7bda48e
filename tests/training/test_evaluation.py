"""`feederscan evaluate`, with the toy models."""

import json
from dataclasses import replace

import numpy as np
import pytest
import typer
from PIL import Image
from typer.testing import CliRunner

from feederscan.cli.evaluate import evaluate as command
from feederscan.errors import FeederscanError
from feederscan.models.description import Description
from feederscan.models.folder import Model, save_model
from feederscan.models.inspector import Inspector
from feederscan.storage import open_store
from feederscan.training import examining
from feederscan.training.evaluation import evaluate, inspect_photo, read_evaluation_data
from feederscan.training.mistakes import worst_mistakes
from tests import toys
from tests.training.label_files import coco, write

BAR = ("insulator", [200, 140, 240, 60], {"segmentation": [[200, 140, 440, 140, 440, 200, 200, 200]]})
SPOT = ("broken", [368, 158, 24, 24])
STRUCTURE = Description(
    role="structure",
    architecture={"kind": "plain", "backbone": "resnet18"},
    classes=("healthy", "structure"),
    input_px=(64, 64),
    thresholds={"structure": 0.5, "strangeness": 0.5},
)


def labelled(root, cases, **top):
    """Each case is what the picture shows, and what its labels say."""
    files = {f"{index}.jpg": toys.photo(seed=index, **shown) for index, (shown, _) in enumerate(cases)}
    shapes = dict(zip(files, (drawn for _, drawn in cases), strict=True))
    return write(root, files | {"val.json": coco(shapes, size=(640, 360), **top)})


@pytest.fixture
def mixed(tmp_path):
    """Right twice, then a false alarm, a defect that is not found, and one that is passed as healthy."""
    sound = {"broken": False}
    cases = [({}, [BAR, SPOT]), (sound, [BAR]), ({}, [BAR]), ({"bar": False}, [BAR, SPOT]), (sound, [BAR, SPOT])]
    return labelled(tmp_path / "[red]mixed", cases)


@pytest.fixture
def run(tmp_path, monkeypatch):
    """The folder `toy` has the toy models, `blind` ones that find nothing, and `judge` a structure model too."""

    def inspector(models, *_):
        blind = models.segmenter.weights == b"blind"
        return replace(toys.inspector(), segment=lambda frames: [[] for _ in frames]) if blind else toys.inspector()

    def structure(pixels):
        """Red is a defect, and a picture with no green is strange."""
        red, green = (pixels[..., 0] > 150).any(), (pixels[..., 1] > 150).any()
        return np.float32([0, 3 if red else -3, not green]).reshape(1, 3, 1, 1)

    for name in ("toy", "blind", "judge"):
        for description in (toys.SEGMENTER, toys.CLASSIFIER, STRUCTURE)[: 2 + (name == "judge")]:
            save_model(open_store(tmp_path / name), Model.of(description, name.encode()))
    monkeypatch.setattr(Inspector, "open", inspector)
    monkeypatch.setattr(examining, "open_runtime", lambda *_: structure)
    monkeypatch.setattr("feederscan.models.folder.STARTER", tmp_path / "toy")
    monkeypatch.chdir(tmp_path)
    app = typer.Typer()
    app.command()(command)
    return lambda *arguments: CliRunner().invoke(app, arguments, catch_exceptions=False)


def test_an_insulator_that_is_not_found_is_a_miss(run, mixed):
    result = run(mixed, "--json")
    card = json.loads(result.stdout)
    assert card["confusion"] == {
        "broken": {"broken": 1, "missed": 1, "healthy": 1},
        "healthy": {"healthy": 1, "broken": 1},
    }
    assert (card["accuracy"], card["balanced_accuracy"], card["found_recall"]) == (0.4, 0.4167, 0.8)
    assert card["iou"] == pytest.approx(0.8, abs=0.02)
    assert result.stderr == ""
    assert card["recall"] == evaluate(toys.inspector(), read_evaluation_data([mixed]))["recall"]


def test_a_point_counts_only_in_a_box_of_its_own_defect(run, tmp_path):
    beside, other, whole = ("broken", [220, 158, 24, 24]), ("burned", SPOT[1]), ("broken", BAR[1])
    drawn = [[BAR, SPOT], [BAR, beside, SPOT], [BAR, beside, other], [BAR, other], [BAR, whole]]
    root = labelled(tmp_path / "spots", [({}, shapes) for shapes in drawn])
    stored = evaluate(toys.inspector(), read_evaluation_data([root]))
    assert (stored["point_on_defect"], stored["calibration_error"]) == (0.6667, 0.15)
    table = " ".join(run(root).stdout.split())
    assert "Points on their defect 0.667 (" in table and "Calibration error 0.150 (" in table


def test_tables_give_each_source_and_say_what_is_synthetic(run, mixed, tmp_path):
    made = labelled(tmp_path / "made", [({}, [BAR, SPOT])], info={"synthetic": True})
    lines = [" ".join(line.split()) for line in run(mixed, made, mixed).stdout.splitlines()]
    assert lines[0] == "Includes synthetic data. Photos: 6, groups: 6, insulators: 6."
    for start in (
        "Accuracy 0.500 (",
        "[red]mixed 5 0.400 (",
        "made (synthetic) 1 1.000",
        "broken 2 1 1",
        "made is synth",
    ):
        assert any(line.startswith(start) for line in lines), start


def test_sources_of_one_name_stay_apart(tmp_path):
    roots = [labelled(tmp_path / name / "export", [({}, drawn)]) for name, drawn in (("a", [BAR]), ("b", [BAR, SPOT]))]
    assert [one["accuracy"] for one in evaluate(toys.inspector(), read_evaluation_data(roots))["sources"].values()] == [
        0,
        1,
    ]


def test_an_unreviewed_insulator_counts_neither_way(tmp_path):
    unreviewed = (*BAR[:2], BAR[2] | {"unreviewed": True})
    root = labelled(tmp_path, [({}, [unreviewed]), ({"bar": False}, [unreviewed]), ({"broken": False}, [BAR])])
    figures = evaluate(toys.inspector(), read_evaluation_data([root]))
    assert [figures[key] for key in ("insulators", "accuracy", "found_recall", "found_precision")] == [1, 1, 1, 1]
    assert (figures["empty_photos_flagged"], figures["iou"] > 0.97) == (None, True)


def test_two_folders_are_compared(run, mixed, tmp_path):
    plenty = labelled(tmp_path / "plenty", [({}, [BAR, SPOT])] * 9)
    card = json.loads(run(plenty, "--models", "blind", "--against", "starter", "--json").stdout)
    assert (card["accuracy"], card["against"]["accuracy"], card["comparison"]["differ"]) == (0, 1, True)
    assert (card["comparison"]["z"], card["comparison"]["paired_p"]) == pytest.approx((-(18**0.5), 2 / 2**9))
    assert "starter is right more often" in run(plenty, "--models", "blind", "--against", "starter").stdout
    assert "cannot tell the two apart" in run(mixed, "--against", "blind").stdout


def test_the_sheet_starts_with_a_defect_passed_as_healthy(run, mixed, tmp_path):
    results = [inspect_photo(toys.inspector(), photo) for photo in read_evaluation_data([mixed])[0].photos]
    assert [mistake.photo.key for mistake in worst_mistakes(results)] == ["4.jpg", "3.jpg", "2.jpg"]
    json.loads(run(mixed, "--mistakes", "sheet.PNG", "--json").stdout)
    tiles = np.split(np.asarray(Image.open(tmp_path / "sheet.PNG")), 4, axis=1)
    greens = [bool(((tile[..., 1] > 200) & (tile[..., 0] < 40)).any()) for tile in tiles]
    assert greens == [True, False, True, False]
    with pytest.raises(FeederscanError, match=r"ends in \.png or \.jpg"):
        run(mixed, "--mistakes", "sheet.pdf")


def test_class_folders_go_to_the_structure_model_and_a_declined_picture_is_a_miss(run, tmp_path):
    shown = {"Good/a": {"broken": False}, "Good/b": {"bar": False}, "nest/c": {}, "rotten/d": {"broken": False}}
    root = write(tmp_path / "whole", {f"{key}.jpg": toys.photo(**options) for key, options in shown.items()})
    card = json.loads(run(root, "--models", "judge", "--json", "--mistakes", "sheet.jpg").stdout)
    assert card["confusion"] == {"normal": {"normal": 1, "declined": 1}, "defective": {"defective": 1, "normal": 1}}
    assert (card["balanced_accuracy"], card["declined"], card["structures"], card["iou"]) == (0.5, 1, 4, None)
    with pytest.raises(FeederscanError, match="for a structure model, and there is none in toy"):
        run(root, "--models", "toy")
    with pytest.raises(FeederscanError, match="name the one with no defects `normal`"):
        run(write(tmp_path / "other", {}, "bom/a.jpg", "ruim/b.jpg"), "--models", "judge")


def test_folders_named_after_conditions_go_to_the_classifier(run, tmp_path):
    for name in ("healthy", "broken"):
        (tmp_path / "cut" / name).mkdir(parents=True)
        Image.fromarray(toys.picture(broken=name == "broken")[140:200, 200:440]).save(tmp_path / "cut" / name / "a.png")
    card = json.loads(run("cut", "--models", "blind", "--json").stdout)
    assert (card["recall"], card["found_recall"]) == ({"broken": 1, "healthy": 1}, None)
