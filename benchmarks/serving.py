"""Times `feederscan serve` against the Inspector itself and against a plain Serve chain, then overloads and wounds it.

    python -m benchmarks.serving [--photo FILE] [--models DIR]

Every figure is a ratio within one run. The default photo is a synthetic frame, enlarged to 12 megapixels.
"""

import argparse
import tempfile
import threading
import time
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import median

import av
import cv2
import numpy as np

from feederscan.demo.flight import Demo, write_demo
from feederscan.footage.photo import open_photo
from feederscan.models.folder import load_models
from feederscan.models.inspector import Inspector
from tests.serving.process import Reply, Server, running

INSPECT = "/v1/inspect"
CLIENTS = 4
PAIRS = 20
THROUGHPUT_S = 8
OVERLOAD_S = 15


def enlarged_photo(demo: Demo) -> bytes:
    """With a sensor's noise, so that it is as large and as slow to decode as a camera's."""
    with av.open(str(min(demo.archive.rglob("*.MP4")))) as video:
        pixels = next(video.decode(video=0)).to_ndarray(format="bgr24")
    margin = (pixels.shape[1] - pixels.shape[0] * 4 // 3) // 2
    large = cv2.resize(pixels[:, margin:-margin], (4000, 3000), interpolation=cv2.INTER_CUBIC)
    noise = np.random.default_rng(0).integers(-7, 8, (3000, 4000, 1), np.int16)
    return cv2.imencode(".jpg", (large + noise).clip(0, 255).astype(np.uint8), [cv2.IMWRITE_JPEG_QUALITY, 95])[
        1
    ].tobytes()


def processor_s(server: Server) -> float:
    return sum(server.each(lambda process: sum(process.cpu_times()[:2])))


def memory_mb(server: Server) -> float:
    return sum(server.each(lambda process: process.memory_full_info().pss)) / 1e6


def keep_calling(call: Callable[[], Reply], stop: threading.Event) -> list[Reply]:
    replies = []
    while not stop.is_set():
        replies.append(call())
        if replies[-1].status == 503:
            stop.wait(0.2)
    return replies


def latency(server: Server, photo: bytes, models: str | None) -> float:
    """Turn and turn about, so that both meet the same machine. Returns the median over HTTP, in seconds."""
    cv2.setNumThreads(1)
    inspector, direct, served = Inspector.open(load_models(models)), [], []
    for _ in range(PAIRS + 3):
        started = time.perf_counter()
        [inspection] = inspector([open_photo(photo)])
        direct.append(time.perf_counter() - started)
        served.append(server.call(INSPECT, photo).seconds)
    own, http = median(direct[3:]), median(served[3:])
    print(f"A photo of {len(photo) / 1e6:.1f} MB, with {len(inspection.sightings)} insulators")
    print(f"Latency: {http * 1000:.0f} ms over HTTP, {own * 1000:.0f} ms direct: {http / own:.2f}× (at most 1.25×)")
    return http


def throughput(server: Server, photo: bytes, name: str) -> float:
    stop = threading.Event()
    with ThreadPoolExecutor(CLIENTS) as clients:
        list(clients.map(lambda _: server.call(INSPECT, photo), range(CLIENTS)))
        started, spent = time.perf_counter(), processor_s(server)
        work = [clients.submit(keep_calling, lambda: server.call(INSPECT, photo), stop) for _ in range(CLIENTS)]
        time.sleep(THROUGHPUT_S)
        stop.set()
    replies = [reply for client in work for reply in client.result()]
    assert {reply.status for reply in replies} == {200}
    rate = len(replies) / (time.perf_counter() - started)
    each_ms = (processor_s(server) - spent) / len(replies) * 1000
    print(f"{name}: {rate:.2f} requests a second from {CLIENTS} clients, {each_ms:.0f} ms of processor time each")
    return rate


def overload(server: Server, photo: bytes, capacity: float, usual_s: float) -> None:
    right, count = server.call(INSPECT, photo).body, max(round(10 * capacity * OVERLOAD_S), 3)
    memory, work, started = [memory_mb(server)], [], time.perf_counter()
    with ThreadPoolExecutor(128) as clients, ThreadPoolExecutor(1) as watcher:
        samples = []
        for number in range(count):
            time.sleep(max(started + number * OVERLOAD_S / count - time.perf_counter(), 0))
            work.append(clients.submit(server.call, INSPECT, photo))
            if (number + 1) % (count // 3) == 0:
                samples.append(watcher.submit(memory_mb, server))
    seconds, replies = time.perf_counter() - started, [client.result() for client in work]
    memory += [sample.result() for sample in samples]
    answered = [reply for reply in replies if reply.status == 200]
    after_s = median(server.call(INSPECT, photo).seconds for _ in range(5))
    print(f"Ten times capacity for {OVERLOAD_S} s: {_tally(replies, right)}")
    print(f"  it still answered {len(answered) / seconds / capacity:.2f}× its capacity")
    print(f"  memory before and after each third: {', '.join(f'{mb:.0f}' for mb in memory)} MB", end="")
    print(f"; the last is {memory[-1] / memory[1]:.2f}× the first third's")
    print(f"  latency straight afterwards: {after_s / usual_s:.2f}× the usual")


def beside_a_scan(server: Server, photo: bytes, demo: Demo, usual_s: float) -> None:
    scan, stop = server.call("/v1/scans", {"network": str(demo.network), "every": 2}).json(), threading.Event()
    with ThreadPoolExecutor(1) as client:
        work = client.submit(keep_calling, lambda: server.call(INSPECT, photo), stop)
        try:
            scan = server.ended_scan(scan["id"])
        finally:
            stop.set()
    assert scan["status"] == "done", scan
    middle, slow = np.percentile([reply.seconds for reply in work.result()], (50, 95)) / usual_s
    print(f"Beside a scan of {scan['progress']['frames']} frames: {middle:.2f}× the usual latency, {slow:.2f}× at p95")


def kills(server: Server, photo: bytes) -> None:
    right, stop = server.call(INSPECT, photo).body, threading.Event()
    finding = f"/v1/defects/{server.call('/v1/defects').json()['defects'][0]['finding_id']}"

    def review() -> Reply:
        time.sleep(0.1)
        return server.call(f"{finding}/reviews", {"status": "confirmed"})

    with ThreadPoolExecutor(CLIENTS + 1) as clients:
        work = [clients.submit(keep_calling, lambda: server.call(INSPECT, photo), stop) for _ in range(CLIENTS)]
        reviews = clients.submit(keep_calling, review, stop)
        try:
            for name in ("segmenter", "api"):
                time.sleep(2)
                server.kill(f"feederscan:{name}")
                started = time.perf_counter()
                while server.call(INSPECT, photo).status != 200:
                    time.sleep(0.2)
                print(f"The {name} replica was killed, and answers came again in {time.perf_counter() - started:.0f} s")
            time.sleep(2)
        finally:
            stop.set()
    acknowledged = {reply.json()["review_id"] for reply in reviews.result() if reply.status == 201}
    stored = {entry["review_id"] for entry in server.call(finding).json()["reviews"]}
    print(f"  meanwhile: {_tally([reply for client in work for reply in client.result()], right)}")
    print(f"  {len(acknowledged)} reviews acknowledged, {len(acknowledged - stored)} lost")


def _tally(replies: list[Reply], right: bytes) -> str:
    statuses = sorted(Counter(reply.status for reply in replies).items())
    wrong = sum(reply.status == 200 and reply.body != right for reply in replies)
    return ", ".join([*(f"{count} × {status}" for status, count in statuses), f"{wrong} wrong"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--photo", type=Path)
    parser.add_argument("--models")
    options = parser.parse_args()
    models = ["--models", options.models] if options.models else []
    with tempfile.TemporaryDirectory() as folder:
        demo = write_demo(Path(folder))
        photo = options.photo.read_bytes() if options.photo else enlarged_photo(demo)
        roots = ["--root", demo.archive, "--root", demo.network]
        with running("feederscan", "serve", Path(folder, "out"), *roots, *models) as server:
            usual_s = latency(server, photo, options.models)
            capacity = throughput(server, photo, "feederscan")
            overload(server, photo, capacity, usual_s)
            beside_a_scan(server, photo, demo, usual_s)
            kills(server, photo)
    with running("benchmarks.serving_plain", *models) as server:
        print(
            f"Throughput: {capacity / throughput(server, photo, 'The plain chain'):.2f}× the plain chain (at least 2×)"
        )


if __name__ == "__main__":
    main()
