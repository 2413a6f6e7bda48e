import contextlib
from itertools import pairwise

import av
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from feederscan.errors import BadFileError, StorageError
from feederscan.footage import sampling
from feederscan.footage.mp4 import Packet
from feederscan.footage.video import probe_video, sample_video
from feederscan.storage import Folder, open_file
from tests.footage.files import NTSC, SCENE, number_of, numbered, write_video

FRONT = {"movflags": "faststart"}
KINDS = {
    "dense": {"rate": NTSC, "params": "bframes=0", "mux": FRONT},
    "reordered": {"mux": FRONT, "gop": 75},
    "open": {"gop": 50, "params": "open-gop=1:b-adapt=0"},
    "hevc": {"gop": 50, "codec": "libx265", "mux": FRONT},
    "fragmented": {"gop": 45, "mux": {"movflags": "frag_keyframe+empty_moov"}},
    "no_edit_list": {"gop": 45, "mux": {"use_editlist": "0"}},
    "mpeg4": {"codec": "mpeg4"},
}


@pytest.fixture(scope="module")
def videos(tmp_path_factory):
    folder = tmp_path_factory.mktemp("videos")
    return {name: write_video(folder / f"{name}.mp4", range(180), **options) for name, options in KINDS.items()}


def opened(path):
    store, key = open_file(path)
    return store, store.stat(key)


def sampled(path, *arguments):
    return [(time_s, number_of(frame)) for time_s, frame in sample_video(*opened(path), *arguments)]


def until_error(path, every_s=1.0):
    frames = {}
    with pytest.raises(BadFileError) as error:
        for time_s, frame in sample_video(*opened(path), every_s):
            frames[time_s] = whole(frame)
    return frames, str(error.value)


def whole(frame):
    return frame.region((0, 0, frame.width, frame.height))


def packets_of(path):
    with av.open(str(path)) as container:
        return [(packet.pos, packet.size, packet.is_keyframe) for packet in container.demux() if packet.size]


@pytest.mark.parametrize("name", KINDS)
@pytest.mark.parametrize("every_s", [0.1, 0.7, 1, 2.5])
def test_each_interval_gets_the_frame_of_its_time_however_the_video_is_cut(videos, name, every_s):
    samples = sampled(videos[name], every_s)
    rate = float(KINDS[name].get("rate", 30))
    assert [int(time_s / every_s + 1e-4) for time_s, _ in samples] == list(range(int(179 / rate / every_s) + 1))
    assert [number for _, number in samples] == [round(time_s * rate) for time_s, _ in samples]
    cuts = [0, 0.4, 1.6, 1.7, 3, 3.3, 5, 5.9, 7, np.inf]
    assert [s for start_s, end_s in pairwise(cuts) for s in sampled(videos[name], every_s, start_s, end_s)] == samples
    assert probe_video(*opened(videos[name])).duration_s == pytest.approx(180 / rate, abs=0.07)


@pytest.mark.parametrize("name", ["reordered", "open", "hevc"])
def test_skipping_frames_changes_no_pixel(videos, name):
    every = {time_s: whole(frame) for time_s, frame in sample_video(*opened(videos[name]), 0.01)}
    assert len(every) == 180
    assert all(np.array_equal(whole(frame), every[t]) for t, frame in sample_video(*opened(videos[name]), 0.8))


def test_an_hour_at_29_97_is_sampled_from_keyframes_with_no_interval_missed():
    packets = [Packet(round(float(n / NTSC), 6), 0, 1, n % 30 == 0, False, None) for n in range(108_000)]
    chosen = sampling.choose(packets, 1.0)
    assert [int(packets[position].time_s) for position in chosen] == list(range(3604))
    assert len(sampling.needed(packets, chosen)) < 1.01 * len(chosen)


def test_a_gap_in_a_variable_rate_repeats_no_frame(tmp_path):
    path = write_video(tmp_path / "a.mp4", [0, 1, 2, 40, 41, 150, 151])
    assert sampled(path, 1) == [(0, 0), (1.333333, 40), (5, 150)]


def test_only_the_keyframes_and_the_index_are_read(tmp_path):
    sizes = []

    class Counting(Folder):
        def read(self, *arguments):
            data = super().read(*arguments)
            sizes.append(len(data))
            return data

    path = write_video(tmp_path / "a.mp4", range(150), rate=NTSC, params="qp=1")
    assert len(list(sample_video(Counting(str(tmp_path)), opened(path)[1], 1))) == 5
    index_bytes = path.stat().st_size - sum(size for _, size, _ in packets_of(path))
    assert sum(sizes) <= 1.2 * (sum(size for _, size, key in packets_of(path) if key) + index_bytes)
    assert len(sizes) <= 5 + 3


@pytest.mark.parametrize(
    ("codec", "pix_fmt", "colorspace", "color_range"),
    [
        ("libx264", "yuv420p", 1, 1),
        ("libx264", "yuv420p", 2, 1),
        ("libx264", "yuv422p", 1, 2),
        ("libx265", "yuv420p10le", 9, 1),
        ("libx264rgb", "rgb24", 0, 2),
        ("mjpeg", "yuvj420p", 5, 2),
        ("prores", "yuv422p10le", 1, 1),
    ],
)
def test_colours_follow_the_matrix_range_and_depth(tmp_path, codec, pix_fmt, colorspace, color_range):
    tags = {"pix_fmt": pix_fmt, "colorspace": colorspace, "color_range": color_range, "bit_rate": 10**7}
    # Four frames, since x265 leaves the timestamps of a shorter video unset.
    path = write_video(tmp_path / "a.mov", [0, 1, 2, 3], codec=codec, tags=tags, still=True)
    [(_, frame)] = sample_video(*opened(path), 1)
    assert np.abs(whole(frame).astype(int) - SCENE).mean() < 2.2
    assert np.abs(frame.reduced(48, 24) - SCENE.reshape(24, 4, 48, 4, 3).mean((1, 3))).mean() < 2.2


@pytest.mark.parametrize("degrees", [0, 90, 180, 270])
@pytest.mark.parametrize("mirrored", [False, True])
def test_frames_are_upright(tmp_path, degrees, mirrored):
    path = write_video(tmp_path / "a.mp4", [5], turn=(degrees, mirrored))
    expected = np.rot90(numbered(5), degrees // 90)[:, :: -1 if mirrored else 1]
    [(_, frame)] = sample_video(*opened(path), 1)
    info = probe_video(*opened(path))
    assert (info.height, info.width) == expected.shape[:2]
    assert np.abs(frame.reduced(info.width, info.height).astype(int) - expected).mean() < 6
    assert np.array_equal(frame.region((3, 7, 50, 90)), whole(frame)[7:90, 3:50])


@pytest.mark.parametrize("name", ["dense", "reordered", "hevc", "fragmented"])
def test_a_cut_video_gives_what_it_has_and_then_says_where(videos, tmp_path, name):
    (path := tmp_path / "cut.mp4").write_bytes(videos[name].read_bytes()[: packets_of(videos[name])[105][0] + 20])
    frames, message = until_error(path)
    assert [int(time_s) for time_s in frames] == [0, 1, 2, 3]
    assert message.startswith("the video is cut short at 3.")
    assert len(sampled(path, 1, 0, 3)) == 3
    assert probe_video(*opened(path)).damage == "the file is cut short"


@pytest.mark.parametrize("name", ["dense", "reordered", "hevc"])
@pytest.mark.parametrize("keyframe", [True, False])
def test_damaged_frames_are_withheld_and_the_video_goes_on(videos, tmp_path, name, keyframe):
    packets = packets_of(videos[name])
    start, size, _ = [packet for packet in packets if packet[2]][1] if keyframe else packets[1]
    data = bytearray(videos[name].read_bytes())
    # An HEVC decoder takes most garbage for a picture, so that gets what an interrupted copy leaves.
    data[start + size // 4 : start + size] = (b"\0" if name == "hevc" else b"\xff") * (size - size // 4)
    (path := tmp_path / "a.mp4").write_bytes(data)
    frames, message = until_error(path, 0.1)
    good = {time_s: whole(frame) for time_s, frame in sample_video(*opened(videos[name]), 0.1)}
    assert all(np.array_equal(pixels, good[time_s]) for time_s, pixels in frames.items())
    assert max(frames) == max(good) and len(frames) >= 30
    assert message == f"the video is damaged at {min(good.keys() - frames):.1f} s"


def test_a_tag_that_is_not_utf8_does_no_harm(videos, tmp_path):
    data = videos["dense"].read_bytes()
    assert b"VideoHandler" in data and b"Lavf" in data
    (path := tmp_path / "a.mp4").write_bytes(
        data.replace(b"VideoHandler", b"Vid\xe9oHandler").replace(b"Lavf", b"L\xe4vf")
    )
    assert probe_video(*opened(path)) == probe_video(*opened(videos["dense"]))
    assert len(sampled(path, 1)) == len(sampled(videos["dense"], 1)) > 0


def test_bad_files_name_their_cause(videos, tmp_path):
    data = videos["open"].read_bytes()
    causes = {
        b"": "the file is empty",
        b"ffconcat version 1.0\nfile good.mp4\n": "not an MP4 or MOV",
        b"#EXTM3U\n#EXTINF:1,\ngood.mp4\n": "not an MP4 or MOV",
        data[:20_000]: "no moov atom",
        data[:-100]: "no moov atom",
    }
    (tmp_path / "good.mp4").write_bytes(data)
    for content, cause in causes.items():
        (tmp_path / "a.mp4").write_bytes(content)
        with pytest.raises(BadFileError, match=cause):
            probe_video(*opened(tmp_path / "a.mp4"))


def test_a_replaced_file_is_a_storage_fault_not_a_bad_file(videos, tmp_path):
    (path := tmp_path / "a.mp4").write_bytes(videos["dense"].read_bytes())
    store, entry = opened(path)

    class Replacing(Folder):
        def read(self, key, start, *arguments):
            if start > entry.size // 2:
                path.write_bytes(b"other")
            return super().read(key, start, *arguments)

    with pytest.raises(StorageError, match="changed"):
        list(sample_video(Replacing(store.uri), entry, 1))


def test_a_djmd_track_is_named_as_the_reason_for_no_position(tmp_path):
    data = write_video(tmp_path / "a.mp4", [0]).read_bytes()
    moov, track = data.rindex(b"moov") - 4, data.rindex(b"trak") - 4
    extra = data[track : track + int.from_bytes(data[track : track + 4])]
    body = data[moov + 4 :] + extra.replace(b"vide", b"meta").replace(b"avc1", b"djmd")
    (tmp_path / "a.mp4").write_bytes(data[:moov] + (len(body) + 4).to_bytes(4) + body)
    assert "djmd" in probe_video(*opened(tmp_path / "a.mp4")).no_position_reason


@given(st.lists(st.tuples(st.integers(0, 1400), st.integers(0, 255)), min_size=1, max_size=6))
def test_a_damaged_index_raises_nothing_but_bad_file(videos, changes):
    data = bytearray(videos["reordered"].read_bytes())
    for offset, value in changes:
        data[offset] = value
    (path := videos["reordered"].with_name("changed.mp4")).write_bytes(data)
    with contextlib.suppress(BadFileError):
        assert probe_video(*opened(path)).duration_s > 0
        times_s = [time_s for time_s, _ in sample_video(*opened(path), 1)]
        assert times_s == sorted(set(times_s))


def test_real_videos_give_the_frames_of_a_plain_decode(samples):
    for path in (samples / "formats/video").iterdir():
        if path.name != "no_moov.mp4":
            with av.open(str(path)) as container:
                expected = list(container.decode(video=0))
            frames = list(sample_video(*opened(path), 0.001))
            assert [time_s for time_s, _ in frames] == pytest.approx([frame.time for frame in expected], abs=1e-5)
            if not expected[-1].rotation:
                assert np.abs(whole(frames[-1][1]).astype(int) - expected[-1].to_ndarray(format="rgb24")).mean() < 7


def test_an_embedded_subtitle_track_is_read(samples):
    info = probe_video(*opened(samples / "formats/video/embedded_subtitle.mp4"))
    assert info.track["time_s"].to_pylist() == [0, 1, 2, 3, 4]
    assert (info.track["lat"][0].as_py(), info.no_position_reason) == (47.4692, None)


def test_garbage_that_ends_an_hevc_keyframe_early_is_damage(tmp_path):
    options = {"preset": "ultrafast", "x265-params": "log-level=none:pools=none:bframes=0:ctu=16"}
    with av.open(str(path := tmp_path / "a.mp4"), "w") as container:
        stream = container.add_stream("libx265", 30, options=options, width=1152, height=768)
        frame = av.VideoFrame.from_ndarray(np.tile(numbered(0), (8, 6, 1)), format="rgb24")
        frame.pts = 0
        container.mux(stream.encode(frame) + stream.encode())
    assert len(sampled(path, 1)) == 1
    [(start, size, _)] = packets_of(path)
    data = bytearray(path.read_bytes())
    data[start + size // 4 : start + size] = np.random.default_rng(0).bytes(size - size // 4)
    path.write_bytes(data)
    assert until_error(path) == ({}, "the video is damaged at 0.0 s")
