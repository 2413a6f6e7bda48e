"""Whether the models' answers hold on altered photos, and whether they look at the insulator or at its source.

python -m benchmarks.robustness [--models DIR] [--data data]
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import combinations

import numpy as np
from shapely import Polygon, convex_hull, multipoints

from benchmarks.alterations import ALTERATIONS, Altered, pasted, pixels_of, untouched
from benchmarks.options import accuracy_parser
from benchmarks.tables import Cells, print_table
from feederscan.footage.frame import ArrayFrame
from feederscan.models.description import CELL_PX, HEALTHY
from feederscan.models.folder import load_models
from feederscan.models.inspector import Inspector, Sighting
from feederscan.models.insulator import FILL, Insulator, overlap
from feederscan.training.evaluation import against_labels
from feederscan.training.examining import on_every_core
from feederscan.training.labels import Photo, read_split
from feederscan.training.metrics import PhotoResult, tally
from feederscan.training.tallies import Tallies, add_up

SOURCES = ("porcelain", "towers", "poles", "glass-strips", "wires")
HOSTS = ("towers", "poles")  # nearly all healthy, so a model that knows them by their scenery fails there
TRAINED_ON = ("flight", "composites")
SHORTEST_STRETCH = 1.2  # in thicknesses
TOUCHING, PARALLEL_GAP = 0.1, 1.5  # in thicknesses
PARALLEL_DEG, STRING_ASPECT = 15, 2

FIGURES = {
    "iou": "Mask IoU",
    "found_recall": "Found",
    "balanced_accuracy": "Balanced accuracy",
    "defective_flagged": "Defective flagged",
    "healthy_flagged": "Healthy flagged",
}
CHECKS = {
    "stretch": "A healthy stretch of a defective string reads healthy",
    "pasted": "A rightly named defect keeps its name on the scenery of `towers` or `poles`",
    "touching": "Two touching insulators are two sightings",
    "touching merged": "They are one sighting (otherwise one is missed)",
    "parallel": "Two parallel strings side by side are two sightings",
    "parallel merged": "They are one sighting (otherwise one is missed)",
    "porcelain whole": "A `broken` string of `porcelain` is one sighting",
    "flight whole": "A string with a missing disc is one sighting, in `flight` (training data)",
    "composites whole": "The same in `composites` (synthetic training data)",
    "flight flagged": "A string with a missing disc is flagged so, in `flight` (training data: plumbing, not accuracy)",
}

Entry = tuple[str, float, float]


@dataclass(frozen=True)
class Measured:
    photo: Photo
    results: dict[str, PhotoResult]  # by alteration
    entries: list[Entry]


def measure(inspector: Inspector, hosts: Sequence[Photo], item: tuple[int, Photo]) -> Measured:
    number, photo = item
    pixels, truth = pixels_of(photo), [photo.outline(label) for label in photo.labels]

    def look(altered: Altered) -> list[Sighting]:
        if photo.is_cutout:
            return list(map(altered.back, inspector.assess(altered.frame, list(map(altered.there, truth)))))
        return list(map(altered.back, inspector([altered.frame])[0].sightings))

    seen = look(untouched(pixels))
    plain, found = against_labels(photo, seen), [_shape(sighting.insulator) for sighting in seen]
    entries = list(_whole_strings(plain, truth, found))
    if photo.source in TRAINED_ON:
        return Measured(photo, {}, entries)
    results = {
        name: plain if alter is untouched else against_labels(photo, look(alter(pixels)))
        for name, alter in ALTERATIONS.items()
    }
    for name, result in results.items():
        pairs = zip(plain.outcomes, result.outcomes, strict=True)
        entries += [(name, one.predicted == other.predicted, 1) for one, other in pairs if result is not plain]
    entries += _neighbours(truth, found)
    if photo.source == "porcelain":
        entries += _stretches(inspector, photo, truth, pixels)
        moved = against_labels(photo, look(untouched(pasted(photo, pixels, hosts[number * 7 % len(hosts)]))))
        pairs = zip(plain.outcomes, moved.outcomes, strict=True)
        entries += [("pasted", after.right, 1) for before, after in pairs if before.right and before.defects]
    return Measured(photo, results, entries)


def _shape(insulator: Insulator) -> Polygon:
    return convex_hull(multipoints(insulator.hull()))


def _whole_strings(result: PhotoResult, truth: Sequence[Insulator], found: Sequence[Polygon]) -> Iterator[Entry]:
    """One sighting spans most of the string, and no other lies on it."""
    source = result.photo.source
    for outcome, shape in zip(result.outcomes, map(_shape, truth), strict=True):
        if ("broken" if source == "porcelain" else "missing_cap") in outcome.defects:
            shared = [(shape.intersection(one).area, one.area) for one in found]
            pieces = [part for part, whole in shared if part > 0.5 * min(whole, shape.area)]
            yield f"{source} whole", len(pieces) == 1 and pieces[0] > 0.6 * shape.area, 1
            yield f"{source} flagged", outcome.right, 1


def _neighbours(truth: Sequence[Insulator], found: Sequence[Polygon]) -> Iterator[Entry]:
    """Each label goes to the sighting that covers most of it, if that is a third or more."""
    shapes, strips = list(map(_shape, truth)), [insulator.strip() for insulator in truth]
    owners = [int(np.argmax([shape.area / 3, *(shape.intersection(one).area for one in found)])) for shape in shapes]
    for first, second in combinations(range(len(truth)), 2):
        a, b = strips[first], strips[second]
        gap = shapes[first].distance(shapes[second]) / min(a.thickness, b.thickness)
        strings = all(strip.length > STRING_ASPECT * strip.thickness for strip in (a, b))
        aligned = abs(np.sin(a.angle - b.angle)) < np.sin(np.radians(PARALLEL_DEG))
        abreast = abs((b.x - a.x) * np.cos(a.angle) + (b.y - a.y) * np.sin(a.angle)) < max(a.length, b.length) / 2
        kinds = {"touching": gap <= TOUCHING, "parallel": strings and aligned and abreast and gap <= PARALLEL_GAP}
        both, same = bool(owners[first] and owners[second]), owners[first] == owners[second]
        for kind in filter(kinds.get, kinds):
            yield kind, both and not same, 1
            yield f"{kind} merged", both and same, 1


def _stretches(inspector: Inspector, photo: Photo, truth: Sequence[Insulator], pixels: np.ndarray) -> Iterator[Entry]:
    # A crop goes past the ends by its overhang, and by what rounds its width up to whole cells.
    reach = (inspector.classifier.overhang + CELL_PX / 2 / inspector.classifier.input_px[0]) / FILL
    for label, insulator in zip(photo.labels, truth, strict=True):
        if label.defects and (stretch := healthy_stretch(photo, insulator, reach)):
            sightings = inspector.assess(ArrayFrame(pixels), [stretch])
            yield "stretch", [sighting.condition for sighting in sightings] == [HEALTHY], 1


def healthy_stretch(photo: Photo, insulator: Insulator, reach: float) -> Insulator | None:
    """The longest part of a string that keeps `reach` thicknesses from every defect's box, if it is long enough."""
    strip, (rows, columns) = insulator.strip(), np.indices(insulator.mask.shape, sparse=True)
    cos, sin, margin = np.cos(strip.angle), np.sin(strip.angle), reach * strip.thickness
    along = (columns + insulator.box[0]) * cos + (rows + insulator.box[1]) * sin
    start, gaps = along[insulator.mask].min(), []
    boxes = [defect.box for defect in photo.defects if overlap(defect.box, insulator.box)]
    for corners in sorted(sorted(x * cos + y * sin for x in box[::2] for y in box[1::2]) for box in boxes):
        gaps.append((start, corners[0] - margin))
        start = max(start, corners[-1] + margin)
    low, high = max([*gaps, (start, along[insulator.mask].max())], key=lambda gap: gap[1] - gap[0])
    mask = insulator.mask & (along >= low) & (along <= high)
    return replace(insulator, mask=mask) if high - low >= SHORTEST_STRETCH * strip.thickness and mask.any() else None


def report(title: str, measured: Sequence[Measured]) -> None:
    groups = [(one.photo.source, one.photo.group) for one in measured]
    checks = Cells(Tallies.of([add_up(one.entries) for one in measured], groups))
    rows = []
    for name in ALTERATIONS:
        cells = Cells(tally([one.results[name] for one in measured if one.results]))
        rows.append([name, checks.share(name), *map(cells.share, FIGURES)])
    print_table(title, ["", "Answers unchanged", *FIGURES.values()], rows)
    rows = [[text, checks.counted(key)] for key, text in CHECKS.items() if key in checks.figures]
    print_table("On the same photos, unless said otherwise", ["Check", "Share"], rows)


def main() -> None:
    parser = accuracy_parser(__doc__)
    arguments = parser.parse_args()

    splits = dict.fromkeys(SOURCES, arguments.split) | dict.fromkeys(TRAINED_ON, "train")
    datasets = [read_split(f"{arguments.data}/{source}", split) for source, split in splits.items()]
    photos = [photo for dataset in datasets if dataset for photo in dataset.photos[: arguments.photos]]
    hosts, models = [photo for photo in photos if photo.source in HOSTS], load_models(arguments.models)
    results = on_every_core(
        lambda gpu, threads: partial(measure, Inspector.open(models, gpu, threads), hosts), list(enumerate(photos))
    )
    count = sum(photo.source in SOURCES for photo in photos)
    report(f"Models {models.id}, on {count} photos of `{arguments.split}`, with 95% intervals by group", list(results))


if __name__ == "__main__":
    main()
