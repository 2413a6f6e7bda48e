"""Reviews as COCO labels that `feederscan train --data` takes as they are."""

import json
from dataclasses import dataclass

import numpy as np

from feederscan.errors import FeederscanError
from feederscan.footage.frame import ArrayFrame, Frame, resize
from feederscan.models.description import DEFECTS, INSULATOR
from feederscan.reports.exports.judged import Judgement, Judgements
from feederscan.reports.exports.ordering import Row
from feederscan.reports.exports.originals import as_jpeg, file_name, original_frame, sightings_in, stored_picture
from feederscan.reports.exports.picking import Candidate, place_group, safe_name
from feederscan.reports.exports.prelabels import prelabelled
from feederscan.reports.ids import short_hash
from feederscan.reports.overlay import Reviewed
from feederscan.reports.publish import finished_scan
from feederscan.state.catalogue import Catalogue
from feederscan.state.pictures import Picture
from feederscan.state.reviews import Journal
from feederscan.storage import Store, open_file, open_store

VAL_SHARE = 0.2
DESCRIPTION = "Outlines by feederscan's models, conditions from reviews"


@dataclass(frozen=True)
class Exported:
    location: str
    frames: int
    defective: int
    healthy: int
    rebuilt: int  # frames whose footage could no longer be read


def export_reviews(out: str, to: str) -> Exported:
    """Into a folder as train.json and val.json or, if `to` is a .json, unsplit; the pictures go to images/."""
    snapshot, manifest = finished_scan(out)
    store, key = open_file(to) if to.lower().endswith(".json") else (open_store(to), None)
    keys = [key] if key else ["train.json", "val.json"]
    for key in keys:
        if store.stat(key) and DESCRIPTION.encode() not in store.read(key, 0, 200):
            raise FeederscanError(f"{store.locate(key)} holds other labels; give another --to.")

    journal, catalogue = Journal(snapshot), Catalogue(snapshot)
    judgements = Judgements(Reviewed.read(snapshot, journal, best_views=False), journal)
    frames = [_candidate(judged[0]) for judged in judgements.by_frame.values()]
    sightings = sightings_in(catalogue, frames)
    rows = {frame.frame_id: judgements.labelled(frame.frame_id, sightings[frame.frame_id]) for frame in frames}
    images, rebuilt = {}, 0
    for frame in (frame for frame in frames if not all(row["unreviewed"] for row in rows[frame.frame_id])):
        recording = catalogue.recordings[frame.content_key]
        whole = original_frame(open_store(manifest.choices.archive), recording, frame.time_s)
        pixels, data = whole or (_rebuilt(snapshot.out, frame, rows[frame.frame_id]), None)
        if pixels:
            name = f"images/{file_name(frame, recording)}"
            store.write(name, data or as_jpeg(pixels))
            images[frame] = {"file_name": name, "width": pixels.width, "height": pixels.height}
            rebuilt += whole is None
    if not images:
        raise FeederscanError(f"{out} has no reviewed insulator to export; review findings in `feederscan serve`.")

    reviewed = [(frame.group, row) for frame in images for row in rows[frame.frame_id] if not row["unreviewed"]]
    held = _held_out({frame.group for frame in images}, {group for group, row in reviewed if row["flags"]})
    info = {"description": DESCRIPTION, "synthetic": "synthetic" in (manifest.note or "").lower()}
    # Both files number the classes alike.
    classes = list(
        dict.fromkeys([INSULATOR, *DEFECTS, *(flag["defect"] for _, row in reviewed for flag in row["flags"])])
    )
    for key, is_val in zip(keys, (False, True), strict=False):
        if split := {
            frame: image for frame, image in images.items() if len(keys) == 1 or (frame.group in held) == is_val
        }:
            store.write(key, json.dumps({"info": info, **prelabelled(split, rows, classes)}).encode())
        else:
            store.delete(key)
    defective = sum(bool(row["flags"]) for _, row in reviewed)
    return Exported(open_store(to).uri, len(images), defective, len(reviewed) - defective, rebuilt)


def _candidate(judgement: Judgement) -> Candidate:
    shown, finding = judgement.shown, judgement.finding
    pole = finding["pole_id"] or next(iter(finding["candidates"]), None)
    group = f"pole-{safe_name(pole)}" if pole else place_group(finding | shown.model_dump())
    return Candidate(
        shown.frame_id, shown.content_key, shown.time_s, shown.width, shown.height, shown.frame_picture, None, group, 0
    )


def _held_out(groups: set[str], defective: set[str]) -> set[str]:
    """A pole's name decides, so that it stays on its side as reviews accumulate. Of a few, one is still held out."""
    lots = {group: int(short_hash(f"val {group}", 8), 16) / 16**8 for group in groups}
    # Training keeps one pole at least, and one with a defect if there is any.
    others = sorted(groups - {max(defective or groups, key=lots.__getitem__)}, key=lots.__getitem__)
    return {group for group in others if lots[group] < VAL_SHARE} or set(others[:1])


def _rebuilt(out: Store, frame: Candidate, rows: list[Row]) -> Frame | None:
    """The reduced frame at full size again, with the crops laid back in: a defect shows only in those."""
    if not (reduced := stored_picture(out, frame.picture)):
        return None
    pixels = _at_size(reduced[0], frame.width, frame.height)
    for row in sorted(rows, key=lambda row: not row["unreviewed"]):
        if crop := stored_picture(out, row["picture"]):
            x0, y0, x1, y1 = Picture.parse(row["picture"]).box
            pixels[y0:y1, x0:x1] = _at_size(crop[0], x1 - x0, y1 - y0)
    return ArrayFrame(pixels)


def _at_size(picture: Frame, width: int, height: int) -> np.ndarray:
    return resize(picture.region((0, 0, picture.width, picture.height)), width, height)
