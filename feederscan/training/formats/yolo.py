"""YOLO boxes and polygons: a text file for each picture, in shares of its width and height."""

import hashlib
import math
import posixpath
import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from feederscan.errors import BadFileError, MissingError
from feederscan.storage import Store
from feederscan.training.formats.marks import Mark, bounds, labelled
from feederscan.training.formats.names import Split, class_name, group_in, split_in
from feederscan.training.formats.pictures import find_picture, is_picture, read_each, upright_size
from feederscan.training.photos import Dataset, Photo
from feederscan.yamlfile import read_yaml

NAME_FILES = ("data.yaml", "data.yml", "dataset.yaml", "obj.names", "classes.txt", "labels/classes.txt")
MAX_BYTES = 64 * 1024**2
_LABEL_FILE = re.compile(r"(^|/)(labels|obj_\w+_data)/.*\.txt$", re.IGNORECASE)


@dataclass(frozen=True)
class YoloExport:
    """`keys` are all the files in `store`, and `names_key` is the one that names the classes."""

    store: Store
    keys: Collection[str]
    names_key: str

    def splits(self) -> dict[Split, list[str]]:
        """The pictures of each split: by data.yaml, by lists such as train.txt, or else by their folders."""
        pictures = sorted(filter(is_picture, self.keys))
        self._require_pictures(pictures)
        stated: dict[Split, list[str]] = {}
        for split, place in self._places():
            found = self._pictures_at(place, pictures)
            if not found and split == "val" and stated.get("train"):
                raise MissingError(f"{self.store.locate(self.names_key)}: there are no pictures at {place}.")
            stated.setdefault(split, []).extend(found)
        if any(stated.values()):
            return {split: list(dict.fromkeys(keys)) for split, keys in stated.items() if keys}
        by_folder: dict[Split, list[str]] = {}
        for key in pictures:
            by_folder.setdefault(split_in(posixpath.dirname(key)) or "train", []).append(key)
        return by_folder

    def read(self, pictures: Sequence[str], name: str) -> Dataset:
        names = self._names()
        files = [self._label_file(key) for key in pictures]
        texts = read_each(lambda key: self._text(key) if key else "", files)
        sizes = read_each(lambda key: upright_size(self.store, key), pictures)
        photos = [
            Photo(self.store, key, *size, name, group_in(key) or key, (), ())
            for key, size in zip(pictures, sizes, strict=True)
        ]
        marks = [
            _marks(text, names, size, self.store.locate(file or ""))
            for text, size, file in zip(texts, sizes, files, strict=True)
        ]
        if not any(files):
            raise MissingError(f"{self.store.locate(pictures[0])} has no label file, nor has any picture beside it.")
        bare = files.count(None)
        notes = (f"{bare} of the pictures have no label file, and count as showing no insulator",) if bare else ()
        digest = hashlib.sha256(repr((names, list(pictures), texts)).encode()).hexdigest()
        return labelled(Dataset(name, photos, False, digest, tuple(names.values()), self.store.uri, notes), marks)

    @property
    def _settings(self) -> dict[str, object]:
        return read_yaml(self.store.locate(self.names_key)) if self.names_key.endswith((".yaml", ".yml")) else {}

    def _names(self) -> dict[int, str]:
        where = self.store.locate(self.names_key)
        written = self._settings.get("names")
        if not self.names_key.endswith((".yaml", ".yml")):
            written = [line for line in self._text(self.names_key).splitlines() if line.strip()]
        if not written or not isinstance(written, list | dict):
            raise BadFileError(f"{where} names no classes.")
        try:
            numbered = written.items() if isinstance(written, dict) else enumerate(written)
            return {int(number): class_name(name) for number, name in numbered}
        except (ValueError, TypeError) as error:
            raise BadFileError(f"{where}: {error}.") from error

    def _places(self) -> list[tuple[Split, str]]:
        """Each split's folders and list files. A `val` that only repeats `train` is no split."""
        settings = self._settings
        places = [
            (split, str(place))
            for key, value in settings.items()
            if value
            and str(key).isalpha()
            and (split := split_in(key))
            and (split == "train" or value != settings.get("train"))
            for place in (value if isinstance(value, list) else [value])
        ]
        lists = [key for key in sorted(self.keys) if "/" not in key and key.lower().endswith(".txt")]
        return places or [
            (split, key) for key in lists if (split := split_in(key)) and is_picture(self._text(key).rstrip())
        ]

    def _pictures_at(self, place: str, pictures: Sequence[str]) -> list[str]:
        if file := find_picture(place, [""], self.keys):
            lines = [line.strip() for line in self._text(file).splitlines() if line.strip()]
            found = [find_picture(line, ["", "images/"], self.keys) for line in lines]
            if None in found:
                raise MissingError(f"{lines[found.index(None)]} is listed in {self.store.locate(file)} but missing.")
            return [key for key in found if key]
        parts = place.replace("\\", "/").strip("/").split("/")
        for start in range(len(parts)):
            folder = "/".join(parts[start:]) + "/"
            if inside := [key for key in pictures if key.startswith(folder)]:
                return inside
        return []

    def _label_file(self, picture: str) -> str | None:
        stem = posixpath.splitext(picture)[0]
        before, images, after = f"/{stem}".rpartition("/images/")
        stems = (f"{before}/labels/{after}"[1:], stem) if images else (stem,)
        return next((key for s in stems for key in (f"{s}.txt", f"{s}.TXT") if key in self.keys), None)

    def _require_pictures(self, pictures: Sequence[str]) -> None:
        used = {self._label_file(key) for key in pictures}
        files = [key for key in self.keys if _LABEL_FILE.search(key)]
        if lone := sorted(key for key in files if key not in used and posixpath.basename(key) != "classes.txt"):
            raise MissingError(
                f"The picture of {self.store.locate(lone[0])} is missing ({len(lone)} in all); export with the images."
            )

    def _text(self, key: str) -> str:
        data = self.store.read(key)
        if len(data) > MAX_BYTES:
            raise BadFileError(f"{self.store.locate(key)} is over the limit of {MAX_BYTES // 1024**2} MiB.")
        try:
            return data.decode("utf-8-sig")
        except UnicodeDecodeError as error:
            raise BadFileError(f"{self.store.locate(key)} is not UTF-8 text; save it as UTF-8.") from error


def _marks(text: str, names: dict[int, str], size: tuple[int, int], where: str) -> list[Mark]:
    marks = []
    for number, line in enumerate(text.splitlines(), 1):
        try:
            if fields := line.split():
                marks.append(_mark([float(field) for field in fields], names, size))
        except ValueError as error:
            raise BadFileError(f"{where}, line {number}: {error}.") from error
    return marks


def _mark(numbers: list[float], names: dict[int, str], size: tuple[int, int]) -> Mark:
    """A class, then a centre, width and height, or a polygon's points. An odd one out is a score or a track id."""
    if len(numbers) < 5 or not math.isfinite(sum(numbers)):
        raise ValueError("expected a class number, then a box (x y width height) or a polygon (x y x y …)")
    if numbers[0] not in names:
        raise ValueError(f"class {numbers[0]:g} has no name; the names are numbered {min(names)} to {max(names)}")
    shares = numbers[1 : len(numbers) - (len(numbers) - 1) % 2]
    if max(map(abs, shares)) > 2:
        raise ValueError("positions must be shares of the picture's size, from 0 to 1, and these lie outside it")
    points = [share * size[index % 2] for index, share in enumerate(shares)]
    if len(points) == 4:
        x, y, width, height = points
        mark = Mark(names[int(numbers[0])], (x - width / 2, y - height / 2, x + width / 2, y + height / 2))
    else:
        mark = Mark(names[int(numbers[0])], bounds(points), [points])
    if mark.box[2] <= mark.box[0] or mark.box[3] <= mark.box[1]:
        raise ValueError("the box is empty")
    return mark
