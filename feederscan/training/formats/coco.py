"""COCO files, as CVAT and Label Studio write them."""

import hashlib
import json
import math
import posixpath
from collections.abc import Sequence
from typing import Any

import numpy as np

from feederscan.errors import BadFileError
from feederscan.models.insulator import FloatBox
from feederscan.storage import Store
from feederscan.training.formats.marks import Mark, bounds, labelled
from feederscan.training.formats.names import class_name, group_in
from feederscan.training.formats.pictures import find_picture, upright_size
from feederscan.training.photos import Dataset, Label, Photo

MAX_BYTES = 1024**3


def read_coco(store: Store, keys: Sequence[str], name: str) -> Dataset:
    """The files of one split, as one dataset."""
    photos: list[Photo] = []
    marks: list[list[Mark]] = []
    classes: list[str] = []
    notes: tuple[str, ...] = ()
    digest, synthetic = hashlib.sha256(), False
    for key in keys:
        if (entry := store.stat(key)) and entry.size > MAX_BYTES:
            raise BadFileError(f"{store.locate(key)} is over the limit of {MAX_BYTES // 1024**3} GiB; split it.")
        data = store.read(key)
        digest.update(data)
        try:
            coco = json.loads(data)
            if not isinstance(coco, dict):
                raise ValueError("it holds no `images` and `annotations`; export as COCO or YOLO")
            info = coco["info"] if isinstance(coco.get("info"), dict) else {}
            synthetic |= bool(info.get("synthetic"))
            if info.get("model_labelled"):
                notes = ("its labels are the models' own, as they were exported for correction",)
            images = _photos(coco["images"], store, key, name)
            marks += _marks(coco, images)
            photos += images.values()
            # Some tools declare a parent class that nothing is drawn with.
            parents = {c.get("supercategory") for c in coco["categories"] if c.get("supercategory") != c["name"]}
            classes += [class_name(c["name"]) for c in coco["categories"] if c["name"] not in parents]
        except KeyError as error:
            raise BadFileError(f"{store.locate(key)} is not valid COCO: {error} is missing.") from error
        except (ValueError, TypeError, AttributeError, OverflowError, RecursionError) as error:
            raise BadFileError(f"{store.locate(key)} is not valid COCO: {error}.") from error
    dataset = Dataset(name, photos, synthetic, digest.hexdigest(), tuple(classes), store.locate(keys[0]), notes)
    return labelled(dataset, marks)


def _photos(images: list[dict[str, Any]], store: Store, file: str, source: str) -> dict[str, Photo]:
    """By image id, as text."""
    home, stem = posixpath.split(posixpath.splitext(file)[0])
    subset = stem.removeprefix("instances_")
    beside = [] if home in ("", "annotations") else [f"{home}/"]
    folders = [*beside, f"images/{subset}/", "images/", f"{subset}/"]
    listed = {entry.key for folder in {"images", subset, home} - {""} for entry in store.list(folder)}
    photos = {}
    for image in images:
        written = image["file_name"]
        key = written if written in listed else _locate(written, store, folders, listed)
        if str(image["id"]) in photos:
            raise ValueError(f"two images have the id {image['id']}")
        # Label Studio knows the size only of a picture that something was drawn on.
        known = image.get("width") and image.get("height")
        width, height = (int(image["width"]), int(image["height"])) if known else upright_size(store, key)
        group = str(image["group"]) if image.get("group") not in (None, "") else group_in(key) or key
        photos[str(image["id"])] = Photo(store, key, width, height, source, group, (), ())
    return photos


def _locate(written: str, store: Store, folders: Sequence[str], listed: set[str]) -> str:
    """Where it is nowhere, the path as written, for the message that says so."""
    path = posixpath.normpath(written.replace("\\", "/"))
    found = find_picture(path, folders, listed)
    foreign = path.startswith(("/", "..")) or ":" in path
    if found and (foreign or found.endswith(f"/{path}") or not store.stat(path)):
        return found
    return posixpath.basename(path) if foreign and store.stat(posixpath.basename(path)) else path


def _marks(coco: dict[str, Any], photos: dict[str, Photo]) -> list[list[Mark]]:
    names = {str(category["id"]): class_name(category["name"]) for category in coco["categories"]}
    if len(names) < len(coco["categories"]):
        raise ValueError("two categories have the same id")
    marks: dict[str, list[Mark]] = {image: [] for image in photos}
    for annotation in coco["annotations"]:
        image, category = str(annotation["image_id"]), str(annotation["category_id"])
        try:
            if image not in photos or category not in names:
                raise ValueError(f"there is no {f'category {category}' if image in photos else f'image {image}'}")
            marks[image].append(_mark(annotation, names[category], photos[image]))
        except (ValueError, TypeError) as error:
            raise ValueError(f"annotation {annotation.get('id')}: {error}") from error
    return list(marks.values())


def _mark(annotation: dict[str, Any], name: str, photo: Photo) -> Mark:
    attributes = annotation.get("attributes") or {}  # CVAT's
    segmentation = _segmentation(annotation.get("segmentation"), photo)
    box: FloatBox
    if annotation.get("bbox") or not segmentation:
        if len(annotation["bbox"]) != 4:
            raise ValueError("its bbox is not four numbers")
        x, y, width, height = map(float, annotation["bbox"])
        box = (x, y, x + width, y + height)
    elif isinstance(segmentation, list):
        box = bounds([value for polygon in segmentation for value in polygon])
    else:
        box = photo.outline(Label((0, 0, 0, 0), segmentation, ())).box
    if not (box[2] > box[0] and box[3] > box[1] and math.isfinite(sum(box))):
        raise ValueError(f"its box in {photo.key} is empty")
    if attributes.get("rotation") and not segmentation:
        box = _turned(box, float(attributes["rotation"]), photo)
    unreviewed = str(annotation.get("unreviewed", attributes.get("unreviewed"))).lower() in ("true", "1", "yes")
    return Mark(name, box, segmentation, unreviewed)


def _segmentation(written: Any, photo: Photo) -> Any:
    """Checked here, since pycocotools trusts what it is given."""
    if isinstance(written, dict):
        if list(written["size"]) != [photo.height, photo.width]:
            raise ValueError(f"its mask is not {photo.width}×{photo.height}, the size of {photo.key}")
        counts = written["counts"]
        if not isinstance(counts, str) and (sum(counts) != photo.width * photo.height or min(counts) < 0):
            raise ValueError(f"the runs of its mask do not add up to the size of {photo.key}")
        return written
    polygons = [written] if written and not isinstance(written[0], list) else written or []
    polygons = [[float(value) for value in polygon] for polygon in polygons if len(polygon) >= 6]
    reach = 2 * max(photo.width, photo.height)
    if any(len(polygon) % 2 or not all(abs(value) < reach for value in polygon) for polygon in polygons):
        raise ValueError(f"its polygon is not pairs of x and y in {photo.key}")
    return polygons or None


def _turned(box: FloatBox, degrees: float, photo: Photo) -> FloatBox:
    """CVAT writes a turned box as it was before turning."""
    corners = np.reshape(box, (2, 2))
    cos, sin = abs(math.cos(math.radians(degrees))), abs(math.sin(math.radians(degrees)))
    half = np.array([[cos, sin], [sin, cos]]) @ (corners[1] - corners[0]) / 2
    turned = np.clip([corners.mean(0) - half, corners.mean(0) + half], 0, (photo.width, photo.height))
    return bounds(turned.ravel().tolist())
