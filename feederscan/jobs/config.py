"""The settings of a scan, as the file given to --config has them."""

from typing import Any

from pydantic import BaseModel, ConfigDict, Field, model_validator

from feederscan.grid.settings import NetworkSettings
from feederscan.reports.settings import ReportSettings
from feederscan.yamlfile import read_yaml, validated


class Config(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    every: float = Field(default=1.0, ge=0.01, le=3600)
    """Seconds between the sampled frames of a video."""
    network: NetworkSettings = NetworkSettings()
    report: ReportSettings = ReportSettings()

    @model_validator(mode="before")
    @classmethod
    def _empty_sections(cls, fields: Any) -> Any:
        return {name: value for name, value in fields.items() if value is not None}


def read_config(location: str) -> Config:
    return validated(Config, read_yaml(location), location)
