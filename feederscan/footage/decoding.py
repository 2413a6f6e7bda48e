"""Packets to pictures, giving out none that is damaged or built on a damaged one."""

import math
from collections import deque
from collections.abc import Iterable, Iterator, Sequence

import av
from av.video.codeccontext import VideoCodecContext

from feederscan.footage.mp4 import Packet

MAX_FRAME_PIXELS = 8192 * 8192

_LOST_BLOCK = bytes(4096)
Picture = tuple[int, av.VideoFrame]


def decode(
    like: VideoCodecContext, packets: Sequence[Packet], chosen: set[int], fetched: Iterable[tuple[int, bytes]]
) -> Iterator[Picture]:
    """The chosen packets' pictures with their positions, by time. One that cannot be trusted is left out."""
    run: _Run | None = None
    for position, data in fetched:
        if packets[position].key and (run is None or not run.continues_at(position)):
            if run is not None:
                yield from run.finish()
            reusable = run is not None and not run.damaged and run.setup == packets[position].setup
            decoder = run.decoder if run and reusable else _decoder(like, packets[position].setup)
            run = _Run(decoder, packets, chosen, position)
        if run is not None and not run.damaged:
            yield from run.feed(position, data)
    if run is not None:
        yield from run.finish()


def _decoder(like: VideoCodecContext, setup: bytes | None) -> VideoCodecContext:
    decoder = av.CodecContext.create(like.codec, "r")
    assert isinstance(decoder, VideoCodecContext)
    decoder.extradata, decoder.width, decoder.height = setup, like.width, like.height
    decoder.colorspace, decoder.color_range = like.colorspace, like.color_range
    if like.name == "prores":
        decoder.codec_tag = like.codec_tag  # It says how deep the samples are.
    decoder.thread_count = 1
    # The H.264 decoder marks the frames that it had to patch, and if strict would also refuse cameras' odd
    # metadata. The others say nothing unless they are strict.
    strictness = "crccheck" if like.name == "h264" else "crccheck+explode"
    decoder.options = {"err_detect": strictness, "max_pixels": str(MAX_FRAME_PIXELS)}
    return decoder


class _Run:
    """Consecutive packets from a keyframe on. Damage spoils all that is decoded after it."""

    def __init__(self, decoder: VideoCodecContext, packets: Sequence[Packet], chosen: set[int], first: int) -> None:
        self.decoder = decoder
        self.setup = packets[first].setup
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
        return position == self._next and not self.damaged and self._packets[position].setup == self.setup

    def feed(self, position: int, data: bytes) -> Iterator[Picture]:
        listed = self._packets[position]
        self._next = position + 1
        self._latest_s = max(self._latest_s, listed.time_s)
        if listed.time_s < self._start_s:
            return  # It leans on a group that was not decoded, and nothing later leans on it.
        if len(data) < listed.end - listed.start or self._has_hole(data):
            self._damaged_from = position
            return
        if position in self._chosen:
            # A frame may be built on one that is shown later, whose damage is known only when that comes out.
            self._trusted_at_s[position] = self._latest_s
        packet = av.Packet(len(data))
        packet.update(data)
        packet.pts = position  # The decoder hands this back on the picture.
        self.decoder.skip_frame = "DEFAULT" if position in self._chosen else "NONREF"
        yield from self._decode(packet, position)

    def finish(self) -> Iterator[Picture]:
        if self.decoder.is_open:
            yield from self._decode(None, self._next - 1)
            self.decoder.flush_buffers()
        yield from self._release(math.inf)

    def _has_hole(self, data: bytes) -> bool:
        """H.264 and HEVC escape runs of zeros, so a long one, other than padding, is a block that was lost."""
        return self.decoder.name in ("h264", "hevc") and _LOST_BLOCK in data.rstrip(b"\0")

    def _decode(self, packet: av.Packet | None, position: int) -> Iterator[Picture]:
        try:
            pictures = self.decoder.decode(packet)
        except av.FFmpegError as error:
            if isinstance(error, MemoryError):
                raise
            self._damaged_from = min(self._damaged_from, position)
            return
        for picture in pictures:
            if picture.pts is None:
                continue
            if picture.is_corrupt:
                self._damaged_from = min(self._damaged_from, picture.pts)
            if picture.pts in self._trusted_at_s:
                self._held.append((picture.pts, picture))
            yield from self._release(self._packets[picture.pts].time_s)

    def _release(self, shown_s: float) -> Iterator[Picture]:
        while self._held and self._trusted_at_s.get(self._held[0][0], 0) <= shown_s:
            position, picture = self._held.popleft()
            if self._trusted_at_s.pop(position, None) is not None and position < self._damaged_from:
                yield position, picture
