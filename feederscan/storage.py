"""A folder or an S3 prefix behind one interface: list, ranged read, atomic write, delete."""

import os
import uuid
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from feederscan.errors import MissingError, StorageError

S3_SCHEME = "s3://"


@dataclass(frozen=True, slots=True)
class Entry:
    """One object. `version` (an ETag, or size and mtime) detects change and says nothing of the content."""

    key: str
    size: int
    version: str


@dataclass(frozen=True)
class Store(ABC):
    """Keys are paths below `uri`, joined with `/`. A store can be pickled and sent to a worker."""

    uri: str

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
        with self._errors(folder):
            children = list(os.scandir(real))
        for child in children:
            key = f"{folder}/{child.name}" if folder else child.name
            if child.is_dir():
                yield from self._walk(key, above | {real})
            else:
                # A dangling link is listed too, so that reading it fails aloud.
                yield self.stat(key) or Entry(key, 0, "")

    def stat(self, key: str) -> Entry | None:
        path = Path(self.uri, key)
        with self._errors(key):
            if not path.is_file():
                return None
            status = path.stat()
        return Entry(key, status.st_size, _file_version(status))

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
                partial.replace(path)
            finally:
                partial.unlink(missing_ok=True)

    def delete(self, key: str) -> None:
        with self._errors(key):
            Path(self.uri, key).unlink(missing_ok=True)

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
                        yield Entry(item["Key"].removeprefix(root["Key"]), item["Size"], item["ETag"])

    def stat(self, key: str) -> Entry | None:
        if not key:
            return None
        try:
            with self._errors(key):
                head = _s3().head_object(**self._address(key))
        except MissingError:
            return None
        return Entry(key, head["ContentLength"], head["ETag"])

    def read(self, key: str, start: int = 0, end: int | None = None, version: str | None = None) -> bytes:
        if end is not None and end <= start:
            return b""
        request = self._address(key)
        if start or end is not None:
            request["Range"] = f"bytes={start}-{'' if end is None else end - 1}"
        if version is not None:
            request["IfMatch"] = version
        with self._errors(key):
            return _s3().get_object(**request)["Body"].read()

    def write(self, key: str, data: bytes) -> None:
        with self._errors(key):
            _s3().put_object(**self._address(key), Body=data)

    def delete(self, key: str) -> None:
        with self._errors(key):
            _s3().delete_object(**self._address(key))

    def _address(self, key: str) -> dict[str, str]:
        bucket, _, prefix = self.uri.removeprefix(S3_SCHEME).partition("/")
        return {"Bucket": bucket, "Key": f"{prefix}/{key}" if prefix else key}

    @contextmanager
    def _errors(self, key: str) -> Iterator[None]:
        from botocore.exceptions import BotoCoreError, ClientError

        try:
            yield
        except ClientError as error:
            code = error.response["Error"].get("Code", "")
            kind = MissingError if code in ("NoSuchKey", "404") else StorageError
            cause = _S3_CAUSES.get(code) or error.response["Error"].get("Message") or code
            raise kind(f"Cannot use {self.locate(key)}: {cause.rstrip('.')}.") from error
        except BotoCoreError as error:
            raise StorageError(f"Cannot use {self.locate(key)}: {' '.join(str(error).split()).rstrip('.')}.") from error


_S3_CAUSES = {
    "403": "S3 denied access with these credentials",
    "AccessDenied": "S3 denied access with these credentials",
    "InvalidAccessKeyId": "S3 does not know the access key in these credentials",
    "SignatureDoesNotMatch": "the secret key in these credentials is wrong",
    "ExpiredToken": "the credentials have expired",
    "NoSuchBucket": "there is no such bucket",
    "NoSuchKey": "there is no such object",
    "PreconditionFailed": "it changed while it was being read",
    "InvalidObjectState": "it is in an archive storage class and must be restored first",
}


@cache
def _s3() -> Any:
    """One client a process. boto3 itself honours AWS_ENDPOINT_URL."""
    import boto3
    from botocore.config import Config

    config = Config(connect_timeout=10, retries={"mode": "standard", "max_attempts": 4}, max_pool_connections=32)
    return boto3.session.Session().client("s3", config=config)
