"""What one server is for. These are the `args` of the Serve config."""

from pydantic import BaseModel, ConfigDict, field_validator

from feederscan.jobs.scan import STARTER
from feederscan.storage import open_store

APPLICATION = "feederscan"


class Settings(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    out: str
    models: str | None = None
    """A model folder, or `starter`. With none, the server follows the models that OUT remembers."""
    roots: tuple[str, ...] = ()
    """Where scans may read, beside the archive that OUT remembers."""

    # A replica has a working folder of its own.
    @field_validator("out", "models")
    @classmethod
    def _absolute(cls, location: str | None) -> str | None:
        return location if location in (None, STARTER) else open_store(str(location)).uri

    @field_validator("roots")
    @classmethod
    def _all_absolute(cls, roots: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(open_store(root).uri for root in roots)
