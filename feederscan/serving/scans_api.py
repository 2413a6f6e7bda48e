"""Starts scans and reports on them. Nothing is kept in the replica, so any other can answer for it."""

import re
import threading
import uuid
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import PurePath
from typing import Annotated, Protocol

from fastapi import APIRouter, HTTPException, Response
from pydantic import AliasChoices, BaseModel, ConfigDict, Field, StringConstraints

from feederscan.errors import MissingError
from feederscan.jobs.scan import Request
from feederscan.serving.live import Live
from feederscan.serving.scans import Scan
from feederscan.serving.settings import Settings
from feederscan.state.manifest import Snapshot
from feederscan.storage import S3_SCHEME, Store, open_store

INTERRUPTED = "The scan was interrupted; start it again, and it goes on where it stopped."

Text = Annotated[str, StringConstraints(max_length=1024, pattern=r"^[^\x00]*$")]


class Runner(Protocol):
    def start(self, scan_id: str, request: Request) -> None:
        """Returns at once. The scan is among `running` from then until its record has its end, or it dies."""

    def running(self) -> list[str]: ...


class ScanOrder(BaseModel):
    model_config = ConfigDict(extra="forbid")

    archive: Text = Field(
        default="",
        validation_alias=AliasChoices("archive", "prefix"),
        description="A path or s3:// prefix under an allowed root, or one relative to the archive. Default: all of it.",
    )
    network: Text | None = Field(default=None, description="A network file under an allowed root. Default: OUT's.")
    every: float | None = Field(default=None, ge=0.01, le=3600, description="Seconds between sampled frames.")
    rescan: Text | None = Field(default=None, description="A glob of files to scan again, if the models changed.")


def scans_router(settings: Settings, live: Live, runner: Runner) -> APIRouter:
    router = APIRouter(prefix="/v1/scans", tags=["scans"])
    out, starting = open_store(settings.out), threading.Lock()

    @router.post("", status_code=202)
    def start_scan(response: Response, order: ScanOrder | None = None) -> Scan:
        """Scan what is new under a prefix, through the chain. Replies at once; 409 while another scan runs."""
        request = _request(order or ScanOrder(), settings, out)
        scan = Scan(
            id=uuid.uuid4().hex, archive=request.archive, model_id=live.served.model_id, started_at=datetime.now(UTC)
        )
        # Two replicas can still start two at once. OUT's lease then lets one run, as it does against a command line.
        with starting:
            for other in runner.running():
                if not Scan.load(out, other).ended:
                    raise HTTPException(409, f"Scan {other} is still running.", {"Location": f"/v1/scans/{other}"})
            scan.save(out)
            runner.start(scan.id, request)
        response.headers["Location"] = f"/v1/scans/{scan.id}"
        return scan

    @router.get("/{scan_id}")
    def get_scan(scan_id: str) -> Scan:
        """A scan's progress and, once it is `done`, its results."""
        if re.fullmatch("[0-9a-f]{32}", scan_id):
            alive = scan_id in runner.running()  # first, since a scan saves its end and then goes
            with suppress(MissingError):
                scan = Scan.load(out, scan_id)
                if not (alive or scan.ended):
                    scan.status, scan.error = "failed", INTERRUPTED
                return scan
        raise HTTPException(404, "There is no such scan.")

    return router


def _request(order: ScanOrder, settings: Settings, out: Store) -> Request:
    manifest = Snapshot(out).manifest
    roots = [*([manifest.choices.archive] if manifest else []), *settings.roots]
    return Request(
        archive=within(roots, order.archive),
        out=out.uri,
        network=within(roots, order.network) if order.network else None,
        models=settings.models,
        every_s=order.every,
        rescan=order.rescan,
    )


def within(roots: Sequence[str], location: str) -> str:
    """The location with its links resolved, if that lies under a root. A relative one starts from the first."""
    if not roots:
        raise HTTPException(403, "This server may read no archive; start it with --root.")
    absolute = "://" in location or PurePath(location).is_absolute()
    if ".." not in location.split("/") and ("://" not in location or location.startswith(S3_SCHEME)):
        with suppress(OSError, RuntimeError):  # a name too long, or a loop of links
            uri = open_store(location if absolute else open_store(roots[0]).locate(location)).uri
            if any(f"{uri}/".startswith(f"{root.rstrip('/')}/") for root in roots):
                return uri
    raise HTTPException(403, f"{location} is not under a root that this server may read; see --root.")
