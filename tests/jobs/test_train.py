import os
import signal
import subprocess
import sys

import psutil
import pytest
import ray
import torch
import yaml
from PIL import Image

from feederscan.errors import FeederscanError
from feederscan.jobs.capacity import Need
from feederscan.jobs.train import _threads, train
from feederscan.models.folder import load_models
from feederscan.storage import open_store
from feederscan.training.recipe import Recipe, read_recipes
from tests.training.tiny import (
    LIGHT,
    PROTOTYPES,
    plan_of,
    run_of,
    settings,
    write_bars,
    write_structures,
)


def train_workers():
    return [p for p in psutil.Process().children(recursive=True) if "RayTrainWorker" in title(p)]


def title(process):
    try:
        return " ".join(process.cmdline())
    except psutil.Error:
        return ""


def test_two_workers_on_s3_survive_the_death_of_one(ray_cluster, s3_bucket):
    fields = settings("structure", PROTOTYPES, write_structures(f"{s3_bucket}/data"), steps=24, checkpoints=6)
    lines = []

    def say(line):
        lines.append(line)
        if "step 16 of" in line and not any("resumed" in earlier for earlier in lines):
            train_workers()[-1].kill()

    [model] = train([Recipe(**fields)], f"{s3_bucket}/out", Need(2), say)

    [resumed] = [line for line in lines if "resumed" in line]
    # Ray Train records a checkpoint a moment after it is written, so the newest may not count yet.
    assert resumed.startswith(tuple(f"structure, step {step} of 24" for step in (4, 8, 12, 16, 20)))
    assert "step 24 of 24: cross-entropy" in "".join(lines) and "min left" in "".join(lines)
    keys = [entry.key for entry in open_store(f"{s3_bucket}/out").list()]
    assert {"structure.json", "structure.safetensors"} < set(keys)
    assert any(key.endswith("optimizer.safetensors") for key in keys)
    assert model.description.data[0].photos == 20


def test_a_killed_command_resumes_to_the_same_weights(ray_cluster, tmp_path):
    data, out = write_bars(tmp_path / "data"), tmp_path / "out"
    recipe = tmp_path / "recipe.yaml"
    recipe.write_text(yaml.safe_dump(settings("segmenter", LIGHT, data, steps=40, checkpoints=8)))
    command = [sys.executable, "-m", "feederscan", "train", str(recipe), "--out", str(out)]
    environment = os.environ | {"RAY_ADDRESS": ray.get_runtime_context().gcs_address, "OMP_NUM_THREADS": "1"}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as process:
        next(line for line in process.stdout if "step 25 of" in line)
        for worker in train_workers():
            worker.send_signal(signal.SIGSTOP)
        process.kill()
        for worker in train_workers():
            worker.kill()
    assert not (out / "segmenter.json").exists()

    lines = []
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("OMP_NUM_THREADS", "1")
        [segmenter] = train(read_recipes(str(recipe)), str(out), Need(), lines.append)
    assert any("resumed" in line for line in lines)
    threads = torch.get_num_threads()
    torch.set_num_threads(1)
    try:
        assert segmenter.weights == run_of(plan_of("segmenter", LIGHT, data, steps=40, checkpoints=8)).finish().weights
    finally:
        torch.set_num_threads(threads)

    assert load_models(str(out)).segmenter.id == segmenter.id
    pictures = sorted(out.glob("pictures/*/*.png"))
    assert [picture.stem for picture in pictures] == ["curves", "samples", "sweep"]
    assert all(len(Image.open(picture).getcolors(2**24)) > 10 for picture in pictures)

    lines.clear()
    assert train(read_recipes(str(recipe)), str(out), Need(), lines.append) == [segmenter]
    assert "has finished before" in lines[0]


def test_a_submitted_job_ignores_the_one_thread_that_ray_exports(monkeypatch):
    monkeypatch.setenv("OMP_NUM_THREADS", "1")
    assert _threads(8) == 1
    monkeypatch.setenv("RAY_JOB_CONFIG_JSON_ENV_VAR", "{}")
    assert _threads(8) == 8


def test_refuses_before_it_starts_ray(tmp_path):
    recipe = Recipe(**settings("segmenter", LIGHT, write_bars(tmp_path / "data"), batch=2))
    with pytest.raises(FeederscanError, match="3 workers cannot share a batch of 2"):
        train([recipe], str(tmp_path / "out"), Need(3), print)
    assert not (tmp_path / "out").exists()
