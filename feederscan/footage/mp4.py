"""An MP4 or MOV's index, opened without reading any of its pictures.

FFmpeg is shown the real index and zeros in place of the media. So it tells us the time and place of every
packet at no cost in requests, it can never fail on storage, and we fetch exactly the packets that we want.
"""

import bisect
import io
import re
import struct
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import islice
from typing import Any, NamedTuple

import av
from av.container import InputContainer
from av.stream import Disposition
from av.video.stream import VideoStream

from feederscan.errors import BadFileError
from feederscan.footage.upright import Turn
from feederscan.storage import Entry, Store

MAX_INDEX_BYTES = 256 * 2**20
"""An hour at 60 frames a second takes about 5 MB."""
MAX_DURATION_S = 24 * 3600
MAX_BOXES = 100_000
"""A fragmented file has two boxes a fragment, and others have a handful."""

_NO_FRAMES = "the file holds no video frames"
_PEEK_BYTES = 4096
_INDEX_BOXES = (b"ftyp", b"moov", b"moof")
_FIRST_BOXES = (*_INDEX_BOXES, b"mdat", b"free", b"skip", b"wide", b"uuid", b"pnot")
_OPTIONS = {"probesize": "32", "analyzeduration": "1", "fflags": "noparse+nofillin"}
_DJMD = rb"stsd.{12}djmd"
_BEFORE_ALL = -(2**60)
_ZEROS = bytes(2**16)


class Packet(NamedTuple):
    """One compressed frame, and where it lies in the file."""

    time_s: float
    start: int
    end: int
    key: bool
    hidden: bool  # cut away by an edit list, though later frames may be built on it
    setup: bytes | None  # the decoder's parameters, which change where two recordings were joined


@dataclass(frozen=True)
class Mp4:
    container: InputContainer
    video: VideoStream
    turn: Turn
    cut_short: bool
    has_djmd: bool  # the telemetry track of DJI's newer aircraft

    @cached_property
    def origin_s(self) -> float:
        """The container's time at the first frame that is shown."""
        self.container.seek(_BEFORE_ALL, stream=self.video)
        first = next(self.container.demux(self.video))
        return (self.video.start_time or 0 if first.is_discard else first.pts or 0) * self._tick_s

    @property
    def duration_s(self) -> float:
        """Up to the end of the last frame. Headers misstate this, so the index has the last word."""
        near_end_s = self.video.index_entries[-1].timestamp * self._tick_s - self.origin_s
        shown_s = [packet.time_s for packet in self.packets(near_end_s) if not packet.hidden]
        shown_s = shown_s or [packet.time_s for packet in self.packets(0) if not packet.hidden]
        if not shown_s:
            raise BadFileError(_NO_FRAMES)
        last = max(shown_s)
        if last > MAX_DURATION_S:
            raise BadFileError(f"the video claims to be longer than the limit of {MAX_DURATION_S // 3600} hours")
        frame_s = 1 / float(self.video.average_rate or 30)
        stated_s = (self.video.duration or 0) * self._tick_s
        return round(stated_s if last < stated_s <= last + max(frame_s, 1) else last + min(frame_s, 1), 6)

    @property
    def keyframe_s(self) -> float | None:
        """From the first keyframe to the second. Cameras keep to that spacing."""
        keys = list(islice((entry.timestamp for entry in self.video.index_entries if entry.is_keyframe), 2))
        return (keys[1] - keys[0]) * self._tick_s if len(keys) == 2 else None

    @property
    def _tick_s(self) -> float:
        return float(self.video.time_base or 0)

    def packets(self, start_s: float, end_s: float = float("inf")) -> list[Packet]:
        """In decoding order, from a keyframe at or before `start_s` until every frame before `end_s` is in."""
        found = self._packets_from(start_s, end_s)
        # FFmpeg seeks by decoding time, and with reordered frames that can land one keyframe late.
        lead_s = 1.0
        while start_s > 0 and (not found or found[0].time_s > start_s):
            start_s, lead_s = start_s - lead_s, 2 * lead_s
            found = self._packets_from(start_s, end_s)
        return found

    def _packets_from(self, start_s: float, end_s: float) -> list[Packet]:
        tick_s, origin = self._tick_s, round(self.origin_s / self._tick_s)
        self.container.seek(origin + int(start_s / tick_s) if start_s > 0 else _BEFORE_ALL, stream=self.video)
        setup = self.video.cctx.extradata
        found = []
        for packet in self.container.demux(self.video):
            if packet.pts is None or packet.dts is None or packet.pos is None:
                continue
            if (packet.dts - origin) * tick_s > end_s:
                break
            if packet.has_sidedata("new_extradata"):
                setup = bytes(packet.get_sidedata("new_extradata"))
            time_s = round((packet.pts - origin) * tick_s, 6)
            hidden = packet.is_discard or time_s < 0
            found.append(Packet(time_s, packet.pos, packet.pos + packet.size, packet.is_keyframe, hidden, setup))
        return found


@contextmanager
def open_mp4(store: Store, entry: Entry) -> Iterator[Mp4]:
    """Two or three small requests. The format is fixed, so no file can make FFmpeg open another."""
    pieces, cut_short = _read_index(store, entry)
    file: Any = _HollowFile(pieces)
    with (
        blamed_on_the_index(),
        av.open(file, "r", "mov", _OPTIONS, buffer_size=len(_ZEROS)) as container,
    ):
        video = _main_video(container)
        moov = next(piece for piece in pieces.values() if piece[4:8] == b"moov")
        yield Mp4(container, video, _turn(moov, video.id), cut_short, bool(re.search(_DJMD, moov, re.DOTALL)))


@contextmanager
def blamed_on_the_index() -> Iterator[None]:
    try:
        yield
    except (av.FFmpegError, struct.error) as error:
        raise BadFileError("the video's index is damaged") from error


@lru_cache(maxsize=1)  # A worker scans many pieces of one video in a row.
def _read_index(store: Store, entry: Entry) -> tuple[dict[int, bytes], bool]:
    """The index boxes and the headers of the others, by offset; and whether the file ends inside its media."""
    if not entry.size:
        store.read(entry.key, 0, 0, entry.version)  # A dangling link is listed as empty too.
        raise BadFileError("the file is empty")
    pieces: dict[int, bytes] = {}
    offset = index_bytes = 0
    kind = ahead = b""
    while offset + 8 <= entry.size:
        if len(ahead) < 16:
            ahead = store.read(entry.key, offset, min(offset + _PEEK_BYTES, entry.size), entry.version)
        size, header, next_kind = _box_header(ahead, entry.size - offset)
        if size < header or not next_kind.isalnum() or (not pieces and next_kind not in _FIRST_BOXES):
            break  # Some cameras append data of their own.
        kind, wanted = next_kind, header
        if kind in _INDEX_BOXES:
            if offset + size > entry.size:
                offset += size
                break
            wanted, index_bytes = size, index_bytes + size
        if index_bytes > MAX_INDEX_BYTES or len(pieces) >= MAX_BOXES:
            raise BadFileError(f"the index is over the limit of {MAX_INDEX_BYTES >> 20} MB or {MAX_BOXES:,} boxes")
        if len(ahead) < wanted:
            ahead += store.read(entry.key, offset + len(ahead), min(offset + wanted + 16, entry.size), entry.version)
        pieces[offset] = ahead[:wanted]
        offset, ahead = offset + size, ahead[size:]
    if not kind:
        raise BadFileError("the file is not an MP4 or MOV video")
    if not any(piece[4:8] == b"moov" for piece in pieces.values()):
        raise BadFileError("the recording was cut before its index (no moov atom) was written")
    return pieces, offset > entry.size and kind in (b"mdat", b"moof")


def _box_header(data: bytes, room: int) -> tuple[int, int, bytes]:
    """The box's size, its header's size, and its type."""
    size = int.from_bytes(data[:4])
    return (int.from_bytes(data[8:16]), 16, data[4:8]) if size == 1 else (size or room, 8, data[4:8])


def _children(box: bytes, wanted: bytes) -> Iterator[bytes]:
    offset = _box_header(box, len(box))[1]
    while offset + 8 <= len(box):
        size, header, kind = _box_header(box[offset : offset + 16], len(box) - offset)
        if kind == wanted:
            yield box[offset : offset + size]
        offset += max(size, header)


def _turn(moov: bytes, track_id: int) -> Turn:
    """From the track header's matrix, which PyAV gives only with a decoded frame."""
    for track in _children(moov, b"trak"):
        for header in _children(track, b"tkhd"):
            id_at, matrix_at = (28, 60) if header[8:9] == b"\x01" else (20, 48)
            if int.from_bytes(header[id_at : id_at + 4]) == track_id:
                a, b, _, c, d = struct.unpack_from(">5i", header, matrix_at)
                return Turn.from_matrix(a, b, c, d)
    return Turn()


def _main_video(container: InputContainer) -> VideoStream:
    """The largest moving picture: not a cover, and not a preview."""
    streams = [s for s in container.streams.video if not s.disposition & Disposition.attached_pic]
    streams = [s for s in streams if len(s.index_entries) and s.time_base]
    if not streams:
        raise BadFileError(_NO_FRAMES)
    streams = [s for s in streams if s.cctx is not None]
    if not streams:
        raise BadFileError("the video's codec is not one that can be decoded")
    return max(streams, key=lambda s: (len(s.index_entries) > 1, s.cctx.width * s.cctx.height))


class _HollowFile(io.RawIOBase):
    """The given pieces at their offsets, and zeros everywhere else."""

    def __init__(self, pieces: dict[int, bytes]) -> None:
        self._pieces = pieces
        self._starts = list(pieces)
        last = self._starts[-1]
        self._size = last + _box_header(pieces[last], 2**40)[0]
        self._position = 0

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = 0) -> int:
        self._position = max(0, offset + (0, self._position, self._size)[whence])
        return self._position

    def read(self, size: int | None = -1) -> bytes:
        assert size is not None
        after = bisect.bisect_right(self._starts, self._position)
        start = self._starts[after - 1]
        data = self._pieces[start][self._position - start : self._position - start + size]
        if not data:
            end = self._starts[after] if after < len(self._starts) else self._size
            data = _ZEROS[: max(0, min(size, end - self._position))]
        self._position += len(data)
        return data
