"""Checks the GPU path's answers against the processor's, and times it against processor decoding with eager PyTorch.

Needs no Ray. Exits with status 1 unless NVDEC is in use and both flag the same defects.
"""

import argparse
import tempfile
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import cv2

from benchmarks.scan_answers import Agreement, Seen, seen_in
from benchmarks.scan_footage import H264, HEVC, SPARSE, add_footage_options, open_footage
from benchmarks.scan_peers import CORES, eager, in_processes, plain_samples
from feederscan.footage.decoding import PROCESSOR, Decoders
from feederscan.footage.device import DeviceFrame, gpu_decoders
from feederscan.footage.frame import ArrayFrame
from feederscan.footage.video import sample_video
from feederscan.jobs.scanner import CHUNKS_AT_ONCE_ON_GPU, WORKERS_PER_GPU, Scanner
from feederscan.models.folder import load_models
from feederscan.models.inspector import Inspector
from feederscan.state.pieces import Piece
from feederscan.storage import Entry, Store, open_store

MARGIN = 5


def _video(path: Path) -> tuple[Store, Entry]:
    store = open_store(path.parent)
    entry = store.stat(path.name)
    assert entry
    return store, entry


def _answers(path: Path, inspector: Inspector, decoders: Decoders) -> Iterator[list[Seen]]:
    for _, frame in sample_video(*_video(path), 1, decoders=decoders):
        yield seen_in(inspector([frame])[0])


def ours(gpu: bool, repeats: int, path: Path) -> float:
    """One worker of a scan, which stores its results. Samples a second, once warm."""
    cv2.setNumThreads(1)
    decoders = gpu_decoders() if gpu else PROCESSOR
    archive, entry = _video(path)
    with tempfile.TemporaryDirectory() as out:
        scanner = Scanner(archive, open_store(out), Inspector.open(load_models(), gpu), (), decoders=decoders)
        piece = Piece(entry, "starter", 1, "key")
        at_once = CHUNKS_AT_ONCE_ON_GPU if gpu else 1
        scanner.together([[piece]] * at_once)
        started = time.perf_counter()
        return scanner.together([[piece] * repeats] * at_once) / (time.perf_counter() - started)


def plain(device: str, repeats: int, path: Path) -> float:
    def scan() -> int:
        return sum(len(eager(device)([ArrayFrame(pixels)])) for pixels in plain_samples(path))

    scan()
    started = time.perf_counter()
    return sum(scan() for _ in range(repeats)) / (time.perf_counter() - started)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_footage_options(parser)
    parser.add_argument("--repeats", type=int, default=20, help="how often each timed thread scans the 4K stretch")
    parser.add_argument("--device", choices=("cuda", "cpu"), default="cuda", help="cpu only tries out this command")
    options = parser.parse_args()
    footage, gpu = open_footage(options), options.device == "cuda"
    decoders = gpu_decoders()
    on_device, on_processor = Inspector.open(load_models(), gpu), Inspector.open(load_models())

    passed = True
    for encoding in (H264, HEVC, SPARSE):
        path = footage.stretch(encoding)
        nvdec = isinstance(next(sample_video(*_video(path), 1, 0, 1, decoders))[1], DeviceFrame)
        pairs = zip(_answers(path, on_device, decoders), _answers(path, on_processor, PROCESSOR), strict=True)
        agreement = Agreement.of(pairs)
        print(f"{encoding.name}: decoded by {'NVDEC' if nvdec else 'the processor'}; the same condition on {agreement}")
        passed &= nvdec and all(agreement.defective)

    path, workers = footage.stretch(H264), min(CORES, WORKERS_PER_GPU)
    rate = sum(in_processes(partial(ours, gpu, options.repeats), [path] * workers, workers))
    print(f"feederscan, {workers} workers on one GPU: {rate:.1f} hours of 4K footage per GPU-hour")
    for device in dict.fromkeys(("cpu", options.device)):
        peer = sum(in_processes(partial(plain, device, options.repeats), [path] * CORES))
        verdict = "met" if rate >= MARGIN * peer else "missed"
        print(f"Keyframes decoded on {CORES} cores, eager PyTorch on {device}: {peer:.1f} hours an hour")
        print(f"  feederscan is {rate / peer:.1f}× as fast; the target of {MARGIN}× is {verdict}")
    raise SystemExit(0 if passed else 1)


if __name__ == "__main__":
    main()
