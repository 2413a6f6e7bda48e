"""The peer: plain Ray Data, OpenCV and eager PyTorch, with feederscan's weights, input sizes and sampling.

python -m benchmarks.scan_peer ARCHIVE OUT
"""

import sys
from collections.abc import Iterator
from pathlib import Path

from feederscan.jobs.cluster import ray_session


class Inspect:
    """Decodes in the actor, so full frames stay out of the object store. That is the peer's faster form."""

    def __init__(self) -> None:
        import cv2
        import torch

        from feederscan.models.classifier import Classifier
        from feederscan.models.folder import load_models
        from feederscan.models.inspector import Inspector
        from feederscan.models.networks import load_network
        from feederscan.models.runtime import torch_runtime
        from feederscan.models.segmenter import Segmenter

        torch.set_num_threads(1)
        cv2.setNumThreads(1)
        models = load_models()
        first, second = models.segmenter, models.classifier
        segment = Segmenter(torch_runtime(load_network(first)), first.description)
        classify = Classifier(torch_runtime(load_network(second)), second.description)
        self.inspector = Inspector(segment, classify, first.description, second.description)

    def __call__(self, row: dict) -> Iterator[dict]:
        import cv2

        from feederscan.footage.frame import ArrayFrame

        capture = cv2.VideoCapture(row["path"], cv2.CAP_FFMPEG, [cv2.CAP_PROP_N_THREADS, 1])
        rate, number = round(capture.get(cv2.CAP_PROP_FPS)), 0
        while capture.grab():
            if number % rate == 0:
                frame = ArrayFrame(cv2.cvtColor(capture.retrieve()[1], cv2.COLOR_BGR2RGB))
                for sighting in self.inspector([frame])[0].sightings:
                    yield {"source": Path(row["path"]).name, "time_s": number / rate, "condition": sighting.condition}
            number += 1


def main(archive: Path, out: Path) -> None:
    with ray_session():
        import pyarrow as pa
        import pyarrow.parquet as pq
        import ray

        clips = [{"path": str(path)} for path in sorted(archive.glob("*.mp4"))]
        pool = ray.data.ActorPoolStrategy(size=int(ray.cluster_resources()["CPU"]), max_tasks_in_flight_per_actor=1)
        rows = ray.data.from_items(clips, override_num_blocks=len(clips)).flat_map(Inspect, compute=pool, num_cpus=1)
        (out / "sightings").mkdir(parents=True)
        pq.write_table(pa.Table.from_pylist(rows.take_all()), out / "sightings/all.parquet")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
