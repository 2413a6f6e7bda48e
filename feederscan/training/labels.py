"""Labelled photos, from COCO, YOLO or class folders: which format a location holds, and its splits."""

import hashlib
import posixpath
from collections.abc import Callable
from functools import partial

from feederscan.errors import BadFileError, MissingError
from feederscan.storage import Store, open_file, open_store
from feederscan.training.formats.coco import read_coco
from feederscan.training.formats.folders import ClassFolders
from feederscan.training.formats.names import Split, split_in
from feederscan.training.formats.pictures import is_clutter, is_picture
from feederscan.training.formats.yolo import NAME_FILES, YoloExport
from feederscan.training.label_checks import check_labels
from feederscan.training.photos import Dataset, Defect, Label, Photo

__all__ = ["Dataset", "Defect", "Label", "Photo", "check_labels", "hold_out", "read_held_out", "read_split"]

Splits = dict[Split | None, Callable[[], Dataset]]
"""How to read each split. Data that is not split stands under None."""


def read_split(location: str, split: str) -> Dataset | None:
    """`train` or `val` of a folder. Data that is not split is all `train`, and `test` stands in for a missing `val`.

    A COCO file that is named outright is taken whole, as the split asked for.
    """
    splits = _splits(location)
    if split == "train" or location.lower().endswith(".json"):
        read = splits.get("train") or splits.get(None)
    else:
        read = splits.get("val") or splits.get("test")
    return read() if read else None


def read_held_out(location: str) -> Dataset:
    """What to evaluate on: `val`, or else `test`, or all of data that is not split."""
    splits = _splits(location)
    if read := splits.get("val") or splits.get("test") or splits.get(None):
        return read()
    raise MissingError(f"{location} has no val.json or val folder; name the COCO file or the folder to evaluate on.")


def _splits(location: str) -> Splits:
    store, key = open_file(location)
    if key.lower().endswith(".json"):
        return {None: _named_coco(store, key)}
    if key.lower().endswith((".yaml", ".yml", ".names")) or key == "classes.txt":
        return _yolo(store, set(_files(store)), key)
    if store.stat(key):
        cause = "unpack it" if key.lower().endswith(".zip") else "name a COCO file, a data.yaml or the export's folder"
        raise BadFileError(f"{location} cannot be read as labels; {cause}.")
    return _folder(open_store(location), location)


def _named_coco(store: Store, key: str) -> Callable[[], Dataset]:
    stem = posixpath.splitext(key)[0]
    if _name(store) == "annotations":  # the pictures lie beside this folder
        store, key = open_store(posixpath.dirname(store.uri)), f"annotations/{key}"
    name = _name(store) if stem in ("train", "val") else f"{_name(store)}/{stem}"
    return partial(read_coco, store, [key], name)


def _folder(store: Store, location: str) -> Splits:
    # Asked for by name first, which spares the listing.
    coco = [key for key in ("train.json", "val.json") if store.stat(key)]
    files = {} if coco else _files(store)
    coco = coco or sorted(filter(_is_coco, files))
    if not coco and (names_key := next((key for key in NAME_FILES if key in files), None)):
        return _yolo(store, set(files), names_key)
    if coco := coco or sorted(key for key in files if "/" not in key and _may_be_coco(store, key)):
        by_split: dict[Split | None, list[str]] = {}
        for key in coco:
            by_split.setdefault(split_in(key) or ("train" if any(map(split_in, coco)) else None), []).append(key)
        return {split: partial(read_coco, store, keys, _name(store)) for split, keys in by_split.items()}
    if any(key.endswith(".txt") and "labels" in key.split("/") for key in files):
        raise MissingError(
            f"{location} has YOLO labels, but no data.yaml, obj.names or classes.txt to name the classes."
        )
    if inner := sorted(key for key in files if key.endswith(("/train.json", "/val.json", "/data.yaml"))):
        raise MissingError(
            f"{location} holds whole datasets, such as {posixpath.dirname(inner[0])}; name each of them."
        )
    folders = ClassFolders(store, {key: size for key, size in files.items() if is_picture(key)})
    if not (splits := folders.splits()) or all(key.startswith("images/") for key in folders.sizes):
        raise MissingError(f"{location} holds no COCO file, no YOLO export and no class folders of pictures.")
    return {split: partial(folders.read, keys, _name(store)) for split, keys in splits.items()}


def _is_coco(key: str) -> bool:
    """By the names that CVAT, Label Studio and Roboflow give."""
    folder, name = posixpath.split(key)
    in_cvat = folder == "annotations" and name.startswith("instances") and name.endswith(".json")
    return in_cvat or key == "result.json" or (name == "_annotations.coco.json" and "/" not in folder)


def _may_be_coco(store: Store, key: str) -> bool:
    return key.lower().endswith(".json") and b'"annotations"' in store.read(key)


def _yolo(store: Store, keys: set[str], names_key: str) -> Splits:
    export = YoloExport(store, keys, names_key)
    splits = export.splits()
    if not splits:
        raise MissingError(f"{store.uri} has no pictures; export with the images.")
    # CVAT calls the whole of a task `train`.
    whole = list(splits) == ["train"]
    return {None if whole else split: partial(export.read, keys, _name(store)) for split, keys in splits.items()}


def _files(store: Store) -> dict[str, int]:
    return {entry.key: entry.size for entry in store.list() if not is_clutter(entry.key)}


def _name(store: Store) -> str:
    """A folder that is named after a split takes its parent's name too."""
    parent, name = posixpath.split(store.uri)
    return f"{posixpath.basename(parent)}/{name}" if name in ("train", "val", "valid", "test") else name


def hold_out(photos: list[Photo], share: float) -> tuple[list[Photo], list[Photo]]:
    """Split one source by group into photos to fit and photos to choose checkpoints and thresholds on."""
    groups = sorted({photo.group for photo in photos}, key=lambda group: hashlib.sha256(group.encode()).digest())
    held = set(groups[: min(round(share * len(groups)), len(groups) - 1)])
    return [p for p in photos if p.group not in held], [p for p in photos if p.group in held]
