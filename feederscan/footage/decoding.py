"""Packets to pictures, giving out none that is damaged or built on a damaged one."""

import math
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

import av
from av.codec.hwaccel import HWAccel
from av.video.codeccontext import VideoCodecContext

from feederscan.footage.frame import Frame
from feederscan.footage.mp4 import Packet
from feederscan.footage.upright import Turn
from feederscan.footage.yuv import YuvFrame

MAX_FRAME_PIXELS = 8192 * 8192

_LOST_BLOCK = bytes(512)
Picture = tuple[int, av.VideoFrame]


class Coding(NamedTuple):
    """What a decoder must be told of a video, and can be once the file is closed."""

    codec: str
    width: int
    height: int
    colorspace: int
    color_range: int
    tag: str | None  # of ProRes, where it says how deep the samples are

    @classmethod
    def of(cls, video: VideoCodecContext) -> "Coding":
        tag = video.codec_tag if video.name == "prores" else None
        return cls(video.name, video.width, video.height, video.colorspace, video.color_range, tag)


class Decoders:
    """Decodes on the processor. `device.DeviceDecoders` is its counterpart on a GPU."""

    def open(self, coding: Coding, setup: bytes | None) -> VideoCodecContext:
        """A decoder that is ready for a keyframe."""
        return new_decoder(coding, setup)

    def frame(self, picture: av.VideoFrame, turn: Turn) -> Frame:
        return YuvFrame(picture, turn)


PROCESSOR = Decoders()


def new_decoder(coding: Coding, setup: bytes | None, hardware: HWAccel | None = None) -> VideoCodecContext:
    decoder = av.CodecContext.create(coding.codec, "r", hardware)
    assert isinstance(decoder, VideoCodecContext)
    decoder.extradata, decoder.width, decoder.height = setup, coding.width, coding.height
    decoder.colorspace, decoder.color_range = coding.colorspace, coding.color_range
    if coding.tag:
        decoder.codec_tag = coding.tag
    decoder.thread_count = 1
    # The H.264 decoder marks the frames that it had to patch, and if strict would also refuse cameras' odd
    # metadata. The others say nothing unless they are strict.
    strictness = "crccheck" if coding.codec == "h264" else "crccheck+explode"
    decoder.options = {"err_detect": strictness, "max_pixels": str(MAX_FRAME_PIXELS)}
    return decoder


def decode(
    open_decoder: Callable[[bytes | None], VideoCodecContext],
    packets: Sequence[Packet],
    chosen: set[int],
    fetched: Iterable[tuple[int, bytes]],
) -> Iterator[Picture]:
    """The chosen packets' pictures with their positions, by time. One that cannot be trusted is left out."""
    run: _Run | None = None
    for position, data in fetched:
        if packets[position].key and (run is None or not run.continues_at(position)):
            if run is not None:
                yield from run.finish()
            run = _Run(open_decoder(packets[position].setup), packets, chosen, position)
        if run is not None and not run.damaged:
            yield from run.feed(position, data)
    if run is not None:
        yield from run.finish()


def _has_hole(codec: str, data: bytes) -> bool:
    """H.264 and HEVC escape runs of zeros in a slice, so a long one is a block of the file that was lost."""
    if codec not in ("h264", "hevc"):
        return False
    offset = 0
    while offset + 4 < len(data) and (size := int.from_bytes(data[offset : offset + 4])):
        is_slice = data[offset + 4] & 0x1F <= 5 if codec == "h264" else data[offset + 4] >> 1 < 32
        if is_slice and data.find(_LOST_BLOCK, offset + 4, offset + 4 + size) >= 0:
            return True
        offset += 4 + size
    return offset == 0


def _is_unfinished(picture: av.VideoFrame) -> bool:
    """Garbage soon reads as the end of an HEVC picture, which the decoder accepts in silence.

    A new decoder's buffers are zeroed, so the last pixel then has no luma and no chroma, which is not a colour.
    """
    if not picture.format.name.startswith("yuv"):
        return False
    sample_bytes = 1 if picture.format.components[0].bits == 8 else 2
    ends = ((plane, (plane.height - 1) * plane.line_size + plane.width * sample_bytes) for plane in picture.planes)
    return not any(any(memoryview(plane)[end - sample_bytes : end]) for plane, end in ends)


class _Run:
    """Consecutive packets from a keyframe on. Damage spoils all that is decoded after it."""

    def __init__(self, decoder: VideoCodecContext, packets: Sequence[Packet], chosen: set[int], first: int) -> None:
        self._decoder = decoder
        self._setup = packets[first].setup
        self._packets = packets
        self._chosen = chosen
        self._start_s = packets[first].time_s
        self._next = first
        self._damaged_from = math.inf
        self._latest_s = -math.inf
        self._trusted_at_s: dict[int, float] = {}
        self._held: deque[Picture] = deque()

    @property
    def damaged(self) -> bool:
        return self._damaged_from < math.inf

    def continues_at(self, position: int) -> bool:
        return position == self._next and not self.damaged and self._packets[position].setup == self._setup

    def feed(self, position: int, data: bytes) -> Iterator[Picture]:
        listed = self._packets[position]
        self._next = position + 1
        self._latest_s = max(self._latest_s, listed.time_s)
        if listed.time_s < self._start_s:
            return  # It leans on a group that was not decoded, and nothing later leans on it.
        if len(data) < listed.end - listed.start or _has_hole(self._decoder.name, data):
            self._damaged_from = position
            return
        if position in self._chosen:
            # A frame may be built on one that is shown later, whose damage is known only when that comes out.
            self._trusted_at_s[position] = self._latest_s
        packet = av.Packet(len(data))
        packet.update(data)
        packet.pts = position  # The decoder hands this back on the picture.
        self._decoder.skip_frame = "DEFAULT" if position in self._chosen else "NONREF"
        yield from self._decode(packet, position)

    def finish(self) -> Iterator[Picture]:
        if self._decoder.is_open:
            yield from self._decode(None, self._next - 1)
        yield from self._release(math.inf)

    def _decode(self, packet: av.Packet | None, position: int) -> Iterator[Picture]:
        try:
            pictures = self._decoder.decode(packet)
        except av.FFmpegError as error:
            if isinstance(error, MemoryError):
                raise
            self._damaged_from = min(self._damaged_from, position)
            return
        for picture in pictures:
            if picture.pts is None:
                continue
            if picture.is_corrupt or (self._decoder.name == "hevc" and _is_unfinished(picture)):
                self._damaged_from = min(self._damaged_from, picture.pts)
            if picture.pts in self._trusted_at_s:
                self._held.append((picture.pts, picture))
            yield from self._release(self._packets[picture.pts].time_s)

    def _release(self, shown_s: float) -> Iterator[Picture]:
        while self._held and self._trusted_at_s.get(self._held[0][0], 0) <= shown_s:
            position, picture = self._held.popleft()
            if self._trusted_at_s.pop(position, None) is not None and position < self._damaged_from:
                yield position, picture
