"""Measures new models against the live ones, on the same held-out labels."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from feederscan.errors import FeederscanError
from feederscan.models.description import STRUCTURE
from feederscan.models.folder import Models
from feederscan.training.evaluation import read_evaluation_data
from feederscan.training.examining import examine, fitted, require_judge
from feederscan.training.formats.names import SOUND
from feederscan.training.label_checks import check_photos
from feederscan.training.labels import Dataset, Photo
from feederscan.training.metrics import NORMAL, Outcome

ALL, FALSE_ALARMS = "(all defects)", "(false alarms)"


@dataclass(frozen=True)
class Share:
    """Of the labels of one kind, how many each side flagged as defective, under whatever name."""

    kind: str
    labelled: int
    live: int
    new: int


def contest(live: Models, new: Models, data: Sequence[str], say: Callable[[str], None]) -> list[Share]:
    if not data:
        raise FeederscanError("No held-out labels are known; pass --data.")
    datasets = fitted(read_evaluation_data(data), [live, new])
    if live.structure and new.structure:
        require_judge(new, "the new models", datasets)
    else:
        datasets = [dataset for dataset in datasets if not _of_structures(dataset)]
    photos = [photo for dataset in datasets for photo in check_photos(dataset)]
    if not any(_has_defect(photo) for photo in photos):
        raise FeederscanError(f"{', '.join(data)} has no defect that both can be measured on; pass other --data.")
    say(f"Comparing {new.id} with the live {live.id} on {len(photos)} photos.")
    for dataset in datasets:
        if dataset.synthetic:
            say(f"{dataset.name} is synthetic, and no evidence of accuracy on real footage.")
    outcomes = ([one for result in examine(side, photos) for one in result.outcomes] for side in (live, new))
    shares = count_flags(*outcomes)
    say(f"{'Flagged':<20}{'of':>6}{'live':>6}{'new':>6}")
    for share in shares:
        say(f"{share.kind:<20}{share.labelled:>6}{share.live:>6}{share.new:>6}")
    return shares


def count_flags(live: Sequence[Outcome], new: Sequence[Outcome]) -> list[Share]:
    labelled = Counter(kind for outcome in live for kind in _kinds(outcome))
    old, young = (Counter(kind for one in side if one.flagged for kind in _kinds(one)) for side in (live, new))
    order = sorted(labelled, key=lambda kind: (kind == FALSE_ALARMS, kind))
    return [Share(kind, labelled[kind], old[kind], young[kind]) for kind in order]


def objections(live: Models, new: Models, shares: Sequence[Share]) -> list[str]:
    """Each kind counts by itself, since a gain on a common defect can hide the loss of a rare one."""
    lower = [
        f"their recall of {share.kind.strip('()')} is lower, {share.new} of {share.labelled} against {share.live}"
        for share in shares
        if share.kind != FALSE_ALARMS and share.new < share.live
    ]
    return lower + [f"they do not look for {name}" for name in sorted(_looked_for(live) - _looked_for(new))]


def _kinds(outcome: Outcome) -> list[str]:
    if not outcome.defects:
        return [FALSE_ALARMS]
    return [ALL, *([STRUCTURE] if outcome.sound == NORMAL else outcome.defects)]


def _looked_for(models: Models) -> set[str]:
    return {*models.classifier.description.defects, *([STRUCTURE] if models.structure else [])}


def _of_structures(dataset: Dataset) -> bool:
    return any(photo.verdict is not None and not photo.labels for photo in dataset.photos)


def _has_defect(photo: Photo) -> bool:
    return any(label.defects for label in photo.labels) or photo.verdict not in (None, *SOUND)
