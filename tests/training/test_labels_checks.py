"""What stops a training run before it starts, and what is only said."""

import pytest

from feederscan.errors import FeederscanError
from feederscan.training.labels import check_labels, read_split
from tests.training.label_files import BREAK, NAMES, STRING, coco, jpeg, write

GOOD = {"train.json": coco({"a.jpg": [STRING, BREAK]}), "val.json": coco({"b.jpg": [STRING]})}


def check(*roots, role="classifier"):
    train, val = ([d for root in roots if (d := read_split(str(root), split))] for split in ("train", "val"))
    check_labels(train, val, role)


def train(shapes, names=NAMES, **options):
    return {"train.json": coco({"a.jpg": shapes}, names, **options)}


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"val.json": coco({"c.jpg": [], "d.jpg": []})}, r"c.jpg is labelled in .*val.json but missing, and so are 1"),
        ({"val.json": coco({})}, "val.json lists no images"),
        ({"a.jpg": b"text"}, "a.jpg: the file is not a JPEG"),
        ({"a.jpg": jpeg(orientation=6)}, "a.jpg is 100×200 when upright"),
        (train([("insulator", [150, 10, 100, 40])]), r"train.json: the box .* \(250, 50\) reaches outside a.jpg"),
        (train([STRING, ("broken", [30, -20, 10, 10])]), "reaches outside a.jpg"),
        (train([STRING, BREAK], (*NAMES, "Nest")), "train.json: the class `nest` has no examples"),
        (train([STRING, ("poste", [0, 0, 200, 100])], (*NAMES, "poste")), "`poste` has no box that lies on an insul"),
        (train([BREAK]), "has boxes of broken but no `insulator`"),
        ({"val.json": coco({"b.jpg": [STRING, ("burned", BREAK[1])]})}, "val.json: the class `burned` is in the val"),
        ({"val.json": coco({"a.jpg": [STRING]})}, "a.jpg is in both the training and the validation data"),
        ({"b.jpg": jpeg("a.jpg")}, r"b.jpg is in both .* as .*a.jpg is the same photo"),
        (train([STRING], groups=[7]) | {"val.json": coco({"b.jpg": []}, groups=["7"])}, "The group 7 is in both"),
    ],
)
def test_refusals_name_the_file_and_the_cause(tmp_path, files, message):
    with pytest.raises(FeederscanError, match=message):
        check(write(tmp_path, GOOD | files, "a.jpg", "b.jpg"))


def test_unused_built_in_classes_and_stray_boxes_are_only_said(tmp_path, caplog):
    shapes = [STRING, BREAK, ("insulator", [150, 60, 51, 41]), ("broken", [0, 80, 9, 9])]
    check(write(tmp_path, GOOD | train(shapes), "a.jpg", "b.jpg"))
    assert "no examples of burned or missing_cap" in caplog.text
    assert "1 of the defect boxes lie on no insulator" in caplog.text


def test_a_pole_is_one_group_across_sources_but_a_number_is_not(tmp_path):
    def source(name, split, key, **options):
        return write(tmp_path / name, {f"{split}.json": coco({key: [STRING]}, **options)}, key)

    check(source("a", "train", "1.jpg", groups=[1]), source("b", "val", "2.jpg", groups=[1]))
    with pytest.raises(FeederscanError, match="The group pole-P-7 is in both"):
        check(source("c", "train", "pole-P-7--1.jpg"), source("d", "val", "0b1c2d3e-pole-P-7--2.jpg"))


def test_class_folders_need_two_classes_and_the_right_role(tmp_path):
    with pytest.raises(FeederscanError, match="examples only of `normal`"):
        check(write(tmp_path, {}, "train/normal/a.jpg"), role="structure")
    with pytest.raises(FeederscanError, match="`defective` has no examples"):
        check(write(tmp_path, {}, "val/defective/b.jpg"), role="structure")
    check(write(tmp_path, {}, "train/defective/c.jpg"), role="structure")
    with pytest.raises(FeederscanError, match="teach a structure model"):
        check(tmp_path, role="segmenter")


def test_real_data_pass_alone_and_together(samples):
    roots = [path.parent for path in (samples / "corpus").glob("*/train.json")]
    for some in (roots, *([root] for root in roots)):
        check(*some)
    check(samples / "corpus/structures", role="structure")
    assert all(photo.group.startswith("site-") for photo in read_split(f"{samples}/corpus/structures", "val").photos)
