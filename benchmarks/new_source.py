"""A utility's own footage, played by a source that training left out: before and after fine-tuning on 50 photos.

python -m benchmarks.new_source [--source poles] [--steps N] [--models DIR] [--out DIR]

Each model is kept under --out, so a run that was cut off goes on from the last one that it finished.
"""

import argparse
import json
import sys
import time
from collections.abc import Sequence
from functools import partial
from pathlib import Path

import numpy as np

from benchmarks.papers_rows import RECIPES, QuietWorker, changed, train
from benchmarks.robustness import FIGURES
from benchmarks.tables import Cells, print_table
from feederscan.models.folder import load_model, load_models, save_model
from feederscan.storage import open_store
from feederscan.training.examining import examine
from feederscan.training.labels import read_held_out
from feederscan.training.metrics import tally
from feederscan.training.plan import read_plans
from feederscan.training.recipe import PREVIOUS, STARTER, Recipe, read_recipes

TUNING_PHOTOS = 50
KIN = {"towers": "composites"}  # made from the same photos, so left out with them

say = partial(print, file=sys.stderr, flush=True)


def leave_out(source: str) -> tuple[list[Recipe], Path]:
    """The starter's recipes without the source, and where that is."""
    recipes = read_recipes(str(RECIPES / "starter.yaml"))
    if any(recipe.start_from not in (None, PREVIOUS) for recipe in recipes):
        sys.exit("models/starter.yaml starts from trained models, which may have seen the source.")
    folders = {Path(data.path).name: Path(data.path) for recipe in recipes for data in recipe.data}
    gone = (source, KIN.get(source))
    kept = [[data.model_dump() for data in recipe.data if Path(data.path).name not in gone] for recipe in recipes]
    return [changed(recipe, data=data) for recipe, data in zip(recipes, kept, strict=True)], folders[source]


def write_sample(source: Path, folder: Path) -> str:
    """A COCO folder of some of the source's training photos, drawn from a fixed seed."""
    coco = json.loads((source / "train.json").read_text())
    chosen = np.random.default_rng(0).permutation(len(coco["images"]))[:TUNING_PHOTOS]
    images = {coco["images"][index]["id"]: coco["images"][index] for index in sorted(chosen)}
    store = open_store(folder)
    for image in images.values():
        store.write(image["file_name"], (source / image["file_name"]).read_bytes())
    annotations = [annotation for annotation in coco["annotations"] if annotation["image_id"] in images]
    store.write("train.json", json.dumps(coco | {"images": list(images.values()), "annotations": annotations}).encode())
    return str(folder)


def train_series(recipes: Sequence[Recipe], share: float, folder: Path) -> None:
    """As `feederscan train` does, but in this process, and for a share of each recipe's steps."""
    store, checkpoints = open_store(folder), {"checkpoints": 1} if share < 1 else {}
    shrunk = [changed(recipe, steps=max(round(share * recipe.steps), 1), **checkpoints) for recipe in recipes]
    for plan in read_plans(shrunk, say):
        plan, started = plan.after(store), time.monotonic()
        kept = open_store(folder / "_runs" / plan.run_name)
        if not kept.stat(f"{plan.recipe.role}.json"):
            save_model(kept, train(plan, plan.task(QuietWorker()))[0])
        save_model(store, load_model(kept, plan.recipe.role))
        say(f"{folder.name}: {plan.recipe.steps} steps of the {plan.recipe.role} in {time.monotonic() - started:.0f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--source", default="poles", choices=("poles", "towers", "porcelain"))
    parser.add_argument("--steps", type=int, metavar="N", help="of the longest recipe; the rest shrink in proportion")
    parser.add_argument("--models", metavar="DIR", help="trained on every source; default: the starter models")
    parser.add_argument("--out", type=Path, default=Path("runs/new-source"), metavar="DIR")
    arguments = parser.parse_args()

    name, (recipes, source) = arguments.source, leave_out(arguments.source)
    share = arguments.steps / max(recipe.steps for recipe in recipes) if arguments.steps else 1
    without, tuned = arguments.out.resolve() / f"without-{name}", arguments.out.resolve() / f"tuned-on-{name}"
    photos, figures = read_held_out(str(source)).photos, FIGURES | {"found_precision": "Finds that are labelled"}

    def row(title: str, folder: str | None) -> list[str]:
        cells = [title, *map(Cells(tally(list(examine(load_models(folder), photos)))).share, figures)]
        say(" | ".join(cells))
        return cells

    train_series(recipes, share, without)
    rows = [row(f"Trained without `{name}`", str(without))]
    sample = write_sample(source, arguments.out / f"{name}-{TUNING_PHOTOS}")
    tuning = read_recipes(str(RECIPES / "finetune.yaml"), [sample])
    for model in (load_model(open_store(without), role) for role in ("segmenter", "classifier")):
        save_model(open_store(tuned), model)  # the starter must not stand in for a role that these photos cannot teach
    train_series([changed(r, start_from=str(without)) if r.start_from == STARTER else r for r in tuning], share, tuned)
    rows.append(row(f"Then fine-tuned on {TUNING_PHOTOS} of its photos", str(tuned)))
    rows.append(row("Trained in full on every source", arguments.models))
    title = f"On the {len(photos)} `val` photos of `{name}`; the first two rows took {share:.0%} of the recipes' steps"
    print_table(title, ["", *figures.values()], rows)


if __name__ == "__main__":
    main()
