"""Small videos, photos and subtitles whose content is known."""

import io
from fractions import Fraction

import av
import numpy as np
from PIL import Image

SCENE = np.asarray(
    Image.fromarray(np.random.default_rng(0).integers(30, 225, (4, 6, 3), np.uint8)).resize((192, 96), Image.BICUBIC)
)
NTSC = Fraction(30000, 1001)


def numbered(number):
    """The scene, moving and noisy, with the frame's number along the top in binary."""
    pixels = np.roll(SCENE, number, axis=1) + np.random.default_rng(number).integers(0, 20, (96, 192, 1), np.uint8)
    pixels[:16] = np.repeat([255 * (number >> bit & 1) for bit in range(12)], 16)[:, None]
    return pixels


def number_of(frame):
    return sum(int(value > 127) << bit for bit, value in enumerate(frame.reduced(12, 6)[0, :, 1]))


def write_video(path, ticks, gop=30, rate=30, codec="libx264", params="", mux=None, tags=None, still=False, turn=None):
    """A frame at each tick / rate. `tags` are set on the encoder, and `turn` is (degrees, mirrored)."""
    params = f"keyint={gop}:min-keyint={gop}:scenecut=0:{params}"
    options = {"libx264": {"x264-params": params}, "libx265": {"x265-params": f"log-level=none:pools=none:{params}"}}
    tags = {"pix_fmt": "yuv420p", "colorspace": 2, "color_range": 1} | (tags or {})
    with av.open(str(path), "w", format="mov" if codec == "prores" else "mp4", options=mux or {}) as container:
        stream = container.add_stream(codec, rate, options=options.get(codec, {}) | {"preset": "veryfast", "crf": "18"})
        stream.cctx.width, stream.cctx.height, stream.cctx.thread_count = 192, 96, 1
        for name, value in tags.items():
            setattr(stream.cctx, name, value)
        if turn:
            stream.set_display_rotation(turn[0], hflip=turn[1])
        for tick in ticks:
            frame = av.VideoFrame.from_ndarray(SCENE if still else numbered(tick), format="rgb24").reformat(
                format=tags["pix_fmt"],
                dst_colorspace={1: "ITU709", 9: "BT2020"}.get(tags["colorspace"], "ITU601"),
                dst_color_range=tags["color_range"],
            )
            frame.pts, frame.time_base = tick, 1 / Fraction(rate)
            container.mux(stream.encode(frame))
        container.mux(stream.encode())
    return path


def write_photo(model="M30T", size=(64, 48), gps=None, tags=None, kind="JPEG", **xmp):
    exif = Image.Exif()
    exif.update({0x010F: "DJI", 0x0110: model} | (tags or {}))
    exif[0x8769] = {0x9003: "2025:03:04 10:11:12", 0xA405: 24}
    if gps:
        exif[0x8825] = gps
    fields = " ".join(f'drone-dji:{name}="{value}"' for name, value in xmp.items())
    file = io.BytesIO()
    pixels = np.random.default_rng(0).integers(0, 255, (size[1], size[0], 3), np.uint8)
    Image.fromarray(pixels).save(file, kind, exif=exif.tobytes(), xmp=f"<rdf:Description {fields}/>".encode())
    return file.getvalue()


def write_srt(*cues, step_ms=1000):
    def timecode(ms):
        return f"00:{ms // 60000:02}:{ms // 1000 % 60:02},{ms % 1000:03}"

    return "".join(
        f"{n + 1}\n{timecode(n * step_ms)} --> {timecode((n + 1) * step_ms)}\n{cue}\n\n" for n, cue in enumerate(cues)
    ).encode()
