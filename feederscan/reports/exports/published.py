"""What an export is made from."""

from collections.abc import Callable, Collection
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from datetime import datetime

import pyarrow as pa

from feederscan.errors import MissingError
from feederscan.grid.network import Network
from feederscan.reports.summaries import FeederSummary


@dataclass(frozen=True)
class Published:
    """The published report of all feeders. `defects` and `coverage` are in the public schemas."""

    defects: pa.Table
    coverage: pa.Table
    feeders: list[FeederSummary]
    network: Network | None
    read_crop: Callable[[str], bytes]
    """From a value of the `crop` column to a JPEG with the defect marked."""
    checked_for: list[str]
    model_id: str
    miss_rate: float | None
    """The share of defective insulators missed on held-out photos: the highest among the models behind the rows."""
    scanned_at: datetime
    failed_files: list[tuple[str, str]]
    """Source and reason."""
    note: str | None = None
    """A banner for every report, such as that the footage is synthetic."""

    def crops(self, paths: Collection[str | None]) -> dict[str | None, bytes | None]:
        """Fetched side by side, since each is a request."""
        with ThreadPoolExecutor(16) as pool:
            return dict(zip(paths, pool.map(self.crop, paths), strict=True))

    def crop(self, path: str | None) -> bytes | None:
        """None where the picture is gone: the finding is still reported."""
        try:
            return self.read_crop(path) if path else None
        except MissingError:
            return None
