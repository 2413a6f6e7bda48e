"""Scans a few frames in one child process, which is done before Ray would have started."""

import os
import pickle
import subprocess
import sys

import cv2

from feederscan.jobs.cluster import WORKER_ENVIRONMENT, has_cluster
from feederscan.jobs.scanner import Scanner
from feederscan.models.folder import Models
from feederscan.models.inspector import Inspector
from feederscan.state.pieces import Piece
from feederscan.storage import Store

MAX_SAMPLES = 8


def scan_alone(
    samples: dict[Piece, float], archive: Store, out: Store, models: Models, known_photos: frozenset[str]
) -> int | None:
    """The number of frames examined, or None if this is work for Ray.

    That includes any failure: Ray's workers find the file that crashes a decoder, and put other faults into words.
    """
    if sum(samples.values()) > MAX_SAMPLES or has_cluster():
        return None
    child = subprocess.run(
        [sys.executable, "-P", "-m", __name__],
        input=pickle.dumps((list(samples), archive, out, models, known_photos)),
        env=os.environ | WORKER_ENVIRONMENT | {"PYTHONPATH": os.pathsep.join(sys.path)},
        capture_output=True,
    )
    return None if child.returncode else int(child.stdout.split()[-1])


if __name__ == "__main__":
    cv2.setNumThreads(1)
    chunk, archive, out, models, known_photos = pickle.load(sys.stdin.buffer)
    print(Scanner(archive, out, Inspector.open(models), known_photos)(chunk))
