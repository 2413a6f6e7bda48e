"""The files that make up a network: one file, a Shapefile and its sidecars, a folder, or a ZIP archive."""

import io
import zipfile
import zlib
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import PurePosixPath

from feederscan.errors import BadFileError, MissingError
from feederscan.storage import Store, open_file, open_store

MAX_BYTES = 4 * 2**30
MAX_MEMBERS = 20_000
MAX_PACKING = 500
"""Tables padded with blanks pack about 100 to 1; a ZIP bomb packs 1,000 to 1."""
SIDECARS = (".shx", ".dbf", ".prj", ".cpg")

Bundle = Mapping[str, Callable[[], bytes]]
"""Each file's path in the bundle, and a way to fetch its bytes."""


def suffix(name: str) -> str:
    return PurePosixPath(name).suffix.lower()


def open_bundle(location: str) -> Bundle:
    store, key = open_file(location)
    if entry := store.stat(key):
        bundle = {key: partial(_fetch, store, key, entry.size)}
        if suffix(key) == ".shp":
            for name in (key[:-4] + spelling for end in SIDECARS for spelling in (end.upper(), end)):
                if sidecar := store.stat(name):
                    bundle[name] = partial(_fetch, store, name, sidecar.size)
        return bundle
    folder = open_store(location)
    bundle = {f"{key}/{e.key}": partial(_fetch, folder, e.key, e.size) for e in folder.list() if _visible(e.key)}
    if not bundle:
        raise MissingError(f"There is no network file at {location}.")
    return bundle


def open_zip(data: bytes, source: str) -> Bundle:
    """Members are only ever read into memory, so their paths cannot lead anywhere."""
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
    except (zipfile.BadZipFile, NotImplementedError, ValueError):
        raise BadFileError(f"{source} is not a whole ZIP archive.") from None
    members = [
        member for member in archive.infolist() if member.filename[-1:] not in ("", "/") and _visible(member.filename)
    ]
    size = sum(member.file_size for member in members)
    if len(members) > MAX_MEMBERS or size > min(MAX_BYTES, MAX_PACKING * len(data) + 2**24):
        raise BadFileError(
            f"{source} unpacks to {size / 2**20:,.0f} MiB in {len(members):,} files, past the limit of "
            f"{MAX_BYTES // 2**30} GiB, {MAX_PACKING} times its own size or {MAX_MEMBERS:,} files."
        )
    return {member.filename.replace("\\", "/"): partial(_unpack, archive, member, source) for member in members}


def _visible(path: str) -> bool:
    """False for the shadow files that macOS and Office leave beside the real ones."""
    return "__MACOSX" not in path and not PurePosixPath(path).name.startswith((".", "~$"))


def _fetch(store: Store, key: str, size: int) -> bytes:
    if size > MAX_BYTES:
        raise BadFileError(f"{store.locate(key)} is past the limit of {MAX_BYTES // 2**30} GiB for a network file.")
    return store.read(key)


def _unpack(archive: zipfile.ZipFile, member: zipfile.ZipInfo, source: str) -> bytes:
    try:
        with archive.open(member) as file:
            return file.read(member.file_size)
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, OSError, ValueError):
        raise BadFileError(f"{source} is damaged or needs a password: {member.filename} cannot be unpacked.") from None
