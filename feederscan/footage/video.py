"""What a video is, and its sampled frames. Reads the index and the packets that those frames need, no more."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from functools import partial

import pyarrow as pa

from feederscan.errors import BadFileError
from feederscan.footage import sampling
from feederscan.footage.decoding import PROCESSOR, Coding, Decoders, decode
from feederscan.footage.frame import Frame
from feederscan.footage.mp4 import Mp4, blamed_on_the_index, open_mp4
from feederscan.footage.ranges import read_ranges
from feederscan.footage.subtitles import parse_cues
from feederscan.footage.track import STORED_STEP_S, fixes
from feederscan.storage import Entry, Store


@dataclass(frozen=True)
class VideoInfo:
    duration_s: float
    width: int  # upright
    height: int
    codec: str
    created_at: datetime | None  # as the header has it: UTC from some cameras, local time from others
    track: pa.Table | None  # pose.TRACK, from a subtitle track inside the file
    no_position_reason: str | None  # None when `track` has a fix
    damage: str | None  # set when the index alone shows that the file is cut short
    keyframe_s: float | None = None  # from the first keyframe to the second


def probe_video(store: Store, entry: Entry) -> VideoInfo:
    """Decodes no picture. Raises BadFileError when no frame could be had."""
    with open_mp4(store, entry) as mp4:
        track = _embedded_track(store, entry, mp4)
        width, height = mp4.turn.size(mp4.video.cctx.width, mp4.video.cctx.height)
        return VideoInfo(
            duration_s=mp4.duration_s,
            width=width,
            height=height,
            codec=mp4.video.cctx.codec.canonical_name,
            created_at=_created_at(mp4),
            track=track,
            no_position_reason=_no_position_reason(mp4, track),
            damage="the file is cut short" if mp4.cut_short else None,
            keyframe_s=mp4.keyframe_s,
        )


def sample_video(
    store: Store,
    entry: Entry,
    every_s: float,
    start_s: float = 0,
    end_s: float = math.inf,
    decoders: Decoders = PROCESSOR,
) -> Iterator[tuple[float, Frame]]:
    """(time_s, frame) for each interval's sample with start_s <= time_s < end_s, in order.

    The call reads the index and starts to fetch; only iterating decodes. Damaged samples are left out, and
    BadFileError follows the last good one.
    """
    with open_mp4(store, entry) as mp4:
        context_s = sampling.CONTEXT_INTERVALS * every_s
        packets = mp4.packets(start_s - context_s, end_s + context_s)
        coding, turn = Coding.of(mp4.video.cctx), mp4.turn
        index_ends_s = mp4.duration_s if mp4.cut_short else None
    if not any(packet.key and packet.end > packet.start for packet in packets):
        raise BadFileError("the video's index lists no keyframe")
    chosen = {p for p in sampling.choose(packets, every_s) if start_s <= packets[p].time_s < end_s}
    needed = sampling.needed(packets, sorted(chosen))
    data = read_ranges(store, entry, [(packets[p].start, packets[p].end) for p in needed])

    def frames() -> Iterator[tuple[float, Frame]]:
        missing = set(chosen)
        with blamed_on_the_index():
            fetched = zip(needed, data, strict=True)
            for position, picture in decode(partial(decoders.open, coding), packets, chosen, fetched):
                missing.discard(position)
                yield packets[position].time_s, decoders.frame(picture, turn)
        if missing and packets[min(missing)].end <= entry.size:
            first_s = min(packets[position].time_s for position in missing)
            raise BadFileError(f"the video is damaged at {first_s:.1f} s")
        lost_s = [packet.time_s for packet in packets if packet.end > entry.size]
        if missing or (lost_s and min(lost_s) < end_s):
            raise BadFileError(f"the video is cut short at {max(min(lost_s), 0):.1f} s")
        if index_ends_s is not None and not lost_s and end_s >= index_ends_s:
            raise BadFileError(f"the video is cut short at {index_ends_s:.1f} s")

    return frames()


def _created_at(mp4: Mp4) -> datetime | None:
    try:
        created_at = datetime.fromisoformat(mp4.container.metadata.get("creation_time", "")).replace(tzinfo=None)
    except ValueError:
        return None
    return created_at if created_at.year > 2000 else None  # A clock that was never set.


def _embedded_track(store: Store, entry: Entry, mp4: Mp4) -> pa.Table | None:
    stream = next((s for s in mp4.container.streams.subtitles if s.cctx and s.name == "mov_text"), None)
    if stream is None or not stream.time_base:
        return None
    # Cues lie scattered among the frames, so each costs a request: take no more than will be stored.
    cues: dict[int, tuple[float, int, int]] = {}
    tick_s, origin_s = float(stream.time_base), mp4.origin_s
    for cue in stream.index_entries:
        time_s = cue.timestamp * tick_s - origin_s
        if cue.size > 2:
            cues.setdefault(math.floor(time_s / STORED_STEP_S + 1e-6), (time_s, cue.pos, cue.pos + cue.size))
    samples = read_ranges(store, entry, [(start, end) for _, start, end in cues.values()])
    texts = [sample[2 : 2 + int.from_bytes(sample[:2])].decode(errors="replace") for sample in samples]
    return parse_cues([time_s for time_s, _, _ in cues.values()], texts)


def _no_position_reason(mp4: Mp4, track: pa.Table | None) -> str | None:
    if track is not None and len(fixes(track)):
        return None
    if mp4.has_djmd:
        return "the position is in a djmd track, which is not read; turn on video subtitles in the aircraft's app"
    return "the video has no subtitle track" if track is None else "the video's subtitle track has no position fix"
