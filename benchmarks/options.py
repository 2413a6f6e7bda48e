"""The options of the benchmarks that measure models on labelled photos."""

import argparse


def accuracy_parser(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--models", metavar="DIR", help="default: the starter models")
    parser.add_argument("--data", default="data", metavar="DIR", help="a COCO folder for each source")
    parser.add_argument("--split", default="val", choices=("val", "train"))
    parser.add_argument("--photos", type=int, metavar="N", help="at most this many of each source")
    return parser
