"""What each object in an archive is, told from names alone, and the keys that identify content."""

import hashlib
import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from feederscan.storage import Entry, Store

Kind = Literal["video", "photo", "telemetry", "other"]

THERMAL = "thermal footage, to which the models do not apply"

_VIDEO = ("mp4", "mov", "m4v")
_PHOTO = ("jpg", "jpeg", "jpe", "mpo", "png", "tif", "tiff")
_PROXY = ("lrf", "lrv")
_UNREAD_VIDEO = ("avi", "mkv", "mts", "m2ts", "ts", "mpg", "mpeg", "wmv", "webm", "flv", "mxf", "3gp", "h264", "h265")
_UNREAD_PANORAMA = ("osv", "insv", "360")
_UNREAD_PHOTO = ("dng", "arw", "cr2", "cr3", "nef", "raf", "rw2", "orf", "iiq", "heic", "heif", "avif", "webp", "bmp")
_SIDECAR = ("dbf", "shx", "prj", "cpg", "sbn", "sbx", "qix")
_BUNDLE = ("zip", "7z", "rar", "tar", "tgz")
_THUMBNAIL_FOLDER = re.compile(r"(^|/)(misc/thm|\.?thumbnails?|\.thumbs?|thmbnl|@eadir)/")
_SYSTEM_FOLDER = re.compile(r"(^|/)(__macosx|\.trash(es|-\d+)?|\$recycle\.bin|\.spotlight-v100|\.fseventsd)/")
_THERMAL_VIDEO = re.compile(r"(^|/)dji_(\d{14}_)?\d{4}_t(_[^/]*| ?\(\d+\))?$")
END_BYTES = 64 * 1024


@dataclass(frozen=True, slots=True)
class Source:
    """A video or photo with no `skip_reason` is to be scanned.

    `unread` marks footage in a format that cannot be read. It is to be reported as failed, with
    `skip_reason` as the cause, since poles in it go unexamined.
    """

    entry: Entry
    kind: Kind
    skip_reason: str | None = None
    subtitles: Entry | None = None
    unread: bool = False


def sort_archive(entries: Iterable[Entry]) -> list[Source]:
    """A Source for every entry, in order of key."""
    ordered = sorted(entries, key=lambda entry: entry.key)
    namesakes: dict[tuple[str, str], dict[str, Entry]] = {}
    for entry in ordered:
        stem, extension = _split(entry.key)
        namesakes.setdefault((stem.lower(), extension), {})[stem] = entry

    def beside(stem: str, extensions: tuple[str, ...]) -> Entry | None:
        """The same stem in any letter case, and in the same case if there is a choice."""
        groups = [group for extension in extensions if (group := namesakes.get((stem.lower(), extension)))]
        return next((group.get(stem) or next(iter(group.values())) for group in groups), None)

    def source(entry: Entry) -> Source:
        stem, extension = _split(entry.key)
        if reason := _clutter(entry.key.lower(), extension):
            return Source(entry, "other", reason)
        if extension in _VIDEO + _PROXY and _THERMAL_VIDEO.search(stem.lower()):
            return Source(entry, "video", THERMAL)
        if extension in _VIDEO:
            return Source(entry, "video", subtitles=beside(stem, ("srt",)))
        if extension in _PROXY:
            return _proxy(entry, beside(stem, _VIDEO))
        if extension in _PHOTO:
            return Source(entry, "photo")
        if extension == "srt":
            return Source(entry, "telemetry", None if beside(stem, _VIDEO) else "subtitles with no video beside them")
        return _other(entry, extension, beside(stem, _PHOTO if extension in _UNREAD_PHOTO else _VIDEO))

    return [source(entry) for entry in ordered]


def sort_file(store: Store, entry: Entry) -> Source:
    """One file, sorted among its namesakes. Its folder is not listed, since that may be a whole disk."""
    stem, extension = _split(entry.key)
    others = ("srt",) if extension in _VIDEO else _PHOTO if extension in _UNREAD_PHOTO else _VIDEO
    keys = {f"{stem}.{spell(other)}" for other in others for spell in (str.lower, str.upper, str.title)}
    entries = [entry, *filter(None, map(store.stat, keys - {entry.key}))]
    return next(source for source in sort_archive(entries) if source.entry == entry)


def content_key(store: Store, entry: Entry, kind: Kind) -> str:
    """The same for a copy under any name. Of a video, only the size and both ends are read."""
    if kind != "video":
        return photo_key(store.read(entry.key, version=entry.version))
    head_end = min(END_BYTES, entry.size)
    head = store.read(entry.key, 0, head_end, entry.version)
    tail = store.read(entry.key, max(head_end, entry.size - END_BYTES), entry.size, entry.version)
    return photo_key(entry.size.to_bytes(8) + head + tail)


def photo_key(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:24]


def _split(key: str) -> tuple[str, str]:
    """The key without its extension, and the extension in lower case."""
    stem, dot, extension = key.rpartition(".")
    return (stem, extension.lower()) if dot and "/" not in extension else (key, "")


def _clutter(key: str, extension: str) -> str | None:
    name = key.rpartition("/")[2]
    if name.startswith("._"):
        return "macOS metadata about another file"
    if extension in ("thm", "scr") or name in ("thumbs.db", "ehthumbs.db") or _THUMBNAIL_FOLDER.search(key):
        return "a thumbnail"
    if name in (".ds_store", "desktop.ini") or _SYSTEM_FOLDER.search(key):
        return "a system file, or one in the wastebasket"
    return None


def _proxy(entry: Entry, original: Entry | None) -> Source:
    if original:
        return Source(entry, "video", f"a small copy of {original.key.rpartition('/')[2]}")
    # Scanning it would pass off a 720p preview as an inspection, and count the flight twice once the video arrives.
    return Source(entry, "video", "a small copy whose full-size video is missing; copy that from the card", unread=True)


def _other(entry: Entry, extension: str, readable: Entry | None) -> Source:
    name = extension.upper()
    if extension in _SIDECAR:
        return Source(entry, "other", "part of a Shapefile")
    if extension in _BUNDLE:
        return Source(entry, "other", f"a {name} file; any footage in it must be unpacked first")
    if extension not in _UNREAD_PHOTO + _UNREAD_VIDEO + _UNREAD_PANORAMA:
        return Source(entry, "other", "not a video, a photo or subtitles")
    kind: Kind = "photo" if extension in _UNREAD_PHOTO else "video"
    if readable:
        return Source(entry, kind, f"the same {kind} as {readable.key.rpartition('/')[2]}, which is scanned instead")
    wanted = "JPEG, PNG or TIFF" if kind == "photo" else "MP4 or MOV"
    return Source(entry, kind, f"{name} {kind}s are not read; convert it to {wanted}", unread=True)
