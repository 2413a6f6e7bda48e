"""A picture sheet of the worst mistakes."""

import io
import itertools
import posixpath
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from feederscan.errors import FeederscanError
from feederscan.footage.frame import resize
from feederscan.models.insulator import FloatBox
from feederscan.training.labels import Photo
from feederscan.training.metrics import Outcome, PhotoResult

MOST_SHOWN, COLUMNS = 24, 4
TILE_PX, CAPTION_PX, TITLE_PX = (480, 320), 44, 32
_FORMATS = {".png": "PNG", ".jpg": "JPEG", ".jpeg": "JPEG"}


@dataclass(frozen=True)
class Mistake:
    photo: Photo
    box: FloatBox
    outcome: Outcome

    @property
    def rank(self) -> int:
        """Gravest first: a defect passed as sound, a defect never judged, a false alarm, the wrong defect, the rest."""
        outcome = self.outcome
        if outcome.defects:
            return 3 if outcome.flagged else 0 if outcome.answered else 1
        return 2 if outcome.flagged else 4


def worst_mistakes(results: Sequence[PhotoResult]) -> list[Mistake]:
    """By rank, and the surest first. The ranks take turns at the places, so that one cannot hide the others."""
    ranks: dict[int, list[Mistake]] = {}
    for result in results:
        photo = result.photo
        boxes = [label.box for label in photo.labels] or [(0, 0, photo.width, photo.height)]
        for box, outcome in zip(boxes, result.outcomes, strict=False):
            if not outcome.right:
                mistake = Mistake(photo, box, outcome)
                ranks.setdefault(mistake.rank, []).append(mistake)
    queues = [sorted(ranks[rank], key=lambda m: -(m.outcome.confidence or 0)) for rank in sorted(ranks)]
    turns = [mistake for turn in itertools.zip_longest(*queues) for mistake in turn if mistake]
    return sorted(turns[:MOST_SHOWN], key=lambda mistake: mistake.rank)


def sheet_format(location: str) -> str:
    if found := _FORMATS.get(posixpath.splitext(location)[1].lower()):
        return found
    raise FeederscanError(f"{location} is to be a picture; give --mistakes a name that ends in .png or .jpg.")


def draw_sheet(results: Sequence[PhotoResult], synthetic: bool, format: str) -> bytes:
    shown = worst_mistakes(results)
    total = sum(not outcome.right for result in results for outcome in result.outcomes)
    width, height = TILE_PX[0], TILE_PX[1] + CAPTION_PX
    sheet = Image.new("RGB", (COLUMNS * width, TITLE_PX + -(-len(shown) // COLUMNS) * height))
    title = f"{len(shown)} of {total} mistakes. White: what is labelled. Yellow: its labelled defects."
    _write(sheet, (6, 6), title + (" Includes synthetic data." if synthetic else ""))
    for index, mistake in enumerate(shown):
        sheet.paste(_tile(mistake), (index % COLUMNS * width, TITLE_PX + index // COLUMNS * height))
    file = io.BytesIO()
    sheet.save(file, format, quality=90, compress_level=1)
    return file.getvalue()


def _tile(mistake: Mistake) -> Image.Image:
    photo, outcome, corners = mistake.photo, mistake.outcome, np.reshape(mistake.box, (2, 2))
    margin, size = 0.1 * np.ptp(corners, axis=0).max() + 8, np.array([photo.width, photo.height])
    start = np.clip(corners[0] - margin, 0, size - 1).astype(int)
    end = np.clip(corners[1] + margin, start + 1, size).astype(int)
    scale = min(np.subtract(TILE_PX, 6) / (end - start))
    pixels = photo.open().region((*start.tolist(), *end.tolist()))
    picture = Image.fromarray(resize(pixels, *np.maximum((end - start) * scale, 1).astype(int).tolist()))
    for colour, box in (("white", mistake.box), *(("yellow", defect.box) for defect in photo.defects)):
        ImageDraw.Draw(picture).rectangle(((np.reshape(box, (2, 2)) - start) * scale).ravel().tolist(), outline=colour)
    tile = Image.new("RGB", (TILE_PX[0], TILE_PX[1] + CAPTION_PX))
    tile.paste(picture, (3, CAPTION_PX))
    sure = "" if outcome.confidence is None else f" ({outcome.confidence:.0%})"
    said = f"called {outcome.predicted}{sure}" if outcome.answered else outcome.predicted
    _write(tile, (4, 4), f"{' and '.join(outcome.defects) or outcome.sound}, {said}")
    _write(tile, (4, 24), " ".join(f"{photo.source}/{photo.key}".split())[-56:])
    return tile


def _write(picture: Image.Image, at: tuple[int, int], text: str) -> None:
    ImageDraw.Draw(picture).text(at, text, "white", ImageFont.load_default(15))
