import pickle
from concurrent.futures import ThreadPoolExecutor

import pytest

from feederscan import storage
from feederscan.errors import BadFileError, FeederscanError, MissingError, StorageError
from feederscan.storage import open_file, open_store
from feederscan.yamlfile import read_yaml

ODD = "Línea 7/a+b 100%#1.MP4"


@pytest.fixture(params=["folder", "s3"])
def store(request, tmp_path):
    return open_store(
        tmp_path / "root" if request.param == "folder" else request.getfixturevalue("s3_bucket") + "/root"
    )


def test_what_is_written_is_listed_and_read_in_ranges(store):
    store.write(ODD, b"0123456789")
    store.write("Línea 70/b", b"")
    [entry] = store.list("Línea 7")
    assert (entry.key, entry.size) == (ODD, 10) and entry == store.stat(ODD)
    assert len(list(store.list())) == 2 and list(store.list("nowhere")) == []
    assert [store.read(ODD, *span) for span in ((0, None), (2, 5), (8, 99), (4, 4))] == [
        b"0123456789",
        b"234",
        b"89",
        b"",
    ]
    assert pickle.loads(pickle.dumps(store)).read(ODD, 9) == b"9"
    assert open_file(store.locate(ODD))[0].read("a+b 100%#1.MP4") == b"0123456789"


def test_a_replaced_object_is_noticed(store):
    store.write("a", b"old")
    version = store.stat("a").version
    store.write("a", b"newer")
    with pytest.raises(StorageError, match="changed while it was being read"):
        store.read("a", version=version)


@pytest.mark.usefixtures("s3_bucket")
def test_threads_that_start_together_make_one_client():
    storage._client.cache_clear()
    with ThreadPoolExecutor(8) as pool:
        clients = list(pool.map(lambda _: storage._s3(), range(8)))
    assert len(set(map(id, clients))) == 1


def test_a_missing_object_is_named(store):
    store.delete("gone")
    assert store.stat("gone") is None
    with pytest.raises(MissingError, match="root/gone"):
        store.read("gone")


def test_links_are_followed_but_not_in_circles(tmp_path):
    open_store(tmp_path).write("card/a.jpg", b"x")
    (tmp_path / "archive").mkdir()
    (tmp_path / "archive/card").symlink_to(tmp_path / "card")
    (tmp_path / "card/back").symlink_to(tmp_path / "archive")
    assert [entry.key for entry in open_store(tmp_path / "archive").list()] == ["card/a.jpg"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (b"every: 1\nevery: 2\n", "line 2: every is set twice"),
        (b"a: [1\n", "line 2"),
        (b"- 1\n", "name: value"),
        (b"a: caf\xe9\n", "save it as UTF-8"),
        (b"a: " + b"[" * 5000, "nested too deeply"),
        (b"#" * 300_000, "too large"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_yaml_is_refused_with_its_cause(tmp_path, text, cause):
    (tmp_path / "c.yaml").write_bytes(text)
    with pytest.raises(BadFileError, match=f"c.yaml.*{cause}"):
        read_yaml(str(tmp_path / "c.yaml"))


def test_a_guard_is_asked_again_as_a_write_takes_effect(store):
    """A folder asks once, just before its rename; S3 asks before the request and while it is sent."""
    store.write("a", b"old")
    left = [int(store.uri.startswith("s3://"))]

    def guard():
        left[0] -= 1
        if left[0] < 0:
            raise FeederscanError("lapsed")

    for change in (lambda held: held.write("a", b"new"), lambda held: held.delete("a")):
        with pytest.raises(FeederscanError, match="lapsed"):
            change(store.guarded(guard))
    assert [store.read(entry.key) for entry in store.list()] == [b"old"]
