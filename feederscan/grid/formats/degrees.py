"""From a layer's own coordinates to WGS 84 longitude and latitude."""

import numpy as np
from pyproj import CRS, Transformer
from pyproj.exceptions import ProjError

from feederscan.errors import BadFileError
from feederscan.grid.settings import NetworkSettings


def to_degrees(xy: np.ndarray, stated_crs: str | None, source: str, settings: NetworkSettings) -> np.ndarray:
    """(n, 2) finite x and y, n > 0, to (n, 2) longitude and latitude."""
    xy = xy[:, ::-1] if settings.swap_lat_lon else xy
    # The median, so that one mistyped row is reported as that and not as an unknown coordinate system.
    angular = bool(np.median(np.abs(xy).max(axis=1)) <= 360)
    systems = (_parse(settings.crs), _parse(stated_crs))
    crs = next((crs for crs in systems if crs and (crs.is_geographic if angular else crs.is_projected)), None)
    if crs is None and not angular:
        raise BadFileError(
            f"{source} has coordinates such as {_pair(xy[0])}, which are not degrees, and does not say which "
            "projection they are in; set network.crs to its EPSG code."
        )
    if angular:
        _require_degrees(xy, source, settings)
        xy = np.column_stack([np.where(xy[:, 0] > 180, xy[:, 0] - 360, xy[:, 0]), xy[:, 1]])
    if crs is None:
        return xy
    try:
        lon_lat = np.column_stack(Transformer.from_crs(crs, "EPSG:4326", always_xy=True).transform(*xy.T.tolist()))
    except ProjError:
        raise BadFileError(f"{source} is in {crs.name}, which cannot be put on the map; set network.crs.") from None
    lost = ~np.isfinite(lon_lat).all(axis=1)
    if lost.any():
        raise BadFileError(f"{source} has the position {_pair(xy[lost][0])}, outside {crs.name}; check network.crs.")
    return lon_lat


def _parse(name: str | None) -> CRS | None:
    try:
        return CRS(name) if name else None
    except ProjError:
        return None


def _require_degrees(xy: np.ndarray, source: str, settings: NetworkSettings) -> None:
    wrong = (xy[:, 0] < -180) | (xy[:, 0] > 360) | (np.abs(xy[:, 1]) > 90)
    if not wrong.any():
        return
    x, y = xy[wrong][0]
    if wrong.mean() > 0.5 and (np.abs(xy) <= (90, 180)).all():
        raise BadFileError(
            f"{source} has latitudes such as {y:.10g}, so latitude and longitude are swapped; "
            f"set network.swap_lat_lon to {str(not settings.swap_lat_lon).lower()}."
        )
    raise BadFileError(
        f"{source} has latitude {y:.10g} and longitude {x:.10g}, which is not on Earth; correct that row."
    )


def _pair(position: np.ndarray) -> str:
    return f"({position[0]:.10g}, {position[1]:.10g})"
