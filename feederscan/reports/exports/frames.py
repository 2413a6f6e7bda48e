"""Frames to label, with the models' own labels to correct, in the COCO layout that CVAT imports."""

import io
import itertools
import json
import zipfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

import pyarrow as pa

from feederscan.errors import FeederscanError
from feederscan.models.description import DEFECTS, INSULATOR
from feederscan.reports import schemas
from feederscan.reports.exports.originals import as_jpeg, file_name, original_frame, sightings_in, stored_picture
from feederscan.reports.exports.picking import Candidate, Novelty, candidates, spread
from feederscan.reports.exports.prelabels import prelabelled
from feederscan.reports.publish import finished_scan
from feederscan.state.catalogue import Catalogue, Recording
from feederscan.state.tables import read_parquet
from feederscan.state.views import UNMASKED, views_of
from feederscan.storage import Store, open_file, open_store

ANNOTATIONS, IMAGES = "annotations/instances_default.json", "images/default"
EMPTY_SHARE = 0.1
"""Of the frames, these show nothing that the models found: what they miss can be taught in no other way."""

LOOKS_PER_FRAME = 20  # so that an archive of nothing but repeats is not read to its end
_PLACED = pa.schema([schemas.SIGHTINGS.field(name) for name in ("sighting_id", "feeder", "pole_id", "candidates")])


@dataclass(frozen=True)
class Exported:
    location: str
    frames: int
    groups: int
    reduced: int  # frames whose footage could no longer be read


def export_frames(out: str, to: str, count: int) -> Exported:
    """At most `count` frames, into a folder or a .zip."""
    snapshot, manifest = finished_scan(out)
    catalogue = Catalogue(snapshot)
    recordings = catalogue.recordings
    pool = [
        candidate for number in range(catalogue.shard_count) for candidate in _pool(snapshot.out, catalogue, number)
    ]
    with _writer(to) as write:
        copier = _Copier(snapshot.out, open_store(manifest.choices.archive), recordings, write)
        copier.copy(pool, count)
        if not copier.images:
            raise FeederscanError(f"{out} has no frame to export: no insulator was found, and no footage can be read.")
        info = {"description": f"Model-labelled by feederscan {manifest.model_id}", "model_labelled": True}
        info["synthetic"] = "synthetic" in (manifest.note or "")
        names = list(dict.fromkeys((INSULATOR, *DEFECTS, *manifest.checked_for)))
        coco = prelabelled(copier.images, sightings_in(catalogue, copier.images), names)
        write(ANNOTATIONS, json.dumps({"info": info, "licenses": [], **coco}).encode())
    return Exported(open_store(to).uri, len(copier.images), len({c.group for c in copier.images}), copier.reduced)


def _pool(out: Store, catalogue: Catalogue, number: int) -> list[Candidate]:
    shard, placed = (
        catalogue.shard(number, UNMASKED),
        read_parquet(out, f"sightings/part-{number:05d}.parquet", _PLACED),
    )
    return candidates(views_of(shard, catalogue.recordings), shard.sightings, placed)


@contextmanager
def _writer(to: str) -> Iterator[Callable[[str, bytes], None]]:
    zipped = to.lower().endswith(".zip")
    store, key = open_file(to) if zipped else (open_store(to), ANNOTATIONS)
    if store.stat(key):
        raise FeederscanError(f"{store.locate(key)} exists, and may hold corrected labels; give another --to.")
    if not zipped:
        yield store.write
        return
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as bundle:
        yield bundle.writestr
    store.write(key, file.getvalue())


@dataclass
class _Copier:
    """Writes the pictures of the frames that it takes."""

    out: Store
    archive: Store
    recordings: dict[str, Recording]
    write: Callable[[str, bytes], None]
    images: dict[Candidate, dict[str, Any]] = field(default_factory=dict)
    reduced: int = 0
    novelty: Novelty = field(default_factory=Novelty)

    def copy(self, pool: list[Candidate], count: int) -> None:
        found = self._taking([candidate for candidate in pool if candidate.picture], count)
        empty = self._taking([candidate for candidate in pool if not candidate.picture], count)
        # Either kind makes up for what the other lacks.
        for frames, total in ((found, count - int(EMPTY_SHARE * count)), (empty, count), (found, count)):
            list(itertools.islice(frames, total - len(self.images)))

    def _taking(self, pool: list[Candidate], count: int) -> Iterator[Candidate]:
        looks = itertools.count()
        return spread(pool, lambda candidate: next(looks) < LOOKS_PER_FRAME * count and self._take(candidate))

    def _take(self, candidate: Candidate) -> bool:
        stored, recording = stored_picture(self.out, candidate.picture), self.recordings[candidate.content_key]
        # The stored picture is looked at first, so that no video is decoded for a repeat.
        if stored and not self.novelty.admit(stored[0]):
            return False
        whole = original_frame(self.archive, recording, candidate.time_s)
        if not (picture := whole or stored) or not (stored or self.novelty.admit(picture[0])):
            return False
        frame, data = picture
        name = file_name(candidate, recording)
        self.write(f"{IMAGES}/{name}", data or as_jpeg(frame))
        self.images[candidate] = {"file_name": name, "width": frame.width, "height": frame.height}
        self.reduced += whole is None
        return True
