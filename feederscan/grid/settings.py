"""The `network:` section of the config: what a network file does not say, or says in two ways."""

from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict, field_validator

Names = Annotated[tuple[str, ...], BeforeValidator(lambda value: [value] if isinstance(value, str) else value)]
"""A name, or a list of names."""


class NetworkSettings(BaseModel):
    """Column and layer names match whatever their case, accents and punctuation."""

    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True)

    crs: str | None = None
    """Such as `EPSG:31982`. It replaces the file's own, wherever the numbers can be in its unit."""
    swap_lat_lon: bool = False
    encoding: str | None = None
    """Of a CSV or GeoJSON file (UTF-8 by default), or of a Shapefile's table."""
    pole_layers: Names = ()
    span_layers: Names = ()
    pole_id_column: Names = ()
    """Several columns are joined with `/`, for poles that are numbered within each feeder."""
    feeder_column: str | None = None
    span_feeder_column: str | None = None
    """Only needed where the spans' column has another name than the poles'."""
    span_end_columns: tuple[str, str] | None = None
    x_column: str | None = None
    """Longitude or easting, in a CSV file."""
    y_column: str | None = None

    @field_validator("crs")
    @classmethod
    def _known_crs(cls, value: str | None) -> str | None:
        if value is None:
            return None
        from pyproj import CRS
        from pyproj.exceptions import CRSError

        name = f"EPSG:{value}" if value.isdigit() else value
        try:
            CRS(name)
        except CRSError:
            raise ValueError(f"{value!r} is not a known coordinate system; give a code such as EPSG:31982") from None
        return name

    @field_validator("encoding")
    @classmethod
    def _known_encoding(cls, value: Any) -> Any:
        try:
            "a".encode(value or "utf-8")
        except LookupError:
            raise ValueError(f"{value!r} is not a known text encoding; give a name such as cp1252") from None
        return value
