import sys

import pytest

from feederscan.errors import BadFileError, FeederscanError, MissingError
from feederscan.footage.archive import content_key
from feederscan.footage.video import probe_video
from feederscan.jobs import probing
from feederscan.storage import Entry, Folder
from tests import toys
from tests.footage.files import write_video
from tests.jobs.traps import Trapped


@pytest.mark.parametrize(
    ("name", "verb"), [("crash.mp4", "crashes"), pytest.param("hang.mp4", "hangs", marks=pytest.mark.long)]
)
def test_a_video_that_kills_the_demuxer_fails_alone(tmp_path, monkeypatch, name, verb):
    monkeypatch.setattr(probing, "STUCK_AFTER_S", 5)
    archive, names = Trapped(str(tmp_path)), ["a.mp4", name, "text.mp4", "z.mp4"]
    for seconds, key in enumerate(names, start=1):
        archive.write(key, b"text" * 9 if key == "text.mp4" else toys.video(seconds))
    entries = [*map(archive.stat, names), Entry("gone.mp4", 99, "")]
    first, deadly, text, last, gone = map(probing.probe_all(archive, entries).get, entries)
    assert (first.info.duration_s, last.info.duration_s) == (1, 4)
    assert (type(deadly), str(deadly)) == (BadFileError, f"it {verb} the decoder")
    assert (type(text), type(gone)) == (BadFileError, MissingError)


@pytest.mark.parametrize("frames", [3, 20, 200])
@pytest.mark.parametrize("mux", [{}, {"movflags": "faststart"}])
def test_a_short_video_is_opened_in_two_requests(tmp_path, frames, mux):
    requests = []

    class Counting(Folder):
        def read(self, *where):
            requests.append(where)
            return super().read(*where)

    plain = Folder(str(tmp_path))
    entry = plain.stat(write_video(tmp_path / "a.mp4", range(frames), mux=mux).name)
    video = probing.probe(Counting(str(tmp_path)), entry)
    assert (video.fingerprint, video.info) == (content_key(plain, entry, "video"), probe_video(plain, entry))
    assert len(requests) <= 2


def test_no_video_is_blamed_when_the_child_cannot_start(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "executable", "false")
    with pytest.raises(FeederscanError, match="Cannot start false"):
        probing.probe_all(Trapped(str(tmp_path)), [Entry("a.mp4", 1, "")])
