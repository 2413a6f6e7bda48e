"""Finds the pictures that labels speak of, and their sizes."""

import unicodedata
from collections.abc import Callable, Container, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar
from urllib.parse import unquote

from feederscan.errors import BadFileError
from feederscan.footage.photo import open_header, photo_turn
from feederscan.storage import Store

HEAD_BYTES = 128 * 1024
READERS = 16  # the time goes in waiting for S3

# The last few cannot be read. They count as pictures so that they are refused, and not dropped in silence.
_EXTENSIONS = (".jpg", ".jpeg", ".jpe", ".png", ".tif", ".tiff", ".bmp", ".webp", ".heic", ".avif", ".gif")

Item = TypeVar("Item")
Result = TypeVar("Result")


def is_picture(key: str) -> bool:
    return key.lower().endswith(_EXTENSIONS)


def is_clutter(key: str) -> bool:
    return any(part.startswith(".") or part in ("__MACOSX", "@eaDir") for part in key.split("/"))


def find_picture(written: str, folders: Sequence[str], listed: Container[str]) -> str | None:
    """The key of a path that was written on another machine: its longest ending that lies in one of `folders`."""
    # macOS spells an accent as two characters.
    for path in (written, *(unicodedata.normalize(form, unquote(written)) for form in ("NFC", "NFD"))):
        parts = path.replace("\\", "/").replace("?d=", "").split("/")
        # `images/a/1.jpg` is ours already. If it is gone, `images/1.jpg` is another photo.
        for start in range(min(2, len(parts)) if parts[0] == "images" else len(parts)):
            for folder in folders:
                if (key := folder + "/".join(parts[start:])) in listed:
                    return key
    return None


def upright_size(store: Store, key: str, head: bytes | None = None) -> tuple[int, int]:
    """Width and height, from the start of the file where that is enough."""
    try:
        try:
            header = open_header(store.read(key, 0, HEAD_BYTES) if head is None else head)
        except BadFileError:
            header = open_header(store.read(key))
    except BadFileError as error:
        raise BadFileError(f"{store.locate(key)}: {error}.") from error
    return photo_turn(header).size(*header.size)


def read_each(read: Callable[[Item], Result], items: Iterable[Item]) -> list[Result]:
    pool = ThreadPoolExecutor(READERS)
    try:
        return list(pool.map(read, items))
    finally:
        pool.shutdown(cancel_futures=True)
