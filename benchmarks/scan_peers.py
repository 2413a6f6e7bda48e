"""The floor and the peers. Each scans a folder on all the cores, and prints what it did as JSON.

python -m benchmarks.scan_peers NAME FOLDER

The peers run feederscan's weights in eager PyTorch, at the same input sizes over the whole frame, and store nothing.
"""

import json
import multiprocessing
import os
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import islice
from pathlib import Path
from typing import Any, TypeVar

import av
import cv2
import numpy as np

from feederscan.footage.frame import ArrayFrame, Frame
from feederscan.models.classifier import Classifier
from feederscan.models.folder import load_models
from feederscan.models.inspector import Inspector
from feederscan.models.segmenter import Segmenter
from feederscan.storage import Folder

CORES = len(os.sched_getaffinity(0))
_WARM_UP_SAMPLES = 8
Item = TypeVar("Item")


@cache
def eager(device: str = "cpu") -> Inspector:
    import torch

    from feederscan.models.networks import load_network
    from feederscan.models.runtime import torch_runtime

    torch.set_num_threads(1)
    cv2.setNumThreads(1)
    models = load_models()
    first, second = models.segmenter, models.classifier
    segment = Segmenter(torch_runtime(load_network(first).to(device)), first.description, everywhere=True)
    classify = Classifier(torch_runtime(load_network(second).to(device)), second.description)
    return Inspector(segment, classify, first.description, second.description)


def inspect(pixels: np.ndarray) -> int:
    return len(eager()([ArrayFrame(pixels)])[0].sightings)


def in_processes(work: Callable[[Item], Any], items: Sequence[Item], processes: int = CORES) -> list[Any]:
    with multiprocessing.get_context("spawn").Pool(processes) as workers:
        return workers.map(work, items, chunksize=1)


def _keyframes_will_do(path: Path) -> bool:
    with av.open(str(path)) as container:
        stream = container.streams.video[0]
        return sum(entry.is_keyframe for entry in stream.index_entries) >= (container.duration or 0) / av.time_base


def plain_samples(path: Path) -> Iterator[np.ndarray]:
    """A photo by OpenCV, or a frame a second by PyAV, from the keyframes alone if there are enough of them."""
    if path.suffix == ".jpg":
        yield np.asarray(cv2.imread(str(path), cv2.IMREAD_COLOR_RGB))
        return
    with av.open(str(path)) as container:
        stream, next_s = container.streams.video[0], 0
        stream.cctx.thread_count = 1
        stream.cctx.skip_frame = "NONKEY" if _keyframes_will_do(path) else "DEFAULT"
        for frame in container.decode(stream):
            if (frame.time or 0) >= next_s:
                next_s += 1
                yield frame.to_ndarray(format="rgb24", threads=1)


def _pool_file(path: Path) -> int:
    return len([inspect(pixels) for pixels in plain_samples(path)])


def pool(paths: list[Path]) -> dict[str, float]:
    return {"samples": sum(in_processes(_pool_file, paths))}


def _daft_files(paths: list[Path]) -> int:
    import daft

    eager()
    if paths[0].suffix == ".jpg":
        photos = daft.from_pydict({"path": list(map(str, paths))}).into_batches(4)
        frames = photos.with_column("data", daft.col("path").download().decode_image())
    else:
        [path] = paths
        with av.open(str(path)) as container:
            size = container.streams.video[0].cctx.height, container.streams.video[0].cctx.width
        keyframes = _keyframes_will_do(path) or None
        frames = daft.read_video_frames(str(path), *size, is_key_frame=keyframes, sample_interval_seconds=1)
    found = daft.func(inspect, return_dtype=daft.DataType.int64())(daft.col("data"))
    return len(frames.select(found.alias("found")).to_pydict()["found"])


def daft_frames(paths: list[Path]) -> dict[str, float]:
    """A process for each core and a query for each video, since on two cores one query over two videos hangs."""
    ways = CORES if paths[0].suffix == ".jpg" else len(paths)
    size = -(-len(paths) // ways)
    return {"samples": sum(in_processes(_daft_files, [paths[at : at + size] for at in range(0, len(paths), size)]))}


class _OpenCvActor:
    """Decodes in the actor, so full frames stay out of the object store. That is this peer's faster form."""

    def __call__(self, row: dict) -> Iterator[dict]:
        capture = cv2.VideoCapture(row["path"], cv2.CAP_FFMPEG, [cv2.CAP_PROP_N_THREADS, 1])
        rate, number = round(capture.get(cv2.CAP_PROP_FPS)), 0
        while capture.grab():
            if number % rate == 0:
                yield {"found": inspect(cv2.cvtColor(capture.retrieve()[1], cv2.COLOR_BGR2RGB))}
            number += 1


def opencv(paths: list[Path]) -> dict[str, float]:
    from feederscan.jobs.cluster import ray_session

    with ray_session():
        import ray.data

        actors = ray.data.ActorPoolStrategy(size=CORES, max_tasks_in_flight_per_actor=1)
        clips = ray.data.from_items([{"path": str(path)} for path in paths], override_num_blocks=len(paths))
        return {"samples": len(clips.flat_map(_OpenCvActor, compute=actors, num_cpus=1).take_all())}


def read_videos(paths: list[Path]) -> dict[str, float]:
    """A function and not an actor, so that Ray fuses it with the reader."""
    from feederscan.jobs.cluster import ray_session

    with ray_session():
        import ray.data

        frames = ray.data.read_videos(list(map(str, paths)), fps=1, override_num_blocks=len(paths))
        return {"samples": len(frames.map(lambda row: {"found": inspect(row["frame"])}).take_all())}


@dataclass(frozen=True)
class _InMemory(Folder):
    files: dict[str, bytes] = field(default_factory=dict, compare=False)

    def read(self, key: str, start: int = 0, end: int | None = None, version: str | None = None) -> bytes:
        return self.files[key][start:end]


def _bare_loop(paths: list[Path]) -> tuple[int, float]:
    from feederscan.footage.photo import open_photo
    from feederscan.footage.video import sample_video

    cv2.setNumThreads(1)
    inspector = Inspector.open(load_models())
    store = _InMemory(str(paths[0].parent), {path.name: path.read_bytes() for path in paths})

    def frames() -> Iterator[Frame]:
        for name, data in store.files.items():
            if name.endswith(".jpg"):
                yield open_photo(data)
            elif entry := store.stat(name):
                yield from (frame for _, frame in sample_video(store, entry, 1))

    for frame in islice(frames(), _WARM_UP_SAMPLES):
        inspector([frame])
    started = time.perf_counter()
    return sum(len(inspector([frame])) for frame in frames()), time.perf_counter() - started


def floor(paths: list[Path]) -> dict[str, float]:
    """feederscan's own decoding and Inspector on files in memory. It times itself, once warm, with no idle core."""
    size = -(-len(paths) // CORES)
    loops = in_processes(_bare_loop, [paths[at : at + size] for at in range(0, len(paths), size)])
    return {"samples": sum(count for count, _ in loops), "steady_s": sum(seconds for _, seconds in loops) / CORES}


CONTENDERS = {"floor": floor, "pool": pool, "daft": daft_frames, "opencv": opencv, "read_videos": read_videos}

if __name__ == "__main__":
    from benchmarks import scan_peers  # so that workers find the functions by name, and keep their models

    print(json.dumps(scan_peers.CONTENDERS[sys.argv[1]](sorted(Path(sys.argv[2]).resolve().glob("[0-9]*")))))
