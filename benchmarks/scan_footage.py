"""The benchmark's synthetic footage: camera moves over photos, with sensor noise, encoded as drones do.

Encoding 4K is slow, so one stretch of each kind is encoded and cached, and clips repeat its packets.
"""

import argparse
import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import chain, islice
from pathlib import Path

import av
import cv2
import numpy as np
from PIL import Image

from feederscan.demo.render import Renderer
from feederscan.demo.route import demo_flights, demo_scene
from feederscan.footage.frame import ArrayFrame
from feederscan.models.folder import load_models
from feederscan.models.inspector import Inspector

CACHE = Path(__file__).parents[1] / ".bench"
RATE = 30
SHOTS = 8
NOISE_LEVELS = 2.0  # standard deviation, in 8-bit steps
PHOTO_SIZE = (4000, 3000)
MOST_PHOTOS_TRIED = 100


@dataclass(frozen=True)
class Encoding:
    name: str
    codec: str
    size: tuple[int, int]
    mbit_s: int
    keyframe_s: int
    shots: int
    shot_s: int = 1

    @property
    def seconds(self) -> int:
        return self.shots * self.shot_s

    def start_s(self, clip: int, seconds: int) -> int:
        """A clip starts where the one before stopped, so that short clips too go through all the shots."""
        return clip * math.ceil(seconds / self.keyframe_s) * self.keyframe_s

    @property
    def options(self) -> dict[str, str]:
        """The fastest preset, with the coding tools that cameras use switched back on."""
        shared = f"keyint={self.keyframe_s * RATE}:scenecut=0:bframes=0"
        shared += f":vbv-maxrate={self.mbit_s * 1000}:vbv-bufsize={self.mbit_s * 1000}"
        if self.codec == "libx264":
            return {"preset": "ultrafast", "x264-params": f"{shared}:cabac=1:deblock=1:8x8dct=1"}
        return {"preset": "ultrafast", "x265-params": f"{shared}:open-gop=0:log-level=none"}


H264 = Encoding("h264", "libx264", (3840, 2160), 100, 1, SHOTS)
HEVC = Encoding("hevc", "libx265", (3840, 2160), 100, 1, 4)
SPARSE = Encoding("sparse", "libx264", (1920, 1080), 20, 8, 4, 4)


@dataclass
class Footage:
    """Makes what `cache` lacks. `photos` is a folder of real ones; without it the shots are rendered."""

    cache: Path
    photos: Path | None

    def clips(self, encoding: Encoding, count: int, seconds: int) -> Path:
        """A folder of `count` clips. Each has its own title, so that none is a duplicate."""

        def make(number: int, path: Path) -> None:
            _repeat(self.stretch(encoding), path, encoding.start_s(number, seconds), seconds * RATE)

        return self._folder(f"{encoding.name}-{count}x{seconds}", count, "mp4", make)

    def instants(self, count: int) -> Path:
        """A folder of `count` clips of one frame, to time start-up with."""
        stretch = self.stretch(H264)
        return self._folder(f"instants-{count}", count, "mp4", lambda number, path: _repeat(stretch, path, number, 1))

    def stills(self, count: int) -> Path:
        """A folder of `count` 12-megapixel JPEGs. Each has its own comment, so that none is a duplicate."""

        def make(number: int, path: Path) -> None:
            shot = number % SHOTS
            data = _cached(self.cache / f"shot-{shot}.jpg", partial(self._still, shot)).read_bytes()
            path.write_bytes(data[:2] + b"\xff\xfe\x00\x0a%8d" % number + data[2:])

        return self._folder(f"photos-{count}", count, "jpg", make)

    def stretch(self, encoding: Encoding) -> Path:
        def make(path: Path) -> None:
            print(f"Encoding {encoding.name}, once.", flush=True)
            _encode(self._shots[: encoding.shots], encoding, path)

        return _cached(self.cache / f"{encoding.name}.mp4", make)

    def _folder(self, name: str, count: int, extension: str, make: Callable[[int, Path], None]) -> Path:
        for number in range(count):
            _cached(self.cache / name / f"{number:04}.{extension}", partial(make, number))
        return self.cache / name

    def _still(self, shot: int, path: Path) -> None:
        pixels = _view(self._shots[shot], PHOTO_SIZE, 0)
        noise = np.random.default_rng(shot).normal(0, NOISE_LEVELS, (*pixels.shape[:2], 1)).astype(np.float32)
        noisy = Image.fromarray((pixels + noise).round().clip(0, 255).astype(np.uint8))
        noisy.save(path, "JPEG", quality=95, subsampling="4:2:2")

    @cached_property
    def _shots(self) -> list[np.ndarray]:
        """Pictures in which the models find insulators, in turn with corners of pictures in which they find none."""
        inspector = Inspector.open(load_models())
        full: list[np.ndarray] = []
        empty: list[np.ndarray] = []
        for pixels in chain(islice(_largest_first(self.photos), MOST_PHOTOS_TRIED), _rendered()):
            if len(full) < SHOTS // 2 and inspector([ArrayFrame(pixels)])[0].sightings:
                full.append(pixels)
            corner = pixels[pixels.shape[0] // 2 :, : pixels.shape[1] // 2]
            if len(empty) < SHOTS // 2 and not inspector([ArrayFrame(corner)])[0].sightings:
                empty.append(corner)
            if len(full) + len(empty) == SHOTS:
                return [shot for pair in zip(full, empty, strict=True) for shot in pair]
        raise SystemExit(f"Found only {len(full)} pictures with insulators and {len(empty)} without.")


def add_footage_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--photos", type=Path, default=Path("data"), help="real JPEGs; if absent, scenes are rendered")


def open_footage(options: argparse.Namespace) -> Footage:
    real = options.photos.is_dir()
    return Footage(CACHE / (options.photos.resolve().name if real else "rendered"), options.photos if real else None)


def _cached(path: Path, make: Callable[[Path], None]) -> Path:
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        make(unfinished := path.with_name(".partial"))
        unfinished.replace(path)
    return path


def _largest_first(folder: Path | None) -> Iterator[np.ndarray]:
    """Linked folders count, one level down."""
    found = {path for top in (folder, *folder.iterdir()) for path in top.rglob("*.[jJ][pP][gG]")} if folder else ()
    for path in sorted(found, key=lambda path: (-math.prod(Image.open(path).size), path)):
        yield np.asarray(Image.open(path).convert("RGB"))


def _rendered() -> Iterator[np.ndarray]:
    renderer, flight = Renderer(demo_scene()), demo_flights()[0]
    for time_s in range(1, len(flight.waypoints), 3):
        camera = flight.camera(time_s)
        for view in (camera, replace(camera, yaw_deg=camera.yaw_deg + 90, pitch_deg=25)):
            yield cv2.cvtColor(renderer.shoot(view).picture, cv2.COLOR_BGR2RGB)


def _view(pixels: np.ndarray, size: tuple[int, int], moved: float) -> np.ndarray:
    """What a camera sees that has come `moved`, from 0 to 1, of its way across the picture and in towards it."""
    height, width = pixels.shape[:2]
    step = min(width / size[0], height / size[1]) * (1 - 0.04 * moved)
    left, top = (width - step * size[0]) * (0.5 + 0.5 * moved), (height - step * size[1]) / 2
    matrix = np.array([[step, 0, left], [0, step, top]])
    return cv2.warpAffine(
        pixels, matrix, size, flags=cv2.WARP_INVERSE_MAP | cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE
    )


def _encode(shots: Sequence[np.ndarray], encoding: Encoding, path: Path) -> None:
    (width, height), rng = encoding.size, np.random.default_rng(0)
    grain = rng.normal(0, NOISE_LEVELS, (2 * height, width)).round().astype(np.int8)
    with av.open(str(path), "w", "mp4") as container:
        stream = container.add_stream(encoding.codec, RATE, options=encoding.options, width=width, height=height)
        assert isinstance(stream, av.VideoStream)
        stream.cctx.pix_fmt = "yuv420p10le" if encoding.codec == "libx265" else "yuv420p"
        stream.cctx.bit_rate = encoding.mbit_s * 10**6
        for pixels in shots:
            for moved in np.linspace(0, 1, RATE * encoding.shot_s):
                planes = cv2.cvtColor(_view(pixels, encoding.size, moved), cv2.COLOR_RGB2YUV_I420)
                planes[:height] = cv2.add(planes[:height], grain[rng.integers(height) :][:height], dtype=cv2.CV_8U)
                container.mux(stream.encode(av.VideoFrame.from_ndarray(planes.view("uint8"), "yuv420p")))
        container.mux(stream.encode())


def _repeat(stretch: Path, path: Path, start_s: int, count: int) -> None:
    with av.open(str(stretch)) as source, av.open(str(path), "w", "mp4") as target:
        target.metadata["title"] = f"synthetic, from {start_s} s"
        original = source.streams.video[0]
        stream = target.add_stream_from_template(original)
        frames = [(bytes(packet), packet.is_keyframe) for packet in source.demux(original) if packet.size]
        assert original.time_base
        ticks = int(1 / original.time_base / RATE)
        for number in range(count):
            data, is_keyframe = frames[(start_s * RATE + number) % len(frames)]
            packet = av.Packet(data)
            packet.stream, packet.time_base, packet.is_keyframe = stream, original.time_base, is_keyframe
            packet.pts, packet.dts, packet.duration = number * ticks, number * ticks, ticks
            target.mux(packet)
