"""Each export gives the same photos and labels."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from feederscan.errors import FeederscanError
from feederscan.training.formats.names import class_name
from feederscan.training.labels import check_labels, hold_out, read_held_out, read_split
from tests.training.label_files import BREAK, NAMES, STRING, coco, jpeg, write

YOLO = "0 0.35 0.3 0.5 0.4\n1 0.175 0.25 0.05 0.1\n"
CLASSES = "insulator\nbroken\n"
BOTH = [STRING, BREAK]


def from_label_studio(file_name):
    return {"result.json": coco({file_name: BOTH}, first_id=0)}, "images/0b1c2d3e-a b.jpg"


EXPORTS = {
    "plain": ({"train.json": coco({"images/a.jpg": BOTH})}, "images/a.jpg"),
    "any name": ({"labels.json": coco({"a.jpg": BOTH}), "notes.json": "{}"}, "a.jpg"),
    "cvat": ({"annotations/instances_default.json": coco({"f/a.jpg": BOTH})}, "images/default/f/a.jpg"),
    "from macOS": ({"annotations/instances_default.json": coco({"\xe9.jpg": BOTH})}, "images/default/e\u0301.jpg"),
    "older cvat": ({"annotations/instances_default.json": coco({"a.jpg": BOTH})}, "images/a.jpg"),
    "roboflow": ({"train/_annotations.coco.json": coco({"a.jpg": BOTH})}, "train/a.jpg"),
    "label studio": from_label_studio("images/0b1c2d3e-a b.jpg"),
    "on windows": from_label_studio("..\\..\\label-studio\\media\\upload\\4\\0b1c2d3e-a b.jpg"),
    "local files": from_label_studio("/data/local-files/?d=0b1c2d3e-a%20b.jpg"),
    "cloud storage": from_label_studio("s3://bucket/photos/0b1c2d3e-a b.jpg"),
    "yolo 1.1": (
        {"obj.names": CLASSES, "train.txt": "data/obj_train_data/a.jpg\n", "obj_train_data/a.txt": YOLO},
        "obj_train_data/a.jpg",
    ),
    "ultralytics": (
        {
            "data.yaml": "path: .\ntrain: train.txt\nnames: {0: Insulator, 1: BROKEN}",
            "train.txt": "data/images/train/a.jpg",
            "labels/train/a.txt": YOLO,
        },
        "images/train/a.jpg",
    ),
    "label studio yolo": (
        {"classes.txt": "\ufeffInsulators\r\nBroken\r\n\r\n", "labels/a.b.txt": "\r\n" + YOLO.replace(" ", "\t")},
        "images/a.b.JPG",
    ),
}


def only_photo(root, shapes, names=NAMES):
    [photo] = read_split(write(root, {"train.json": coco({"a.jpg": shapes}, names)}), "train").photos
    return photo


@pytest.mark.parametrize("export", EXPORTS)
def test_every_layout_gives_the_same_labels(tmp_path, export):
    files, key = EXPORTS[export]
    root = write(tmp_path, files, key, "__MACOSX/._a.jpg")
    dataset = read_split(root, "train")
    [photo] = dataset.photos
    [label], [defect] = photo.labels, photo.defects
    assert (photo.key, photo.width, photo.height, label.defects) == (key, 200, 100, ("broken",))
    assert (*label.box, *defect.box) == pytest.approx((20, 10, 120, 50, 30, 20, 40, 30))
    assert read_split(root, "val") is None
    check_labels([dataset], [], "classifier")


@pytest.mark.parametrize("export", ["cvat", "on windows", "yolo 1.1", "ultralytics"])
def test_exports_are_read_from_s3(s3_bucket, export):
    files, key = EXPORTS[export]
    [photo] = read_held_out(write(f"{s3_bucket}/labels", files, key)).photos
    assert (photo.open().width, photo.labels[0].defects) == (200, ("broken",))


@pytest.mark.parametrize(
    ("export", "file"), [("cvat", "annotations/instances_default.json"), ("ultralytics", "data.yaml")]
)
def test_the_main_file_may_be_named(tmp_path, export, file):
    files, key = EXPORTS[export]
    assert read_held_out(f"{write(tmp_path, files, key)}/{file}").photos[0].open().height == 100


@pytest.mark.parametrize(
    ("files", "train", "val"),
    [
        (
            {f"annotations/instances_{name}.json": coco({"a.jpg": BOTH}) for name in ("Train", "Validation")},
            "images/Train/a.jpg",
            "images/Validation/a.jpg",
        ),
        (
            {
                "data.yaml": "train: ../train/images\nval: ../held/images\nnames: [insulator, broken]",
                "train/labels/a.txt": YOLO,
                "held/labels/a.txt": YOLO,
            },
            "train/images/a.jpg",
            "held/images/a.jpg",
        ),
        (
            {"obj.names": CLASSES, "train.txt": "d/a.jpg", "valid.txt": "d/b.jpg", "d/a.txt": YOLO, "d/b.txt": YOLO},
            "d/a.jpg",
            "d/b.jpg",
        ),
        (
            {"classes.txt": CLASSES, "labels/train/a.txt": YOLO, "labels/test/a.txt": YOLO},
            "images/train/a.jpg",
            "images/test/a.jpg",
        ),
    ],
)
def test_splits_are_told_apart(tmp_path, files, train, val):
    root = write(tmp_path, files, train, val)
    splits = [read_split(root, split) for split in ("train", "val")]
    assert [[photo.key for photo in split.photos] for split in splits] == [[train], [val]]
    check_labels(splits[:1], splits[1:], "classifier")


def test_a_yolo_polygon_is_a_mask_on_the_upright_picture(tmp_path):
    files = {"classes.txt": CLASSES, "labels/a.txt": "0 0 0 1 0 0 0.5", "images/a.jpg": jpeg(orientation=6)}
    [photo] = read_split(write(tmp_path, files), "train").photos
    assert (photo.width, photo.height, photo.labels[0].box) == (100, 200, (0, 0, 100, 100))
    assert photo.outline(photo.labels[0]).mask.sum() == pytest.approx(5000, rel=0.03)


@given(st.lists(st.floats(0.1, 0.9), min_size=2, max_size=2), st.lists(st.floats(0.01, 0.2), min_size=2, max_size=2))
def test_a_yolo_box_is_the_same_box_as_in_coco(tmp_path_factory, centre, size):
    files = {"classes.txt": CLASSES, "labels/a.txt": " ".join(map(str, (0, *centre, *size)))}
    [photo] = read_split(write(tmp_path_factory.mktemp("yolo"), files, "images/a.jpg"), "train").photos
    bbox = [(centre[0] - size[0] / 2) * 200, (centre[1] - size[1] / 2) * 100, size[0] * 200, size[1] * 100]
    expected = only_photo(tmp_path_factory.mktemp("coco"), [("insulator", bbox)])
    assert photo.labels[0].box == pytest.approx(expected.labels[0].box, abs=1e-6)


@given(st.sampled_from([" ", "-", "_", "", "  "]), st.sampled_from([str.upper, str.title, str.lower]))
def test_class_names_are_one_in_any_spelling(separator, case):
    assert class_name(case(f" missing{separator}cap")) == "missing_cap"
    assert class_name(case(f"bird{separator or ' '}nest")) == "bird_nest"
    assert class_name(case("corrosa\u0303o")) == "corros\xe3o"


def test_cvat_turned_boxes_and_label_studio_blank_sizes(tmp_path):
    turned = ("insulator", [60, 40, 80, 20], {"attributes": {"rotation": 90.0}, "segmentation": []})
    root = write(tmp_path, {"result.json": coco({"a.jpg": [turned]}, size=(None, None))}, "a.jpg")
    assert read_split(root, "train").photos[0].labels[0].box == pytest.approx((90, 10, 110, 90))


def test_a_class_of_ones_own_is_a_defect_but_healthy_and_pole_are_not(tmp_path):
    other = [130, 60, 60, 30]
    shapes = [STRING, ("Healthy", STRING[1]), ("Healthy", other), ("pole", [0, 0, 200, 100]), ("Bird mess", BREAK[1])]
    photo = only_photo(tmp_path, shapes, ("insulator", "Healthy", "pole", "Bird mess"))
    assert [(label.box[0], label.defects) for label in photo.labels] == [(20, ("bird_mess",)), (130, ())]


@pytest.mark.parametrize("names", [("good", "broken"), ("Insulator", "Broken insulator")])
def test_insulators_may_be_named_by_their_condition(tmp_path, names):
    photo = only_photo(tmp_path, [(names[0], STRING[1]), (names[1], [130, 60, 60, 30])], names)
    assert [label.defects for label in photo.labels] == [(), ("broken",)]


@pytest.mark.parametrize("mark", [{"unreviewed": True}, {"attributes": {"unreviewed": "true"}}])
def test_what_nobody_reviewed_is_not_taught(tmp_path, mark):
    photo = only_photo(tmp_path, [(*STRING, mark), BREAK, ("insulator", [130, 60, 60, 30], {"unreviewed": False})])
    assert [label.box[0] for label in photo.labels] == [130]
    assert ([(label.box[0], label.defects) for label in photo.unreviewed], photo.defects) == ([(20, ())], ())


def test_a_defect_on_no_insulator_is_neither_blamed_on_one_nor_background(tmp_path):
    photo = only_photo(tmp_path, [STRING, ("burned", [150, 70, 10, 10])])
    assert (photo.labels[0].defects, [label.box for label in photo.unreviewed]) == ((), [(150, 70, 160, 80)])


def test_class_folders_are_grouped_by_name_but_not_by_a_cameras_prefix(tmp_path):
    keys = ["Defective/DJI_1.jpg", "Defective/DJI_2.jpg", "Defective/s1_a.jpg", "normal/s1_b.jpg", "normal/s2_a.jpg"]
    root = write(tmp_path, {"normal/Thumbs.db": "x"}, *keys)
    photos = read_split(root, "train").photos
    assert [photo.group for photo in photos] == [*keys[:2], "s1", "s1", "s2"]
    assert [(photo.verdict, photo.labels) for photo in photos] == [("defective", ())] * 3 + [("normal", ())] * 2
    assert read_split(root, "val") is None


def test_folders_named_after_conditions_hold_cutouts(tmp_path):
    root = write(tmp_path, {}, "train/healthy/a.jpg", "val/healthy/b.jpg", "val/Missing Cap/c.jpg")
    photos = read_split(root, "val").photos
    assert [(photo.is_cutout, photo.labels[0].defects) for photo in photos] == [(True, ("missing_cap",)), (True, ())]


def changed(path, value):
    fields = json.loads(coco({"a.jpg": BOTH}))
    fields[path[0]][0][path[1]] = value
    return {"train.json": json.dumps(fields)}


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({}, "no COCO file, no YOLO export and no class folders"),
        ({"train.json": "{"}, "train.json is not valid COCO"),
        ({"train.json": "[" * 100_000}, "train.json is not valid COCO"),
        ({"result.json": "[]"}, "export as COCO or YOLO"),
        (changed(("annotations", "image_id"), 7), "annotation 0: there is no image 7"),
        (changed(("annotations", "category_id"), 0), "annotation 0: there is no category 0"),
        (changed(("annotations", "bbox"), [1, 1, 0, 5]), "its box in images/a.jpg is empty"),
        (changed(("annotations", "segmentation"), {"size": [5, 5], "counts": [25]}), "its mask is not 200×100"),
        (changed(("annotations", "segmentation"), [[0, 0, 1e9, 0, 5, 5]]), "its polygon"),
        ({"north/val.json": "{}"}, "holds whole datasets, such as north"),
        ({"data.yaml": "train: images\nval: gone\nnames: [a]"}, "data.yaml: there are no pictures at gone"),
        (changed(("categories", "name"), None), "the class name None has no letter"),
        ({"labels/a.txt": YOLO}, "no data.yaml, obj.names or classes.txt"),
        ({"classes.txt": CLASSES}, "has no label file"),
        ({"classes.txt": CLASSES, "labels/a.txt": "", "labels/b.txt": YOLO}, "picture of .*b.txt is missing"),
        ({"classes.txt": CLASSES, "labels/a.txt": "\n2 .5 .5 .1 .1"}, "a.txt, line 2: class 2 has no name"),
        ({"classes.txt": CLASSES, "labels/a.txt": "0 70 30 100 40"}, "line 1: positions must be shares"),
        ({"classes.txt": CLASSES, "labels/a.txt": "0 .5 .5 .1"}, "line 1: expected a class number"),
        ({"classes.txt": CLASSES, "labels/a.txt": "0 0,5 0,5 0,1 0,1"}, "line 1: .*'0,5'"),
    ],
)
def test_a_bad_export_is_refused_by_name(tmp_path, files, message):
    with pytest.raises(FeederscanError, match=message):
        read_split(write(tmp_path, files, "images/a.jpg"), "train")


def test_holding_out_keeps_groups_whole(tmp_path):
    shapes = {f"pole-P{number % 5}--{number}.jpg": [STRING] for number in range(20)}
    fit, held = hold_out(read_split(write(tmp_path, {"train.json": coco(shapes)}), "train").photos, 0.4)
    assert (len(fit), len(held), len({photo.group for photo in held})) == (12, 8, 2)
