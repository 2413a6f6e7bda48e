"""Time and peak memory of `feederscan export`, each format in a process of its own.

    python -m benchmarks.exports [--findings 1000 100000] [--out OUT]

The reports are those that benchmarks.queries makes up. `frames` reads stored results, which they lack: give it an
--out, such as the one that `python -m benchmarks.nights --keep DIR` leaves in DIR/out.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from benchmarks.queries import write_out
from feederscan.reports.publish import RECORD, open_published
from feederscan.storage import open_store


def with_public_crops(out: Path) -> None:
    """As a scan leaves them. All the findings have one picture, so it is drawn once."""
    crops = open_published(str(out)).read_crop
    jpeg = crops(next(iter(crops.digests)))
    (out / "crops").mkdir()
    for path in crops.digests:
        (out / path).write_bytes(jpeg)
    (out / RECORD).write_text(json.dumps(crops.digests))


def measure(out: str, format: str) -> str:
    with tempfile.TemporaryDirectory() as to:
        command = [sys.executable, "-m", "feederscan", "export", out, "--format", format, "--to", to]
        _, status, used = os.wait4(subprocess.Popen(command, stdout=subprocess.DEVNULL).pid, 0)
        size_mb = sum(entry.size for entry in open_store(to).list()) / 1e6
    figures = (
        f"{used.ru_utime + used.ru_stime:.1f} s of processor, {used.ru_maxrss / 1e6:.2f} GB, wrote {size_mb:,.0f} MB"
    )
    return f"{format}: {'failed' if status else figures}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--findings", type=int, nargs="+", default=[1000, 100_000])
    parser.add_argument("--formats", nargs="+", default=["csv", "geojson", "kml", "html"])
    parser.add_argument("--out", help="measure this OUT instead")
    arguments = parser.parse_args()
    for findings in [None] if arguments.out else arguments.findings:
        with tempfile.TemporaryDirectory() as made:
            if findings:
                write_out(open_store(made), findings)
                with_public_crops(Path(made))
                print(f"{findings:,} findings")
            for format in arguments.formats:
                print(" ", measure(arguments.out or made, format), flush=True)


if __name__ == "__main__":
    main()
