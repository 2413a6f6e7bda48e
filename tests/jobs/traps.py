"""An archive whose videos do to the process what a fault in the demuxer would."""

import ctypes
import os
import resource

from feederscan.footage import video
from feederscan.storage import Folder


def crash():
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    os.abort()


def hang():
    ctypes.PyDLL(None).sleep(3600)  # in C, and holding the interpreter's lock


class Trapped(Folder):
    def __setstate__(self, fields):
        """Runs in the process that it was sent to."""
        vars(self).update(fields)
        open_mp4 = video.open_mp4

        def trapped(store, entry):
            {"crash.mp4": crash, "hang.mp4": hang}.get(entry.key, lambda: None)()
            return open_mp4(store, entry)

        video.open_mp4 = trapped
