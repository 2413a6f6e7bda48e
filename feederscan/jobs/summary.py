"""What a run leaves in OUT/runs. What it did not get far enough to know is null."""

from datetime import datetime
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict

MOST_LISTED = 100

_NAMES_PLACES = {"settings", "failed_files", "findings", "unplaced_files"}


class Record(BaseModel):
    model_config = ConfigDict(protected_namespaces=())

    id: str
    status: Literal["done", "failed", "interrupted"] = "interrupted"
    error: str | None = None
    started_at: datetime
    ended_at: datetime | None = None
    host: str
    version: str
    settings: dict[str, Any]
    model_id: str | None = None
    stage_seconds: dict[str, float] = {}
    out_of_time: bool = False
    files: dict[str, int] | None = None
    frames: int | None = None
    footage_hours: float | None = None
    new_findings: int | None = None
    open_findings: int | None = None
    poles: dict[str, int] | None = None
    backlog: dict[str, Any] | None = None
    unplaced: dict[str, int | None] | None = None
    failed_files: list[dict[str, Any]] = []
    findings: list[dict[str, Any]] = []
    unplaced_files: list[dict[str, Any]] = []

    def counts(self) -> dict[str, Any]:
        """For a webhook: no pole and no position. Chat services show `text`."""
        fields = self.model_dump(mode="json", exclude=_NAMES_PLACES)
        return {"text": self._in_words(), "out": self.settings["out"], **fields}

    def _in_words(self) -> str:
        title = f"feederscan into {self.settings['out']}"
        if self.status != "done" or self.files is None or self.backlog is None:
            return f"{title} {'failed' if self.status == 'failed' else 'was interrupted'}: {self.error}"
        return (
            f"{title}: {self.new_findings} new and {self.open_findings} open findings; "
            f"{self.files['scanned']} files scanned, {self.files['failed']} failed, {self.backlog['files']} waiting."
        )
