"""`feederscan scan` beside its floor and its peers, on synthetic footage. docs/speed.md has the method."""

import argparse
import json
import os
import shutil
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

import psutil

from benchmarks.scan_answers import Agreement, Seen, losses_on_val, scanned, seen_in
from benchmarks.scan_footage import H264, HEVC, SHOTS, SPARSE, Encoding, Footage, add_footage_options, open_footage
from benchmarks.scan_peers import CORES, eager, plain_samples
from benchmarks.scan_s3 import SlowS3, keyframe_and_index_bytes, slow_s3
from feederscan.footage.frame import ArrayFrame
from feederscan.jobs.cluster import WORKER_ENVIRONMENT
from feederscan.models.folder import load_models
from feederscan.models.inspector import Inspector

ROOT = Path(__file__).parents[1]
PEER_PACKAGES = ROOT / ".tools/peers"
NAMES = {
    "ours": "feederscan",
    "floor": "The floor",
    "pool": "Process pool, PyAV or OpenCV",
    "daft": "Daft",
    "opencv": "Ray Data, OpenCV",
    "read_videos": "Ray's `read_videos`",
    "s3": "feederscan, from S3",
}
PEERS = ("pool", "daft", "opencv", "read_videos")
PATIENCE_S = 150  # for one run at scale 1


@dataclass(frozen=True)
class Scene:
    title: str
    encoding: Encoding | None  # None for photos
    margin: float  # over the fastest peer
    samples: dict[str, int]  # for each core, by contender
    clip_s: int | None = None  # None for a clip on each core
    one_video: bool = False  # for feederscan, which can share a video among cores

    def files(self, contender: str, scale: int) -> tuple[int, int]:
        """How many, and the samples in each."""
        samples, each = self.samples[contender] * scale, self.clip_s if self.encoding else 1
        if each:
            return CORES * samples // each, each
        return (1, CORES * samples) if self.one_video and contender == "ours" else (CORES, samples)


def _shares(ours: int, pool: int, others: int, **more: int) -> dict[str, int]:
    """feederscan and the fastest peer get enough that start-up is under a tenth of their time on two cores."""
    return {"ours": ours, "floor": others, "pool": pool, "daft": others} | more


SCENES = {
    "h264": Scene("4K H.264, one long video", H264, 2, _shares(256, 88, 24, opencv=8, read_videos=4), one_video=True),
    "photos": Scene("12-megapixel photos", None, 2, _shares(256, 72, 24, s3=256)),
    "hevc": Scene("4K HEVC 10-bit", HEVC, 1.3, _shares(208, 72, 16, opencv=4)),
    "sparse": Scene("1080p, a keyframe every 8 s", SPARSE, 1.3, _shares(192, 96, 32)),
    "clips": Scene("4K H.264, 3 s clips", H264, 1.3, _shares(240, 72, 24, s3=240), clip_s=3),
}


@dataclass(frozen=True)
class Run:
    seconds: float
    peak_gb: float
    samples: int
    steady_s: float | None = None  # from a contender that times itself


def measure(arguments: list[str], environment: dict[str, str], patience_s: float) -> tuple[float, float, str]:
    """Seconds, peak GB and output. Memory is the proportional set size of the command and all that it starts."""
    started, peak = time.perf_counter(), 0
    with tempfile.TemporaryFile("w+") as output, tempfile.TemporaryFile("w+") as errors:
        command = [sys.executable, "-m", *arguments]
        run = psutil.Popen(command, env=os.environ | environment, cwd=ROOT, stdout=output, stderr=errors)
        while run.poll() is None:
            total = 0
            for process in (run, *run.children(recursive=True)):
                with suppress(psutil.Error):
                    total += process.memory_full_info().pss
                    if time.perf_counter() - started > patience_s:
                        process.kill()
            peak = max(peak, total)
            with suppress(psutil.TimeoutExpired):
                run.wait(2)
        seconds = time.perf_counter() - started
        for file in (output, errors):
            file.seek(0)
        if run.returncode:
            raise RuntimeError(f"status {run.returncode} after {seconds:.0f} s: {errors.read().strip()[-200:]!r}")
        return seconds, peak / 1e9, output.read()


@dataclass
class Bench:
    footage: Footage
    scratch: Path
    scale: int
    servers: ExitStack
    targets: list[str] = field(default_factory=list)
    start_ups: dict[str, Run] = field(default_factory=dict)
    references: dict[Encoding | None, list[list[Seen]]] = field(default_factory=dict)
    rates: dict[tuple[str, str], float] = field(default_factory=dict)  # samples a second, start-up apart
    peak_gb: float = 0.0

    @cached_property
    def s3(self) -> SlowS3:
        return self.servers.enter_context(slow_s3(self.scratch / "s3"))

    def folder(self, scene: Scene, contender: str) -> Path:
        count, seconds = scene.files(contender, self.scale)
        return self.footage.clips(scene.encoding, count, seconds) if scene.encoding else self.footage.stills(count)

    def target(self, what: str, target: str, measured: str, met: bool) -> None:
        self.targets.append(f"| {what} | {target} | {measured} | {'met' if met else '**missed**'} |")

    def scan(self, archive: Path | str, *options: str, **environment: str) -> Run:
        shutil.rmtree(out := self.scratch / "out", ignore_errors=True)
        command = ["feederscan", "scan", str(archive), "--out", str(out), *options]
        seconds, peak_gb, _ = measure(command, environment, 2 * PATIENCE_S * self.scale)
        self.peak_gb = max(self.peak_gb, peak_gb)
        return Run(seconds, peak_gb, len(scanned(out)))

    def run(self, contender: str, folder: Path) -> Run:
        if contender == "s3":
            return self.scan(self.s3.upload(folder), **self.s3.environment)
        if contender == "ours":
            return self.scan(folder, "--workers", str(CORES))
        environment = {"OMP_NUM_THREADS": "1", "DO_NOT_TRACK": "1"}
        environment |= WORKER_ENVIRONMENT if contender == "floor" else {}
        # Daft wants an older pyarrow than the product's, so these two have packages of their own.
        environment |= {"PYTHONPATH": str(PEER_PACKAGES)} if contender in ("daft", "read_videos") else {}
        command = ["benchmarks.scan_peers", contender, str(folder)]
        seconds, peak_gb, output = measure(command, environment, PATIENCE_S * self.scale)
        return Run(seconds, peak_gb, **json.loads(output.splitlines()[-1]))

    def start_up(self, contender: str) -> Run:
        """The same command on one sample for each core."""
        contender = "ours" if contender == "s3" else contender
        if contender not in self.start_ups:
            self.start_ups[contender] = self.run(contender, self.footage.instants(CORES))
        return self.start_ups[contender]

    def one_photo(self) -> None:
        folder = self.footage.stills(1)
        for cache, environment in (("its usual cache", {}), ("an empty cache", {"XDG_CACHE_HOME": str(self.scratch)})):
            seconds = self.scan(folder, **environment).seconds
            print(f"| One photo | feederscan, {cache} | 1 | {seconds:.1f} | | | |", flush=True)
            self.target(f"One photo, from command to report, with {cache}", "< 10 s", f"{seconds:.1f} s", seconds < 10)

    def val(self, folder: Path) -> None:
        sources = sorted(labels.parent for labels in folder.glob("*/val.json"))
        if losses := losses_on_val(sources, Inspector.open(load_models()), eager()):
            name = max(losses, key=losses.__getitem__)
            worst = f"{losses[name]:.4f}, in `{name}`"
            self.target(
                "Figures on `val`: the greatest loss against eager fp32", "≤ 0.005", worst, losses[name] <= 0.005
            )

    def scene(self, name: str, contenders: list[str]) -> None:
        scene, runs = SCENES[name], {}
        for contender in (each for each in scene.samples if each in contenders):
            try:
                runs[contender] = self._row(name, contender)
            except Exception as error:  # One contender must not cost the rest of the table.
                print(f"| {scene.title} | {NAMES[contender]} | failed: {error} | | | | |", flush=True)
                continue
            if contender == "ours":
                self._answers(scene)
        if "ours" in runs:
            self._ratios(name, runs)

    def _row(self, name: str, contender: str) -> Run:
        scene = SCENES[name]
        start = Run(0, 0, 0) if contender == "floor" else self.start_up(contender)
        run = self.run(contender, self.folder(scene, contender))
        steady_s = run.steady_s or run.seconds - start.seconds
        rate = self.rates[name, contender] = (run.samples - start.samples) / steady_s
        figures = f"{run.seconds:.1f} | {run.seconds - steady_s:.1f} | {rate:.2f} | {run.peak_gb:.2f}"
        print(f"| {scene.title} | {NAMES[contender]} | {run.samples} | {figures} |", flush=True)
        return run

    def _ratios(self, name: str, runs: dict[str, Run]) -> None:
        scene, rates = SCENES[name], {contender: self.rates[name, contender] for contender in runs}
        if "opencv" in rates:
            ratio = rates["ours"] / rates["opencv"]
            self.target(f"{scene.title}: against Ray Data with OpenCV", "≥ 5×", f"{ratio:.2f}×", ratio >= 5)
        if best := max(rates.keys() & PEERS, key=rates.__getitem__, default=None):
            ratio, what = rates["ours"] / rates[best], f"{scene.title}: against the fastest peer ({NAMES[best]})"
            self.target(what, f"≥ {scene.margin}×", f"{ratio:.2f}×", ratio >= scene.margin)
        if "floor" in rates:
            ratio = rates["floor"] / rates["ours"]
            self.target(f"{scene.title}: time over the floor's", "≤ 1.25×", f"{ratio:.2f}×", ratio <= 1.25)
        if "s3" in runs:
            ratio = runs["s3"].seconds / runs["ours"].seconds
            self.target(f"{scene.title}: time from S3 with 30 ms added", "≤ 1.15×", f"{ratio:.2f}×", ratio <= 1.15)
        if "s3" in runs and scene.encoding:
            ratio = sum(self.s3.sent) / keyframe_and_index_bytes(self.folder(scene, "s3"))
            self.target(f"{scene.title}: bytes read over keyframes and index", "≤ 1.2×", f"{ratio:.2f}×", ratio <= 1.2)

    def _answers(self, scene: Scene) -> None:
        """The footage repeats, so every sample is compared with the reference's answer on the frame that it repeats."""
        (count, seconds), found = scene.files("ours", self.scale), scanned(self.scratch / "out")
        if scene.encoding not in self.references:
            paths = [self.footage.stretch(scene.encoding)] if scene.encoding else self.footage.stills(SHOTS).iterdir()
            frames = (ArrayFrame(pixels) for path in sorted(paths) for pixels in plain_samples(path))
            self.references[scene.encoding] = [seen_in(eager()([frame])[0]) for frame in frames]
        reference = self.references[scene.encoding]

        def pairs() -> Iterator[tuple[list[Seen], list[Seen]]]:
            for (source, second), seen in found.items():
                number = int(Path(source).stem)
                start = scene.encoding.start_s(number, seconds) if scene.encoding else number
                yield seen, reference[(start + second) % len(reference)]

        agreement, intervals = Agreement.of(pairs()), count * seconds
        self.target(f"{scene.title}: intervals sampled", "all", f"{len(found)} of {intervals}", len(found) == intervals)
        self.target(f"{scene.title}: as eager fp32", "all flags", str(agreement), all(agreement.defective))

    def summary(self) -> None:
        if self.peak_gb:
            self.target("feederscan's peak memory", "< 4 GB", f"{self.peak_gb:.2f} GB", self.peak_gb < 4)
        print("\n| What | Target | Measured | |\n|---|---|---|---|", *self.targets, sep="\n")
        if rate := self.rates.get(("h264", "ours")):
            print("\n| Machines | Cores in all | Hours for 100 h of 4K | For 10,000 h |\n|--:|--:|--:|--:|")
            for machines, cores in ((1, 2), (1, 16), (10, 160), (50, 800)):
                hours = 100 / (rate / CORES * cores)
                print(f"| {machines} | {cores} | {hours:,.2f} | {100 * hours:,.1f} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_footage_options(parser)
    parser.add_argument("--scenes", nargs="+", choices=["one", "val", *SCENES], default=["one", "val", *SCENES])
    parser.add_argument("--contenders", nargs="+", choices=NAMES, default=list(NAMES))
    parser.add_argument("--scale", type=int, default=1, help="multiplies the footage of every run")
    parser.add_argument("--build", action="store_true", help="make the footage, and time nothing")
    options = parser.parse_args()
    names = [name for name in options.scenes if name in SCENES]

    with tempfile.TemporaryDirectory() as scratch, ExitStack() as servers:
        bench = Bench(open_footage(options), Path(scratch), options.scale, servers)
        for name in names:
            for contender in SCENES[name].samples.keys() & options.contenders:
                bench.folder(SCENES[name], contender)
        bench.footage.instants(CORES)
        if options.build:
            return
        os.sync()
        eager()  # Libraries come from disk, and models are converted, before anything is timed.
        bench.run("ours", bench.footage.instants(CORES))
        print("| Footage | Contender | Samples | Seconds | Of which start-up | Samples a second after it | Peak GB |")
        print("|---|---|--:|--:|--:|--:|--:|")
        try:
            if "one" in options.scenes:
                bench.one_photo()
            if "val" in options.scenes:
                bench.val(options.photos)
            for name in names:
                bench.scene(name, options.contenders)
        finally:
            bench.summary()


if __name__ == "__main__":
    main()
