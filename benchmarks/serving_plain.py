"""The baseline for `benchmarks.serving`: a plain Serve chain, with eager PyTorch and whole frames between deployments.

It has the same weights, the same steps before and after them, and the same private Ray. Its segmenter's fine pass
takes the whole picture.
"""

import argparse
import asyncio
import logging
import signal
from typing import Any

import cv2
import numpy as np

from feederscan.footage.frame import ArrayFrame
from feederscan.jobs import cluster
from feederscan.models.classifier import Classifier
from feederscan.models.folder import load_models
from feederscan.models.inspector import Inspector, find
from feederscan.models.networks import load_network
from feederscan.models.runtime import torch_runtime
from feederscan.models.segmenter import Segmenter
from feederscan.models.structure import StructureJudge


class Segment:
    def __init__(self, folder: str | None) -> None:
        model = load_models(folder).segmenter
        self.segment = Segmenter(torch_runtime(load_network(model)), model.description, everywhere=True)

    def __call__(self, pixels: np.ndarray) -> Any:
        return find(self.segment, self.segment.description, [ArrayFrame(pixels)])[0][1]


class Classify:
    def __init__(self, folder: str | None) -> None:
        models = load_models(folder)
        second, third = models.classifier, models.structure
        classify = Classifier(torch_runtime(load_network(second)), second.description)
        self.inspector = Inspector(lambda _: [], classify, models.segmenter.description, second.description)
        self.judge = third and StructureJudge(torch_runtime(load_network(third)), third.description)

    def __call__(self, pixels: np.ndarray, insulators: Any) -> list[str]:
        sightings = self.inspector.assess(ArrayFrame(pixels), insulators)
        if self.judge and sightings:
            self.judge([pixels])
        return [sighting.condition for sighting in sightings]


class Front:
    def __init__(self, segment: Any, classify: Any) -> None:
        self.segment, self.classify = segment, classify

    async def __call__(self, request: Any) -> dict[str, list[str]]:
        photo = np.frombuffer(await request.body(), np.uint8)
        pixels = await asyncio.to_thread(cv2.imdecode, photo, cv2.IMREAD_COLOR_RGB)
        return {"sightings": await self.classify.remote(pixels, await self.segment.remote(pixels))}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--models")
    parser.add_argument("--port", type=int, required=True)
    options = parser.parse_args()
    cluster.OBJECT_STORE_BYTES = 2 * 2**30  # so that whole frames are not spilled to disk
    with cluster.ray_session():
        from ray import serve

        logging.getLogger("ray.serve").setLevel(logging.CRITICAL)
        deploy = serve.deployment(ray_actor_options={"num_cpus": 0.5})
        serve.start(http_options={"host": "127.0.0.1", "port": options.port})
        serve.run(deploy(Front).bind(deploy(Segment).bind(options.models), deploy(Classify).bind(options.models)))
        print(f"Serving at http://127.0.0.1:{options.port}", flush=True)
        signal.pause()


if __name__ == "__main__":
    main()
