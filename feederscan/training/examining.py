"""Puts labelled photos through a model folder, on the GPU where there is one and otherwise on every core."""

import ctypes
import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from queue import SimpleQueue
from typing import TypeVar

from feederscan.errors import BadFileError, FeederscanError
from feederscan.models.folder import Models
from feederscan.models.inspector import Inspector
from feederscan.models.runtime import open_runtime
from feederscan.models.structure import StructureJudge
from feederscan.training.evaluation import inspect_photo, judge_photo
from feederscan.training.formats.folders import as_cutouts
from feederscan.training.formats.names import SOUND
from feederscan.training.labels import Dataset, Photo
from feederscan.training.metrics import PhotoResult

Item = TypeVar("Item")
Result = TypeVar("Result")

MOST_WORKERS = 8  # each holds a copy of the models, so further cores go to their threads


def fitted(datasets: Sequence[Dataset], chains: Sequence[Models]) -> list[Dataset]:
    """The data as these models know it: their own classes name cutouts, and their records tell what is synthetic."""
    defects = {name for chain in chains for name in chain.classifier.description.defects}
    made = {seen.name for chain in chains for seen in chain.classifier.description.data if seen.synthetic}
    return [replace(as_cutouts(d, defects), synthetic=d.synthetic or d.name in made) for d in datasets]


def require_judge(models: Models, name: str, datasets: Sequence[Dataset]) -> None:
    """Refuses class folders of whole structures that these models cannot be measured on."""
    for dataset in datasets:
        if not any(map(_is_structure, dataset.photos)):
            continue
        folders = f"{dataset.location} has the class folders {', '.join(dataset.classes)}"
        if len(dataset.classes) > 1 and SOUND.isdisjoint(dataset.classes):
            raise BadFileError(f"{folders}; name the one with no defects `normal` or `healthy`.")
        if models.structure is None:
            raise FeederscanError(
                f"{folders}, which are for a structure model, and there is none in {name}; "
                "train one with models/semi-protopnet.yaml and pass it as --models."
            )


def examine(models: Models, photos: Sequence[Photo]) -> Iterator[PhotoResult]:
    """A result for each photo, in order."""
    return on_every_core(partial(_examiner, models, photos), photos)


def on_every_core(opener: Callable[[bool, int], Callable[[Item], Result]], items: Sequence[Item]) -> Iterator[Result]:
    """A result for each item, in order. `opener` makes a worker, given whether there is a GPU, and its threads."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    count, gpu = min(cores, MOST_WORKERS, len(items)), _has_gpu()
    idle: SimpleQueue[Callable[[Item], Result]] = SimpleQueue()
    for _ in range(count):
        idle.put(opener(gpu, cores // count))

    def run(item: Item) -> Result:
        examiner = idle.get()
        try:
            return examiner(item)
        finally:
            idle.put(examiner)

    with ThreadPoolExecutor(count) as pool:
        yield from pool.map(run, items)


def _examiner(models: Models, photos: Sequence[Photo], gpu: bool, threads: int) -> Callable[[Photo], PhotoResult]:
    """Opens only the models that these photos need."""
    kinds = set(map(_is_structure, photos))
    if False in kinds:
        inspector = Inspector.open(Models(models.segmenter, models.classifier), gpu, threads)
    if True in kinds and models.structure:
        judge = StructureJudge(open_runtime(models.structure, gpu, threads), models.structure.description)
    return lambda photo: judge_photo(judge, photo) if _is_structure(photo) else inspect_photo(inspector, photo)


def _is_structure(photo: Photo) -> bool:
    return photo.verdict is not None and not photo.labels


def _has_gpu() -> bool:
    try:
        ctypes.CDLL("libcuda.so.1")  # Where there is no driver, this spares the seconds that importing torch takes.
    except OSError:
        return False
    import torch

    return torch.cuda.is_available()
