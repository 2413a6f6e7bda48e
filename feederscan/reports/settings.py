"""The `report` section of the config."""

import re
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field, field_validator

Priority = Literal["high", "medium", "low"]


class PriorityRule(BaseModel):
    """A finding takes the priority of its defect, and drops one step when its evidence is weak."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    defects: dict[str, Priority] = {}
    """Laid over the defaults: `broken` and `missing_cap` are high, anything else is medium."""
    weak_below: float = Field(default=0.7, ge=0, le=1)
    """A confidence under this is weak, and so is a defect that a later flight did not see again."""

    def of(self, defect: str, confidence: float, change: str) -> Priority:
        usual = self.defects.get(defect, "high" if defect in ("broken", "missing_cap") else "medium")
        if confidence >= self.weak_below and change != "not_seen_again":
            return usual
        return "medium" if usual == "high" else "low"


class ReportSettings(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    inspection_interval_days: int = Field(default=365, gt=0, le=36_500)
    """A clear pole turns stale this long after it was filmed."""
    priority: PriorityRule = PriorityRule()
    feeder_pattern: str | None = None
    """A regular expression searched in a file's path below the archive; its one group is the feeder."""

    @field_validator("feeder_pattern")
    @classmethod
    def _has_one_group(cls, pattern: str | None) -> str | None:
        try:
            groups = 1 if pattern is None else re.compile(pattern).groups
        except re.error as error:
            raise ValueError(f"is not a regular expression: {error}") from error
        if groups != 1:
            raise ValueError("needs exactly one group in brackets, around the feeder's name, as in ^surveys/([^/]+)/")
        return pattern
