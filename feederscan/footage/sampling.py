"""Which frames of a video are looked at, and which packets they need. Decided from the index alone."""

import bisect
import math
from collections.abc import Sequence

from feederscan.footage.mp4 import Packet

_SLACK = 0.25
"""How late, as a share of the interval, a keyframe may be and still save decoding."""

CONTEXT_INTERVALS = 2 + _SLACK
"""A choice depends on packets up to this many intervals away, and on no others."""


def choose(packets: Sequence[Packet], every_s: float) -> list[int]:
    """One packet for each interval [k, k + 1) * every_s that has a frame, as positions in `packets`, by time.

    It is the interval's first keyframe if that comes early in it or soon after the keyframe before,
    and otherwise its first frame.
    """
    first_frames: dict[int, int] = {}
    keyframes: dict[int, int] = {}
    last_key_s = -math.inf
    for position in sorted(range(len(packets)), key=lambda position: packets[position].time_s):
        packet = packets[position]
        # Frames before the first keyframe lean on pictures that the file does not have.
        if not packet.hidden and (packet.key or last_key_s > -math.inf):
            interval = math.floor((packet.time_s + 1e-6) / every_s)
            first_frames.setdefault(interval, position)
            early = packet.time_s <= (interval + _SLACK) * every_s
            if packet.key and (early or packet.time_s - last_key_s <= (1 + _SLACK) * every_s):
                keyframes.setdefault(interval, position)
        if packet.key:
            last_key_s = packet.time_s
    return list((first_frames | keyframes).values())


def needed(packets: Sequence[Packet], chosen: Sequence[int]) -> list[int]:
    """Each chosen packet and all since its keyframe, in decoding order."""
    keys = [position for position, packet in enumerate(packets) if packet.key]
    reach: dict[int, int] = {}
    for position in chosen:
        key = max(bisect.bisect_right(keys, position) - 1, 0)
        # In an open group, frames shown before their keyframe are built on the group before.
        if key and packets[position].time_s < packets[keys[key]].time_s:
            key -= 1
        reach[keys[key]] = max(position, reach.get(keys[key], 0))
    return sorted({position for first, last in reach.items() for position in range(first, last + 1)})
