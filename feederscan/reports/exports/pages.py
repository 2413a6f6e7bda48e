"""One self-contained HTML page per feeder, and an index of them."""

import base64
import hashlib
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from pathlib import PurePosixPath

import numpy as np
import shapely

from feederscan.reports.exports.maps import FeederMap
from feederscan.reports.exports.ordering import Row, by_feeder, by_urgency, is_open, natural
from feederscan.reports.exports.published import Published
from feederscan.reports.exports.rendering import asset, data_uri, render
from feederscan.reports.filenames import feeder_stems
from feederscan.reports.summaries import FeederSummary


@dataclass(frozen=True)
class FeederPage:
    """`findings` are in order of urgency, and each has its `number` on the page."""

    summary: FeederSummary
    file: str
    findings: list[Row]
    poles: list[Row]

    @property
    def open_findings(self) -> list[Row]:
        return [finding for finding in self.findings if is_open(finding["status"])]

    @property
    def priorities(self) -> Counter[str]:
        return Counter(finding["priority"] for finding in self.open_findings)

    @property
    def states(self) -> Counter[str]:
        return Counter(pole["state"] for pole in self.poles)

    @property
    def inspected(self) -> bool:
        """Whether any insulator was assessed. Without that, having no findings says nothing."""
        return bool(self.findings or self.summary.insulators_assessed)

    @property
    def last_seen(self) -> datetime | None:
        return max(filter(None, (row["last_seen"] for row in self.poles + self.findings)), default=None)


def html_files(published: Published, name: str | None) -> Iterator[tuple[str, bytes]]:
    """Each file's path and content, the index last. With a `name`, that is the index or the only feeder's page."""
    pages = _pages(published, f"{PurePosixPath(name).stem}-feeders/" if name else "")
    spans = by_feeder(published.network.spans) if published.network else {}
    alone = name if len(pages) == 1 else None
    for page in pages:
        lines = shapely.from_wkb(np.array([span["geometry"] for span in spans.get(page.summary.feeder, [])], object))
        index = None if alone else f"../{name}" if name else "index.html"
        yield alone or page.file, _feeder_html(published, page, FeederMap(page.poles, page.open_findings, lines), index)
    if not alone:
        # A pole that carries two feeders has one finding in both reports.
        count = len({finding["finding_id"] for page in pages for finding in page.open_findings})
        pages.sort(key=_pressing_first)
        yield name or "index.html", _html("index.html", published, pages=pages, open_findings=count)


def _pages(published: Published, folder: str) -> list[FeederPage]:
    findings, poles = by_feeder(by_urgency(published.defects)), by_feeder(published.coverage)
    stems = feeder_stems(summary.feeder for summary in published.feeders)
    return [
        FeederPage(
            summary,
            f"{folder}{stems[summary.feeder]}.html",
            [finding | {"number": number} for number, finding in enumerate(findings.get(summary.feeder, []), 1)],
            sorted(poles.get(summary.feeder, []), key=lambda pole: natural(pole["pole_id"])),
        )
        for summary in published.feeders
    ]


def _pressing_first(page: FeederPage) -> tuple[object, ...]:
    return -page.priorities["high"], -len(page.open_findings), natural(page.summary.feeder)


def _feeder_html(published: Published, page: FeederPage, feeder_map: FeederMap, index: str | None) -> bytes:
    crops = published.crops([finding["crop"] for finding in page.findings])

    def picture(path: str | None) -> str | None:
        return data_uri(jpeg) if (jpeg := crops[path]) else None

    return _html("feeder.html", published, page=page, map=feeder_map, picture=picture, index=index)


def _html(template: str, published: Published, **values: object) -> bytes:
    script = asset("map.js")
    digest = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    return render(
        template, report=published, style=asset("report.css"), script=script, digest=digest, **values
    ).encode()
