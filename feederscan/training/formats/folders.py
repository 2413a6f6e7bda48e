"""A folder of pictures for each class, with or without train/ and val/ above them."""

import hashlib
import posixpath
from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace

from feederscan.errors import BadFileError
from feederscan.models.description import DEFECTS, HEALTHY
from feederscan.storage import Store
from feederscan.training.formats.names import SOUND, Split, class_name, condition_in, group_in, split_in
from feederscan.training.formats.pictures import read_each, upright_size
from feederscan.training.photos import Dataset, Defect, Label, Photo

_CAMERA_PREFIXES = ("", "dji", "img", "dsc", "dscn", "pxl", "max", "irx", "image", "frame", "photo", "screenshot")


@dataclass(frozen=True)
class ClassFolders:
    """`sizes` has the bytes of every picture in `store`, by key."""

    store: Store
    sizes: Mapping[str, int]

    def splits(self) -> dict[Split | None, list[str]]:
        """The pictures of each split; under None where there are no split folders."""
        splits: dict[Split | None, list[str]] = {}
        for key in sorted(self.sizes):
            if "/" in key:
                splits.setdefault(self._place(key)[0], []).append(key)
        if None in splits and len(splits) > 1:
            raise BadFileError(f"{self.store.locate(splits[None][0])} lies outside the train and val folders.")
        return splits

    def read(self, keys: list[str], name: str) -> Dataset:
        verdicts = {key: self._place(key)[1] for key in self.sizes if "/" in key}
        groups = _groups(verdicts)
        photos = [
            Photo(self.store, key, *size, name, groups[key], (), (), verdict=verdicts[key])
            for key, size in zip(keys, read_each(lambda key: upright_size(self.store, key), keys), strict=True)
        ]
        loose = len(self.sizes) - len(verdicts)
        notes = (f"{loose} of the pictures lie in no class folder, and are left out",) if loose else ()
        digest = hashlib.sha256(repr([(key, self.sizes[key]) for key in keys]).encode()).hexdigest()
        classes = tuple(sorted(set(verdicts.values())))
        return as_cutouts(Dataset(name, photos, False, digest, classes, self.store.uri, notes), DEFECTS)

    def _place(self, key: str) -> tuple[Split | None, str]:
        folders = key.split("/")[:-1]
        split = split_in(folders[0]) if folders[0].isalnum() else None
        if split and not folders[1:]:
            raise BadFileError(f"{self.store.locate(key)} lies in no class folder, and there are no labels for it.")
        try:
            return split, class_name(folders[1 if split else 0])
        except ValueError as error:
            raise BadFileError(f"{self.store.locate(key)}: {error}.") from error


def _groups(verdicts: Mapping[str, str]) -> dict[str, str]:
    """A name up to its first `_`, unless that is a camera's prefix, or a word that a whole class starts with."""
    prefixes = {key: posixpath.basename(key).partition("_")[0] for key in verdicts if "_" in posixpath.basename(key)}
    by_class = defaultdict(set)
    for key, prefix in prefixes.items():
        by_class[verdicts[key]].add(prefix)
    words = {prefix.lower() for some in by_class.values() if len(some) == 1 for prefix in some if prefix.isalpha()}
    meaningless = {*_CAMERA_PREFIXES, *words}
    return {
        key: group_in(key) or (key if prefixes.get(key, "").lower() in meaningless else prefixes[key])
        for key in verdicts
    }


def as_cutouts(dataset: Dataset, defects: Collection[str]) -> Dataset:
    """Where class folders are named after an insulator's conditions, each picture is one insulator."""
    conditions = {name: condition_in(name) or name for name in dataset.classes}
    named = any(condition in defects for condition in conditions.values()) or dataset.classes == (HEALTHY,)
    if not named or any(photo.verdict is None or photo.labels for photo in dataset.photos):
        return dataset
    photos = []
    for photo in dataset.photos:
        box, condition = (0, 0, photo.width, photo.height), conditions[str(photo.verdict)]
        names = () if condition == HEALTHY else (condition,)
        photos.append(replace(photo, labels=(Label(box, None, names),), defects=tuple(Defect(n, box) for n in names)))
    return replace(dataset, photos=photos, classes=tuple(name for name in conditions.values() if name not in SOUND))
