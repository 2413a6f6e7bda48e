"""A utility's poles and spans, in WGS 84 degrees."""

from dataclasses import dataclass

import pyarrow as pa

POLES = pa.schema(
    [("pole_id", pa.string()), ("lat", pa.float64()), ("lon", pa.float64()), ("feeders", pa.list_(pa.string()))]
)
"""A row per pole. `feeders` is sorted, and empty for a pole that is on no known feeder."""

SPANS = pa.schema([("feeder", pa.string()), ("geometry", pa.binary())])
"""A row per line. `geometry` is a WKB LineString (longitude, latitude); `feeder` is null when unknown."""


@dataclass(frozen=True)
class Network:
    """Either table may be empty, but not both."""

    poles: pa.Table
    spans: pa.Table
    notes: tuple[str, ...] = ()
    """What the file held that was left out or made up for, a sentence each, for the user to see."""
