"""The GPU path, with the processor standing in for the device. NVDEC itself needs `python -m benchmarks.gpu`."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor

import av
import numpy as np
import pytest
import torch

from feederscan.footage.decoding import PROCESSOR
from feederscan.footage.device import DeviceDecoders, DeviceFrame, gpu_decoders
from feederscan.footage.video import sample_video
from feederscan.jobs.scanner import Scanner
from feederscan.models import gpu
from feederscan.models.folder import load_models
from feederscan.models.networks import load_network
from feederscan.models.runtime import torch_runtime
from feederscan.state.pieces import Inbox, Piece
from feederscan.storage import open_store
from tests import toys
from tests.footage.files import SCENE, write_video


class StandIn(DeviceDecoders):
    """Software decoding, into the layouts that NVDEC gives."""

    def __init__(self):
        super().__init__(None)

    def frame(self, picture, turn):
        return DeviceFrame(picture.reformat(format="nv12" if picture.format.name == "yuv420p" else "p010le"), turn)


@pytest.mark.parametrize(("codec", "pix_fmt", "degrees"), [("libx264", "yuv420p", 0), ("libx265", "yuv420p10le", 90)])
def test_device_frames_have_the_processors_pixels(tmp_path, codec, pix_fmt, degrees):
    tags = {"pix_fmt": pix_fmt, "colorspace": 1}
    write_video(tmp_path / "a.mp4", range(24), gop=6, codec=codec, tags=tags, turn=(degrees, False))
    video = open_store(tmp_path), open_store(tmp_path).stat("a.mp4")
    ours, plain = (dict(sample_video(*video, 0.15, decoders=decoders)) for decoders in (StandIn(), PROCESSOR))
    assert list(ours) == list(plain) and len(ours) == 6
    for time_s, frame in ours.items():
        for look in (lambda frame: frame.reduced(40, 22), lambda frame: frame.region((3, 7, 96, 90))):
            assert np.abs(look(frame).astype(int) - look(plain[time_s])).max() <= 3


@pytest.mark.skipif(torch.cuda.is_available(), reason="there is a GPU")
def test_without_nvdec_the_processor_decodes():
    assert gpu_decoders() is PROCESSOR


def test_chunks_scanned_together_give_the_same_rows_even_if_the_device_fails(tmp_path):
    class Failing(StandIn):
        def frame(self, picture, turn):
            raise av.error.ExternalError(1, "out of memory")

    archive = open_store(tmp_path / "archive")
    archive.write("a.mp4", toys.video(seconds=6))
    chunks = [[Piece(archive.stat("a.mp4"), "toy", 1, "key", start_s, start_s + 2)] for start_s in (0, 2, 4)]

    def conditions(decoders):
        out = open_store(tmp_path / type(decoders).__name__)
        assert Scanner(archive, out, toys.inspector(), (), decoders=decoders).together(chunks) == 6
        finished = Inbox(out).load(piece.id for [piece] in chunks)
        return {key: (each.outcome, each.sightings["condition"].to_pylist()) for key, each in finished.items()}

    plain = conditions(PROCESSOR)
    assert all(outcome == "done" and found for outcome, found in plain.values())
    assert conditions(StandIn()) == conditions(Failing()) == plain


def test_pictures_that_wait_go_through_together_and_each_gets_its_own_answer():
    sizes, arrived = [], threading.Semaphore(0)

    def run(pixels):
        if not sizes:
            for _ in range(6):
                arrived.acquire()
            time.sleep(0.3)
        sizes.append(len(pixels))
        return pixels * 2

    def ask(pixels):
        arrived.release()
        return batched(pixels)

    batched, pictures = gpu.Batched(run), [np.full((1, 2, 2 + number % 2, 3), number) for number in range(6)]
    with ThreadPoolExecutor(6) as pool:
        assert all(map(np.array_equal, pool.map(ask, pictures), [2 * pixels for pixels in pictures]))
    assert sum(sizes) == 6 and len(sizes) <= 3


def test_half_precision_is_close_to_full_and_an_overflow_is_run_again(models_dir, monkeypatch):
    model, pixels = load_models(models_dir).segmenter, SCENE[None, :64, :64]
    network = load_network(model)
    monkeypatch.setattr(gpu, "load_network", lambda _: network)
    half, exact = gpu.gpu_runtime(model, "cpu"), torch_runtime(network)
    assert 0 < np.abs(half(pixels) - exact(pixels)).max() < 0.3
    network.head[0].bias.data += 1e6
    assert np.array_equal(half(pixels), exact(pixels))
