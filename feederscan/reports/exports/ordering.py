"""The order in which a crew should read findings and poles."""

import re
from collections import defaultdict
from typing import Any

import pyarrow as pa

from feederscan.reports.schemas import PRIORITIES

Row = dict[str, Any]


def is_open(status: str | None) -> bool:
    return status not in ("rejected", "repaired")


def by_urgency(defects: pa.Table) -> pa.Table:
    """Open findings first, then by priority, then the surest."""
    keys = [
        (not is_open(row["status"]), PRIORITIES.index(row["priority"]), -(row["confidence"] or 0), row["finding_id"])
        for row in defects.select(["status", "priority", "confidence", "finding_id"]).to_pylist()
    ]
    return defects.take(pa.array(sorted(range(len(keys)), key=keys.__getitem__), pa.int64()))


def natural(name: str | None) -> tuple[bool, list[str]]:
    """A sort key that puts `P2` before `P10`, and None last."""
    parts = re.split(r"(\d+)", (name or "").casefold())
    return name is None, [part.zfill(20) if index % 2 else part for index, part in enumerate(parts)]


def by_feeder(table: pa.Table) -> dict[str | None, list[Row]]:
    """Each feeder's rows, in the table's order."""
    groups = defaultdict(list)
    for row in table.to_pylist():
        groups[row["feeder"]].append(row)
    return {feeder: groups[feeder] for feeder in sorted(groups, key=natural)}
