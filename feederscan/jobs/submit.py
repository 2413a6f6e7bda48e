"""Runs a job through the Ray Jobs API, once a night, and follows it to its end."""

import itertools
import os
import tempfile
import time
from collections.abc import Callable
from datetime import date
from pathlib import Path
from typing import Any

import requests
from ray.exceptions import AuthenticationError
from ray.job_submission import JobDetails, JobStatus, JobSubmissionClient

from feederscan.errors import FeederscanError
from feederscan.jobs.jobfile import Job

DEFAULT_ADDRESS = "http://127.0.0.1:8265"
DONE = (0, 3)  # with 3 some files failed, which another try tonight would hardly mend
LOOK_EVERY_S = 2.0
ANSWER_S = 60.0
OUT_OF_TOUCH_S = 300.0


class _Client(JobSubmissionClient):
    def _do_request(self, *arguments: Any, **options: Any) -> requests.Response:
        """Ray's own client would wait for ever on a connection that has gone dead."""
        return super()._do_request(*arguments, timeout=ANSWER_S, **options)


def submit(job: Job, night: date, again: bool, address: str | None, show: Callable[[str], None]) -> int:
    """The job's exit status. `show` is given text with its own line ends."""
    if address and "://" not in address:
        address = f"http://{address}"  # Ray would take it for the head's own port, and wait there.
    address = address or os.environ.get("RAY_API_SERVER_ADDRESS") or os.environ.get("RAY_ADDRESS") or DEFAULT_ADDRESS
    os.environ["RAY_API_SERVER_ADDRESS"] = address  # Ray's client prefers the variable to its argument.
    try:
        client = _Client(address)
        return _follow(client, _start_once(client, job, night, again, show), show)
    except AuthenticationError as error:
        raise FeederscanError(
            f"Ray needs the token of the cluster at {address}; put it in ~/.ray/auth_token or RAY_AUTH_TOKEN."
        ) from error
    except OSError as error:
        raise FeederscanError(
            f"Cannot reach Ray's job server at {address}; see --address, or open a tunnel with `ray dashboard`."
        ) from error
    except (RuntimeError, ValueError) as error:
        cause = str(error).strip().splitlines()[-1].rstrip(".")
        raise FeederscanError(f"Ray's job server at {address} did not take the job: {cause}.") from error


def _start_once(client: _Client, job: Job, night: date, again: bool, show: Callable[[str], None]) -> str:
    """Ray takes an id only once. So each try has the next number, and of two submitters one follows the other's."""
    ids = (f"{job.name}-{night}-{job.digest}-{number}" for number in itertools.count(1))
    last = None
    while known := _details(client, job_id := next(ids)):
        last = known
    if last and not last.status.is_terminal():
        show(f"Job {last.submission_id} is already running; following it.\n")
        return str(last.submission_id)
    if last and last.driver_exit_code in DONE and not again:
        show(f"Job {last.submission_id} has already run, and --again would repeat it. Its log:\n")
        return str(last.submission_id)
    with tempfile.TemporaryDirectory() as folder:
        for name, data in job.files.items():
            Path(folder, name).write_bytes(data)
        runtime_env = {"working_dir": folder} if job.files else None
        try:
            client.submit_job(entrypoint=job.entrypoint, submission_id=job_id, runtime_env=runtime_env)
        except RuntimeError:
            if not _details(client, job_id):
                raise
    show(f"Submitted {job_id}. It goes on if this command ends; `ray job stop {job_id}` stops it.\n")
    return job_id


def _details(client: _Client, job_id: str) -> JobDetails | None:
    try:
        return client.get_job_info(job_id)
    except RuntimeError as error:
        if "status code 404" in str(error):
            return None
        raise


def _follow(client: _Client, job_id: str, show: Callable[[str], None]) -> int:
    """Asks for the log afresh each time, since Ray's stream of it does not survive a dropped tunnel."""
    shown, heard_at = 0, time.monotonic()
    while True:
        try:
            details, log = client.get_job_info(job_id), client.get_job_logs(job_id)
        except (OSError, RuntimeError) as error:
            if time.monotonic() - heard_at > OUT_OF_TOUCH_S:
                raise FeederscanError(
                    f"Lost touch with job {job_id}, which may still be running; submit it again to follow it."
                ) from error
        else:
            show(log[shown:])
            shown, heard_at = max(shown, len(log)), time.monotonic()
            if details.status.is_terminal():
                return _exit_status(details)
        time.sleep(LOOK_EVERY_S)


def _exit_status(details: JobDetails) -> int:
    code = details.driver_exit_code
    if code is not None and 0 <= code <= 3:
        return code
    if details.status == JobStatus.STOPPED:
        cause = "was stopped"
    elif code == 127:
        cause = "found no feederscan on the PATH of the head node"
    elif code is not None:
        cause = f"died with status {code}"
    else:
        cause = f"failed: {(details.message or 'Ray gives no cause').strip().splitlines()[0].rstrip('.')}"
    raise FeederscanError(f"Job {details.submission_id} {cause}.")
