import pytest

from feederscan.footage.archive import content_key, photo_key, sort_archive
from feederscan.storage import Entry, open_store


def sort(*keys):
    return {source.entry.key: source for source in sort_archive(Entry(key, 1, "") for key in keys)}


@pytest.mark.parametrize(
    ("key", "kind", "reason", "unread"),
    [
        ("a/b.c/DJI_0009.Mov", "video", None, False),
        ("a/DJI_0009.tiff", "photo", None, False),
        ("a/pole_T.mp4", "video", None, False),
        ("a/DJI_20240523173601_0001_Z.MP4", "video", None, False),
        ("a/DJI_20240523173601_0001_T.MP4", "video", "thermal", False),
        ("a/dji_0001.lrf", "video", "a small copy of DJI_0001.MP4", False),
        ("b/DJI_0001.LRF", "video", "full-size video is missing", True),
        ("a/DJI_0002.DNG", "photo", "the same photo as DJI_0002.JPG", False),
        ("a/DJI_0001.DNG", "photo", "DNG photos are not read", True),
        ("a/flight.avi", "video", "AVI videos are not read", True),
        ("a/._DJI_0001.MP4", "other", "macOS", False),
        ("MISC/THM/100/DJI_0001.JPG", "other", "thumbnail", False),
        ("a/DJI_0001.SCR", "other", "thumbnail", False),
        ("a/Thumbs.db", "other", "thumbnail", False),
        (".Trashes/501/DJI_0001.MP4", "other", "wastebasket", False),
        ("a/DJI_0003.SRT", "telemetry", "no video", False),
        ("a.mp4/README", "other", "not a video", False),
    ],
)
def test_each_name_gets_its_kind_and_reason(key, kind, reason, unread):
    source = sort("a/DJI_0001.MP4", "a/DJI_0002.JPG", key)[key]
    assert (source.kind, source.unread) == (kind, unread)
    assert reason in source.skip_reason if reason else source.skip_reason is None


def test_subtitles_are_matched_in_any_case_but_the_same_case_first():
    sources = sort("x.mp4", "X.MP4", "x.SRT", "X.srt", "Y.MP4", "y.srt", "a/x.mp4")
    found = {key: source.subtitles.key for key, source in sources.items() if source.subtitles}
    assert found == {"x.mp4": "x.SRT", "X.MP4": "X.srt", "Y.MP4": "y.srt"}


def test_content_keys_tell_copies_from_other_recordings(tmp_path):
    body = bytes(200_000)
    store = open_store(tmp_path)
    contents = {"a": body, "copy": body, "head": b"1" + body[1:], "tail": body[1:] + b"1", "longer": body + b"\0"}
    for key, data in contents.items():
        store.write(key, data)
    keys = {key: content_key(store, store.stat(key), "video") for key in contents}
    assert keys["a"] == keys["copy"] and len(set(keys.values())) == 4
    assert content_key(store, store.stat("a"), "photo") == photo_key(body) and len(photo_key(body)) == 24
