"""Lists the part of an archive that a scan was pointed at."""

from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from feederscan.errors import FeederscanError, MissingError
from feederscan.footage.archive import Source, sort_archive, sort_file
from feederscan.storage import Folder, Store, open_file, open_store


@dataclass(frozen=True)
class Listing:
    archive: Store  # the root, which every source is named from
    scope: str  # the folder or file below it that was listed; empty for all of it
    sources: list[Source]

    @cached_property
    def _keys(self) -> set[str]:
        return {source.entry.key for source in self.sources}

    def lacks(self, key: str) -> bool:
        """Whether the file is known to be gone. Nothing is known of files outside the scope."""
        return key not in self._keys and self.covers(key)

    def covers(self, key: str) -> bool:
        return not self.scope or _below(self.scope, key) is not None


def list_archive(location: str, root: str | None, out: Store, force: bool) -> Listing:
    """`root` is the archive that OUT remembers, if any."""
    folder, name = open_file(location)
    is_file = folder.stat(name) is not None
    asked = folder.locate(name) if is_file else open_store(location).uri
    if not is_file and isinstance(folder, Folder) and not Path(asked).is_dir():
        raise MissingError(f"There is no archive at {asked}.")
    if _below(out.uri, asked) is not None:
        raise FeederscanError(f"The archive {asked} is OUT, or lies inside it; give --out a folder of its own.")
    if root and _below(root, asked) is None:
        if not force:
            raise FeederscanError(
                f"{out.uri} holds the reports of {root}, not of {asked}; use another --out, or --force if it has moved."
            )
        root = None
    archive = open_store(root or (folder.uri if is_file else asked))
    scope = _below(archive.uri, asked) or ""

    if is_file and (entry := archive.stat(scope)):
        source = sort_file(archive, entry)
        return Listing(archive, scope, [source, *([Source(source.subtitles, "telemetry")] if source.subtitles else [])])
    own = _below(archive.uri, out.uri)
    entries = [entry for entry in archive.list(scope) if own is None or _below(own, entry.key) is None]
    # An archive that OUT knows may have expired to nothing. Any other empty prefix is more likely a slip.
    if not entries and (scope or not root):
        raise MissingError(f"There are no files at {asked}.")
    return Listing(archive, scope, [_nameable(source) for source in sort_archive(entries)])


def _nameable(source: Source) -> Source:
    """A disk can hold a name in an older encoding, and Parquet cannot."""
    key = source.entry.key
    spelt = key.encode(errors="surrogateescape").decode(errors="backslashreplace")
    if spelt == key:
        return source
    reason = source.skip_reason or "its path is not in UTF-8; rename it"
    return Source(replace(source.entry, key=spelt), "other", reason, unread=source.unread or not source.skip_reason)


def _below(parent: str, path: str) -> str | None:
    """`path` from `parent`: empty if they are the same, None if it lies elsewhere."""
    if path == parent:
        return ""
    prefix = parent.rstrip("/") + "/"
    return path.removeprefix(prefix) if path.startswith(prefix) else None
