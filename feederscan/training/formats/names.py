"""What the names of classes, folders and files mean."""

import posixpath
import re
import unicodedata
from typing import Literal

from feederscan.models.description import DEFECTS, HEALTHY, INSULATOR

Split = Literal["train", "val", "test"]

SOUND = frozenset((HEALTHY, "normal", "good", "ok", "intact", "undamaged", "no_defect", "no_issues"))
SCENERY = frozenset(
    ("background", "pole", "tower", "pylon", "crossarm", "wire", "conductor", "cable", "power_line", "transformer")
)
_KNOWN = (INSULATOR, *DEFECTS, *SOUND, *SCENERY)
_SPELLINGS = {name.replace("_", "") + end: name for name in _KNOWN for end in ("", "s")} | {"burnt": "burned"}
_SPLIT = re.compile(
    r"(?<![a-z])(?:(?P<train>train(?:ing)?)|(?P<val>val(?:id|idation)?)|(?P<test>test(?:ing)?))(?![a-z])"
)
_GROUP_IN_NAME = re.compile(r"(?<![a-z])((?:pole|place)-.+?)--")


def class_name(written: object) -> str:
    """`Missing cap`, `missing-caps` and `MissingCap` are all `missing_cap`."""
    text = unicodedata.normalize("NFC", "" if written is None else str(written)).lower()
    words = "".join(letter if unicodedata.category(letter)[0] in "LMN" else " " for letter in text).split()
    if not words:
        raise ValueError(f"the class name {written!r} has no letter or digit")
    return _SPELLINGS.get("".join(words), "_".join(words))


def condition_in(name: str) -> str | None:
    """The condition of a class that stands for a whole insulator (`healthy`, `broken_insulator`), or else None."""
    words = name.split("_")
    rest = [word for word in words if word not in (INSULATOR, "insulators")]
    if name in SOUND:
        return HEALTHY
    if not rest or rest == words:
        return None
    condition = class_name(" ".join(rest))
    kinds = {"glass", "porcelain", "ceramic", "polymer", "composite", "pin", "post", "disc", "string", "suspension"}
    return HEALTHY if condition in SOUND or kinds.issuperset(rest) else condition


def split_in(path: str) -> Split | None:
    """The split that a path names, as `images/val`, `obj_Validation_data` and `instances_val2017.json` do."""
    found = _SPLIT.search(path.lower())
    return next(split for split in ("train", "val", "test") if found[split]) if found else None


def group_in(key: str) -> str | None:
    """The group of a file named `pole-ID--…` or `place-ID--…`: a name survives every annotation tool."""
    found = _GROUP_IN_NAME.search(posixpath.basename(key))
    return found[1] if found else None
