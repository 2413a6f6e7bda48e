"""A folder or an S3 prefix behind one interface: list, ranged read, atomic write, delete."""

import io
import os
import threading
import uuid
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import Any

from feederscan.errors import MissingError, StorageError

S3_SCHEME = "s3://"
BODY_TRIES = 3
_CLIENT_LOCK = threading.Lock()


@dataclass(frozen=True, slots=True)
class Entry:
    """One object. `version` (an ETag, or size and mtime) detects change and says nothing of the content."""

    key: str
    size: int
    version: str
    modified_s: float | None = field(default=None, compare=False, repr=False)  # since 1970


@dataclass(frozen=True)
class Store(ABC):
    """Keys are paths below `uri`, joined with `/`. A store can be pickled and sent to a worker."""

    uri: str
    guard: Callable[[], None] | None = field(default=None, compare=False, repr=False, kw_only=True)

    @abstractmethod
    def list(self, folder: str = "") -> Iterator[Entry]:
        """Every object below `folder`, at any depth and in no set order. A missing folder is empty."""

    @abstractmethod
    def stat(self, key: str) -> Entry | None:
        """The object at `key`, or None when there is none."""

    @abstractmethod
    def read(self, key: str, start: int = 0, end: int | None = None, version: str | None = None) -> bytes:
        """Bytes `start` to `end` (exclusive). Fails if `version` is given and the object has changed."""

    @abstractmethod
    def write(self, key: str, data: bytes) -> None:
        """Replace the object at once: a reader sees the old bytes or the new ones."""

    @abstractmethod
    def delete(self, key: str) -> None:
        """Remove the object if it is there."""

    @abstractmethod
    def sweep(self) -> None:
        """Remove what writers that were killed left half written."""

    def guarded(self, guard: Callable[[], None]) -> "Store":
        """The same store, which calls `guard` at the last moment before each change. It raises to prevent it."""
        return replace(self, guard=guard)

    def _check(self) -> None:
        if self.guard:
            self.guard()

    def locate(self, key: str) -> str:
        """The path or URI of `key`, as a user would type it."""
        return f"{self.uri.rstrip('/')}/{key}" if key else self.uri


def open_store(location: str | Path) -> Store:
    """The store at a local path or an `s3://` URI. Touches nothing."""
    text = str(location)
    if text.startswith(S3_SCHEME):
        return Bucket(text.rstrip("/"))
    return Folder(str(Path(text).expanduser().resolve()))


def open_file(location: str | Path) -> tuple[Store, str]:
    """The store that holds one file, and the file's key in it."""
    text = str(location)
    if text.startswith(S3_SCHEME):
        parent, _, name = text.rpartition("/")
        return (open_store(parent), name) if parent.startswith(S3_SCHEME) else (open_store(text), "")
    return open_store(Path(text).parent), Path(text).name


class Folder(Store):
    def list(self, folder: str = "") -> Iterator[Entry]:
        if Path(self.uri, folder).is_dir():
            yield from self._walk(folder, frozenset())

    def _walk(self, folder: str, above: frozenset[Path]) -> Iterator[Entry]:
        """Follows links, except one that leads back to a folder on the way here."""
        real = Path(self.uri, folder).resolve()
        if real in above:
            return
        children = []
        with suppress(MissingError), self._errors(folder):  # It was removed a moment ago.
            children = list(os.scandir(real))
        for child in children:
            key = f"{folder}/{child.name}" if folder else child.name
            if child.is_dir():
                yield from self._walk(key, above | {real})
            else:
                # A dangling link is listed too, so that reading it fails aloud.
                yield self._entry(key, child) or Entry(key, 0, "")

    def stat(self, key: str) -> Entry | None:
        return self._entry(key, Path(self.uri, key))

    def _entry(self, key: str, path: Path | os.DirEntry) -> Entry | None:
        with suppress(MissingError), self._errors(key):
            if path.is_file():
                status = path.stat()
                return Entry(key, status.st_size, _file_version(status), status.st_mtime)
        return None

    def read(self, key: str, start: int = 0, end: int | None = None, version: str | None = None) -> bytes:
        with self._errors(key), Path(self.uri, key).open("rb") as file:
            file.seek(start)
            data = file.read(-1 if end is None else end - start)
            if version is not None and _file_version(os.fstat(file.fileno())) != version:
                raise StorageError(f"{self.locate(key)} changed while it was being read.")
            return data

    def write(self, key: str, data: bytes) -> None:
        path = Path(self.uri, key)
        # Table readers ignore names that start with a dot, so they never see half a file.
        partial = path.with_name(f".{uuid.uuid4().hex}.partial")
        with self._errors(key):
            path.parent.mkdir(parents=True, exist_ok=True)
            try:
                with partial.open("wb") as file:
                    file.write(data)
                    file.flush()
                    os.fsync(file.fileno())
                self._check()
                partial.replace(path)
            finally:
                partial.unlink(missing_ok=True)

    def delete(self, key: str) -> None:
        self._check()
        with self._errors(key):
            Path(self.uri, key).unlink(missing_ok=True)

    def sweep(self) -> None:
        with self._errors(""):
            for partial in Path(self.uri).rglob(f".{'[0-9a-f]' * 32}.partial"):
                partial.unlink(missing_ok=True)

    @contextmanager
    def _errors(self, key: str) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            kind = MissingError if isinstance(error, FileNotFoundError) else StorageError
            raise kind(f"Cannot use {self.locate(key)}: {error.strerror}.") from error


def _file_version(status: os.stat_result) -> str:
    return f"{status.st_size}-{status.st_mtime_ns}"


class Bucket(Store):
    def list(self, folder: str = "") -> Iterator[Entry]:
        root = self._address("")
        prefix = root["Key"] + (f"{folder}/" if folder else "")
        with self._errors(folder):
            for page in _s3().get_paginator("list_objects_v2").paginate(Bucket=root["Bucket"], Prefix=prefix):
                for item in page.get("Contents", ()):
                    if not item["Key"].endswith("/"):
                        key = item["Key"].removeprefix(root["Key"])
                        yield Entry(key, item["Size"], item["ETag"], item["LastModified"].timestamp())

    def stat(self, key: str) -> Entry | None:
        if not key:
            return None
        try:
            with self._errors(key):
                head = _s3().head_object(**self._address(key))
        except MissingError:
            return None
        return Entry(key, head["ContentLength"], head["ETag"], head["LastModified"].timestamp())

    def read(self, key: str, start: int = 0, end: int | None = None, version: str | None = None) -> bytes:
        if end is not None and end <= start:
            return b""
        request = self._address(key)
        if start or end is not None:
            request["Range"] = f"bytes={start}-{'' if end is None else end - 1}"
        if version is not None:
            request["IfMatch"] = version
        with self._errors(key):
            return _download(request)

    def write(self, key: str, data: bytes) -> None:
        self._check()
        with self._errors(key):
            _s3().put_object(**self._address(key), Body=_Upload(data, self._check))

    def delete(self, key: str) -> None:
        self._check()
        with self._errors(key):
            _s3().delete_object(**self._address(key))

    def sweep(self) -> None:
        """S3 drops an upload that breaks off."""

    def _address(self, key: str) -> dict[str, str]:
        bucket, _, prefix = self.uri.removeprefix(S3_SCHEME).partition("/")
        return {"Bucket": bucket, "Key": f"{prefix}/{key}" if prefix else key}

    @contextmanager
    def _errors(self, key: str) -> Iterator[None]:
        from botocore.exceptions import BotoCoreError, ClientError
        from urllib3.exceptions import HTTPError

        try:
            yield
        except ClientError as error:
            code = error.response["Error"].get("Code", "")
            kind = MissingError if code in ("NoSuchKey", "404") else StorageError
            cause = _S3_CAUSES.get(code) or error.response["Error"].get("Message") or code
            raise kind(f"Cannot use {self.locate(key)}: {cause.rstrip('.')}.") from error
        except (BotoCoreError, HTTPError) as error:
            raise StorageError(f"Cannot use {self.locate(key)}: {' '.join(str(error).split()).rstrip('.')}.") from error


class _Upload(io.BytesIO):
    """Checks as it is sent. boto3's retries, or a frozen process, can put that long after the call."""

    def __init__(self, data: bytes, check: Callable[[], None]) -> None:
        super().__init__(data)
        self._check = check

    def read(self, size: int | None = -1) -> bytes:
        self._check()
        return super().read(size)


def _download(request: dict[str, str], tries: int = BODY_TRIES) -> bytes:
    """boto3 repeats a request that fails, but not one whose answer breaks off."""
    from botocore.exceptions import BotoCoreError
    from urllib3.exceptions import HTTPError

    body = _s3().get_object(**request)["Body"]
    try:
        return body.read()
    except (BotoCoreError, HTTPError):
        if tries == 1:
            raise
    return _download(request, tries - 1)


_S3_CAUSES = {
    "400": "S3 refused the request; the credentials may have expired",
    "403": "S3 denied access with these credentials",
    "AccessDenied": "S3 denied access with these credentials",
    "InvalidAccessKeyId": "S3 does not know the access key in these credentials",
    "SignatureDoesNotMatch": "the secret key in these credentials is wrong",
    "ExpiredToken": "the credentials have expired",
    "NoSuchBucket": "there is no such bucket",
    "NoSuchKey": "there is no such object",
    "PreconditionFailed": "it was deleted or changed while it was being read",
    "InvalidObjectState": "it is in an archive storage class and must be restored first",
}


def _s3() -> Any:
    """One client a process. Making one takes a third of a second, which each thread would otherwise spend."""
    with _CLIENT_LOCK:
        return _client()


@cache
def _client() -> Any:
    """boto3 itself honours AWS_ENDPOINT_URL."""
    import boto3
    from botocore.config import Config

    retries = {"mode": "standard"} | ({} if "AWS_MAX_ATTEMPTS" in os.environ else {"total_max_attempts": 5})
    # All the tries of one read must end before a worker's watchdog takes the wait for a hung decoder.
    config = Config(connect_timeout=10, read_timeout=30, retries=retries, max_pool_connections=32)
    return boto3.session.Session().client("s3", config=config)
