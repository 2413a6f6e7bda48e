"""Which columns hold a row's pole id, its feeders and a span's ends."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from feederscan.errors import BadFileError
from feederscan.grid.formats import names
from feederscan.grid.formats.layer import Rows, cell_text

Texts = list[str | None]
_ROUNDED_BY_EXCEL = re.compile(r"\d[.,]\d+E\+\d\d")
_FRACTION = re.compile(r"-?\d+[.,]\d+")
_WHOLE_FLOAT = re.compile(r"\d+\.0+")


@dataclass(frozen=True)
class Attributes:
    """The attributes of some of a layer's rows. A row is repeated for each part of its shape."""

    rows: Rows
    picked: np.ndarray
    source: str

    @property
    def columns(self) -> Sequence[str]:
        return self.rows.columns

    def texts(self, column: str) -> Texts:
        cells = self.rows.cells(column)
        texts = [cell_text(cells[row]) for row in self.picked.tolist()]
        # A column of whole numbers that went through a table of floats.
        if all(_WHOLE_FLOAT.fullmatch(text) for text in texts if text):
            return [text and text.partition(".")[0] for text in texts]
        return texts

    def filled(self, pattern: str) -> dict[str, Texts]:
        """The columns with such a name and some content. Of columns with the same content, the first."""
        found: dict[str, Texts] = {}
        for column in names.matching(self.columns, pattern):
            texts = self.texts(column)
            if any(texts) and texts not in found.values():
                found[column] = texts
        return found

    def require(self, wanted: str, setting: str) -> str:
        if column := names.named(self.columns, wanted):
            return column
        raise BadFileError(
            f"{self.source} has no column {wanted!r}, which network.{setting} names; "
            f"it has {names.listed(self.columns)}."
        )


def pole_ids(table: Attributes, places: int, wanted: Sequence[str]) -> Texts:
    """`places` is the number of distinct positions, which a column of ids must come near to."""
    if wanted:
        parts = [table.texts(table.require(column, "pole_id_column")) for column in wanted]
        ids: Texts = ["/".join(filter(None, row)) if row[-1] else None for row in zip(*parts, strict=True)]
    else:
        ids = _recognised_ids(table, places)
    if rounded := next((text for text in ids if text and _ROUNDED_BY_EXCEL.fullmatch(text)), None):
        raise BadFileError(f"{table.source} has the id {rounded}, which a spreadsheet rounded; export the ids as text.")
    return ids


def _recognised_ids(table: Attributes, places: int) -> Texts:
    repeating: list[Texts] = []
    for tier, pattern in enumerate(names.POLE_ID_TIERS):
        found = table.filled(pattern)
        plausible = {column: texts for column, texts in found.items() if 2 * len(set(texts) - {None}) > places}
        if tier == 0:
            plausible = plausible or found
        else:
            plausible = {column: texts for column, texts in plausible.items() if not _counts_rows(texts)} or plausible
        if len(plausible) > 1:
            raise BadFileError(
                f"{table.source} has several columns that could be the pole id ({names.listed(plausible)}); "
                "set network.pole_id_column to one of them."
            )
        if plausible:
            return next(iter(plausible.values()))
        repeating.extend(found.values())
    # Ids that repeat are refused later, with an example. A database's row ids would only hide the fault.
    return repeating[0] if repeating else _row_ids(table, places)


def _row_ids(table: Attributes, places: int) -> Texts:
    """The last resort, unless a column of an unknown name looks like the ids that crews use."""
    known = names.matching(table.columns, "|".join((*names.FEEDER_TIERS, names.ROW_ID)))
    values = {column: set(filter(None, table.texts(column))) for column in table.columns if column not in known}
    unknown = [
        column
        for column, distinct in values.items()
        if len(distinct) >= 0.9 * places and not any(map(_FRACTION.fullmatch, distinct))
    ]
    if unknown:
        raise BadFileError(
            f"{table.source} has no column that is named like a pole id; "
            f"set network.pole_id_column, perhaps to one of {names.listed(unknown)}."
        )
    return next(iter(table.filled(names.ROW_ID).values()), [None] * len(table.picked))


def _counts_rows(texts: Texts) -> bool:
    return any(all(text == str(row) for row, text in enumerate(texts, first)) for first in (0, 1))


def feeder_column(table: Attributes, setting: str) -> str | None:
    for tier, pattern in enumerate(names.FEEDER_TIERS):
        found = table.filled(pattern)
        if tier == 1:
            # A `line_id` that differs on nearly every row numbers the rows, not the feeders.
            found = {column: texts for column, texts in found.items() if len(set(texts)) <= max(20, len(texts) / 2)}
        if not found:
            continue
        # A feeder's code and its name make the same groups, so either will do.
        groups = len(set(zip(*found.values(), strict=True)))
        if any(len(set(texts)) != groups for texts in found.values()):
            raise BadFileError(
                f"{table.source} has several columns that could be the feeder ({names.listed(found)}); "
                f"set network.{setting} to one of them."
            )
        return next(iter(found))
    return None


def feeders(table: Attributes, column: str | None) -> list[tuple[str, ...]]:
    """Each row's feeders: those in `column`, and those in columns such as `FEEDERID2`."""
    if column is None:
        return [()] * len(table.picked)
    others = [texts for name, texts in table.filled(names.SECOND_FEEDER).items() if name != column]
    rows = list(zip(table.texts(column), *others, strict=True))
    distinct = set(rows)
    cells = {cell for row in distinct for cell in row if cell}
    split = {row: tuple(sorted({name for cell in row if cell for name in _split(cell, cells)})) for row in distinct}
    return [split[row] for row in rows]


def _split(cell: str, cells: set[str]) -> list[str]:
    """`F1;F2` is two feeders. `Mill Road, North` is one, unless both parts are feeders elsewhere in the file."""
    parts = [part.strip() for part in re.split("[;|,]", cell) if part.strip()]
    if "," in cell:
        is_list = all(part in cells for part in parts) or all(re.fullmatch(r"[^\W\d][\w.-]*\d\w*", p) for p in parts)
    else:
        is_list = all(part in cells or re.fullmatch(r"[\w./ -]+", part) for part in parts)
    return parts if parts and is_list else [cell]


def span_ends(table: Attributes, wanted: tuple[str, str] | None) -> list[Texts]:
    """The columns that name the poles at the ends of each span; none when there is no such pair."""
    if wanted:
        return [table.texts(table.require(column, "span_end_columns")) for column in wanted]
    starts, ends = (list(table.filled(pattern).values()) for pattern in names.SPAN_ENDS)
    return starts + ends if len(starts) == len(ends) == 1 else []
