"""Toy footage of a line of poles, 400 m apart, each filmed through a long lens from 15 m south of it."""

import io
from datetime import datetime, timedelta

from PIL import Image
from PIL.ExifTags import IFD, Base

from tests import toys

MAY, JUNE = datetime(2026, 5, 4, 10), datetime(2026, 6, 8, 10)
SOUTH_DEG = 15 / 111_195


def lon(pole):
    return 11 + pole * 400 / 74_400


def network(poles, feeder=lambda pole: "F"):
    rows = "".join(f"P{pole},{feeder(pole)},48,{lon(pole):.7f}\n" for pole in range(poles))
    return f"pole_id,feeder,lat,lon\n{rows}".encode()


def photo(pole, at=MAY, broken=False, yaw=0, seed=0):
    image, file = Image.fromarray(toys.picture(seed=100 * pole + seed, broken=broken)), io.BytesIO()
    exif = image.getexif()
    exif.get_ifd(IFD.Exif).update({Base.DateTimeOriginal: f"{at:%Y:%m:%d %T}", Base.FocalLengthIn35mmFilm: 180})
    fields = {"GpsLatitude": 48 - SOUTH_DEG, "GpsLongitude": lon(pole), "RelativeAltitude": 12}
    fields |= {"GimbalYawDegree": yaw, "GimbalPitchDegree": -8}
    xmp = "".join(f' drone-dji:{name}="{value}"' for name, value in fields.items())
    image.save(file, "JPEG", quality=90, exif=exif, xmp=f"<rdf:Description{xmp}/>".encode())
    return file.getvalue()


def subtitles(poles, at=MAY):
    """`poles` has the one that is filmed in each second."""
    return "".join(
        f"{second + 1}\n00:{second // 60:02d}:{second % 60:02d},000 --> 00:{second // 60:02d}:{second % 60:02d},999\n"
        f"{at + timedelta(seconds=second)}\n[focal_len: 180.00] [latitude: {48 - SOUTH_DEG:.6f}] "
        f"[longitude: {lon(pole):.6f}] [rel_alt: 12.000 abs_alt: 500.000] [gb_yaw: 0.0 gb_pitch: -8.0 gb_roll: 0.0]\n\n"
        for second, pole in enumerate(poles)
    ).encode()


def clip(stem, pole, at=MAY, broken=False, seconds=4, seed=0):
    video = toys.video(seconds, seed=100 * pole + seed, broken=broken)
    return {f"{stem}.MP4": video, f"{stem}.SRT": subtitles([pole] * seconds, at)}
