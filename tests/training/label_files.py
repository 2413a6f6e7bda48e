"""Small labelled datasets, as annotation tools write them."""

import io
import json
import zlib

import numpy as np
from PIL import Image

from feederscan.storage import open_store

NAMES = ("insulator", "broken", "burned", "missing_cap")
STRING, BREAK = ("insulator", [20, 10, 100, 40]), ("broken", [30, 20, 10, 10])


def jpeg(seed="", size=(200, 100), orientation=1):
    """Noise, which is the same for the same seed."""
    pixels = np.random.default_rng(zlib.crc32(seed.encode())).integers(0, 255, (size[1], size[0], 3), np.uint8)
    exif, file = Image.Exif(), io.BytesIO()
    exif[0x0112] = orientation
    Image.fromarray(pixels).save(file, "JPEG", exif=exif)
    return file.getvalue()


def coco(shapes, names=NAMES, first_id=1, size=(200, 100), groups=None, **top):
    """`shapes` has, for each file name, a list of (class, bbox) or (class, bbox, further fields)."""
    images = [
        {"id": number, "file_name": name, "width": size[0], "height": size[1]}
        | ({"group": groups[number]} if groups else {})
        for number, name in enumerate(shapes)
    ]
    drawn = [(number, *shape) for number, some in enumerate(shapes.values()) for shape in some]
    annotations = [
        {"id": index, "image_id": image, "category_id": names.index(name) + first_id, "bbox": box} | dict(*more)
        for index, (image, name, box, *more) in enumerate(drawn)
    ]
    categories = [{"id": number, "name": name} for number, name in enumerate(names, first_id)]
    return json.dumps({"images": images, "annotations": annotations, "categories": categories, **top})


def write(root, files, *pictures):
    """Each of `pictures` is a key, which gets a picture of its own."""
    store = open_store(root)
    for key, data in ({key: jpeg(key) for key in pictures} | files).items():
        store.write(key, data.encode() if isinstance(data, str) else data)
    return str(root)
