"""Times the reading of footage on one thread: python benchmarks/footage.py PHOTO

PHOTO is a drone JPEG of at least 4000 by 2250 pixels. The video is synthetic: a pan over it, with noise.
"""

import io
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

import av
import cv2
import numpy as np
from PIL import Image

from feederscan.footage.photo import open_photo
from feederscan.footage.upright import Turn
from feederscan.footage.video import sample_video
from feederscan.footage.yuv import YuvFrame
from feederscan.storage import Folder

SECONDS = 6
REDUCED = 1280, 704
BOX = 100, 100, 700, 700


@dataclass(frozen=True)
class CountingFolder(Folder):
    sizes: list[int] = field(default_factory=list)

    def read(self, key: str, start: int = 0, end: int | None = None, version: str | None = None) -> bytes:
        data = super().read(key, start, end, version)
        self.sizes.append(len(data))
        return data


def write_video(photo: Path, path: Path) -> None:
    """4K30 H.264 at 100 Mbit/s, with a keyframe each second and the entropy coding that drones use."""
    pixels = np.asarray(Image.open(photo))
    noise = np.random.default_rng(0).integers(0, 7, (3, 3240, 3840), np.uint8)
    options = {"preset": "ultrafast", "x264-params": "keyint=30:cabac=1:deblock=1:8x8dct=1:threads=1"}
    with av.open(str(path), "w") as container:
        stream = container.add_stream("libx264", 30, options=options, width=3840, height=2160, bit_rate=10**8)
        for number in range(30 * SECONDS):
            shift = abs(number % 160 - 80)
            planes = cv2.cvtColor(pixels[shift : shift + 2160, 2 * shift : 2 * shift + 3840], cv2.COLOR_RGB2YUV_I420)
            noisy: np.ndarray = cv2.add(planes, noise[number % 3])
            container.mux(stream.encode(av.VideoFrame.from_ndarray(noisy, "yuv420p")))
        container.mux(stream.encode())


def plain_keyframes(path: Path) -> list[av.VideoFrame]:
    with av.open(str(path)) as container:
        stream = container.streams.video[0]
        stream.codec_context.thread_count, stream.codec_context.skip_frame = 1, "NONKEY"
        return list(container.decode(stream))


def our_photo(data: bytes) -> None:
    frame = open_photo(data)
    frame.reduced(*REDUCED)
    frame.region(BOX)


def pillow_photo(data: bytes) -> None:
    small = Image.open(io.BytesIO(data))
    small.draft("RGB", REDUCED)
    cv2.resize(np.asarray(small), REDUCED)
    Image.open(io.BytesIO(data)).crop(BOX)


def report(name: str, work: Callable[[], object], count: int = 1) -> None:
    times_s = []
    for _ in range(3):
        start_s = time.process_time()
        work()
        times_s.append(time.process_time() - start_s)
    print(f"{name}: {1000 * min(times_s) / count:.1f} ms")


def main(photo: Path) -> None:
    cv2.setNumThreads(1)
    with tempfile.TemporaryDirectory() as folder:
        write_video(photo, path := Path(folder, "pan.mp4"))
        store = CountingFolder(folder)
        entry = store.stat(path.name)
        assert entry is not None
        count = sum(1 for _ in sample_video(store, entry, 1))
        with av.open(str(path)) as container:
            key_bytes = sum(packet.size for packet in container.demux() if packet.is_keyframe)
        print(f"{count} samples: {len(store.sizes)} requests, {sum(store.sizes) / key_bytes:.3f} of the keyframes")
        print(f"a keyframe: {key_bytes / count / 1e6:.1f} MB")
        report("a sample", lambda: list(sample_video(store, entry, 1)), count)
        report("a keyframe in a plain PyAV loop", lambda: plain_keyframes(path), count)
        picture = plain_keyframes(path)[0]
    report("reduced", lambda: YuvFrame(picture, Turn()).reduced(*REDUCED))
    report("reduced by swscale", lambda: picture.reformat(*REDUCED, "rgb24", interpolation="AREA", threads=1))
    data = photo.read_bytes()
    report("a photo, reduced and cropped", lambda: our_photo(data))
    report("the same by Pillow", lambda: pillow_photo(data))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
