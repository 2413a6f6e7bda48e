"""Whole scans, each a process that a test can kill, on a Ray that they share. Only the models are toys."""

import multiprocessing
import os
from functools import cached_property, partial
from pathlib import Path
from types import SimpleNamespace

from feederscan.errors import FeederscanError
from feederscan.jobs import scan, scanner, spread
from feederscan.state.lease import LAPSE_S, Lease
from tests import toys
from tests.jobs import traps

CRASHES, HANGS = 333, 444
"""The widths of the photos that do this to a worker."""

# Each scan is forked from one process that has imported everything, which saves seconds.
_CONTEXT = multiprocessing.get_context("forkserver")


class Driver:
    def __init__(self, request, variables, lapse_s=LAPSE_S):
        _CONTEXT.set_forkserver_preload([__name__, "boto3"])
        self._answers, answer = _CONTEXT.Pipe(duplex=False)
        self.process = _CONTEXT.Process(target=_drive, args=(request, variables, lapse_s, answer), daemon=True)
        self.process.start()
        answer.close()

    def result(self):
        """Its summary, the sentence that it stopped with, or None if it was killed."""
        try:
            assert self._answers.poll(400), "the scan never ended"
            return self._answers.recv()
        except EOFError:
            return None
        finally:
            self.process.join(60)
            self.process.kill()
            self._answers.close()


def _drive(request, variables, lapse_s, answer):
    os.environ.update(variables)
    scan.Lease = partial(Lease, lapse_s=lapse_s)
    spread._Actor = type("Actor", (_ToyActor,), {"variables": variables})
    try:
        answer.send(scan.run_scan(request, SimpleNamespace(say=print, progress=lambda *_: None)))
    except FeederscanError as error:
        answer.send(str(error))


class _ToyActor(spread._Actor):
    @cached_property
    def scanner(self):
        os.environ.update(self.variables)
        Path(os.environ["WORKER_PID_FILE"]).write_text(str(os.getpid()))
        scanner.STUCK_AFTER_S = float(os.environ.get("STUCK_AFTER_S", scanner.STUCK_AFTER_S))
        return scanner.Scanner(self._archive, self._out, _inspect, self._known, self._wary)


def _inspect(frames):
    {CRASHES: traps.crash, HANGS: traps.hang}.get(frames[0].width, lambda: None)()
    return toys.inspector()(frames)
