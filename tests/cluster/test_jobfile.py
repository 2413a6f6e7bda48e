import shlex
import socket
import subprocess
import sys
from datetime import date, datetime

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from feederscan.cli.submit import checked_job, night_of
from feederscan.errors import BadFileError
from feederscan.training.recipe import read_recipes
from tests.cluster.nodes import ROOT

NIGHT = date(2026, 5, 4)
SCAN = "scan:\n  archive: s3://footage\n  out: s3://reports/x\n"


def job_of(folder, text, name="job.yaml"):
    (folder / name).write_text(text)
    return checked_job(str(folder / name), NIGHT)


def test_options_become_a_command_whatever_their_order(tmp_path):
    text = "scan: {force: true, out: 'out/{date}', models: starter, --every: 0.5, archive: s3://a, gpus: 0}"
    job = job_of(tmp_path, text, "Nuit d'été.yaml")
    assert job.entrypoint == (
        f"feederscan scan s3://a --out {tmp_path}/out/2026-05-04 --models starter --every 0.5 --force --gpus 0"
    )
    assert job.name == "Nuit-d-t"
    assert job_of(tmp_path, SCAN + "  force: false").digest == job_of(tmp_path, SCAN).digest != job.digest


@given(st.text(st.characters(codec="utf-8", exclude_characters="\0:{"), min_size=1))
def test_the_shell_hands_on_any_text_as_it_is(tmp_path_factory, text):
    job = job_of(
        tmp_path_factory.getbasetemp(), yaml.safe_dump({"scan": {"archive": "/a", "out": "/b", "rescan": text}})
    )
    assert shlex.split(job.entrypoint)[-1] == text


def test_a_config_travels_and_a_change_to_it_makes_another_job(tmp_path):
    (tmp_path / "settings.yaml").write_text("every: 2")
    job = job_of(tmp_path, SCAN + "  config: settings.yaml")
    assert job.files == {job.words[-1]: b"every: 2"}
    (tmp_path / "settings.yaml").write_text("every: 3")
    assert job_of(tmp_path, SCAN + "  config: settings.yaml").digest != job.digest


@pytest.mark.parametrize("recipe", sorted(path.name for path in (ROOT / "models").glob("*.yaml")))
def test_a_recipe_means_the_same_after_its_journey(tmp_path, recipe):
    source = str(ROOT / "models" / recipe)
    job = job_of(tmp_path, yaml.safe_dump({"train": {"recipe": source, "out": "/m", "data": "s3://labels"}}))
    (tmp_path / job.words[1]).write_bytes(job.files[job.words[1]])
    assert read_recipes(str(tmp_path / job.words[1])) == read_recipes(source, ["s3://labels"])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "should hold one of scan, train, promote"),
        ("scan:\narchive: s3://a", "indented below it"),
        ("scan: {archive: s3://a}", "Missing option '--out'"),
        ("promote: {out: s3://a}", "Missing argument"),
        (SCAN + "  gpu: 1", "scan has no option gpu; it takes archive, out"),
        (SCAN + "  gpus: many", "'--gpus'"),
        (SCAN + "  workers: 0", "'--workers'"),
        (SCAN + "  budget:", "budget has no value"),
        (SCAN + "  rescan-from: 2026-02-30", "'--rescan-from'"),
        (SCAN + "  force: maybe", "true or false"),
        (SCAN + "  rescan: [a, b]", "should be one value"),
        (SCAN + "  network: s3://key:hunter2@bucket/poles.csv", "may hold a secret"),
        (SCAN + "  network: https://gis.example/poles?token=hunter2", "may hold a secret"),
        (SCAN + "  env: {AWS_SECRET_ACCESS_KEY: hunter2}", "has no option env"),
    ],
)
def test_a_slip_is_named_before_anything_is_submitted(tmp_path, text, cause):
    with pytest.raises(BadFileError, match=r"job\.yaml") as refusal:
        job_of(tmp_path, text)
    assert cause in str(refusal.value) and "hunter2" not in str(refusal.value)


def test_values_stay_as_they_were_typed(tmp_path):
    words = job_of(tmp_path, SCAN + "  Rescan-Feeder: [0412, 12.10, NO]\n  force: Yes\n  network: S3://r/p.gpkg").words
    assert {"0412", "12.10", "NO", "--force", "s3://r/p.gpkg"} <= set(words)


def test_midnight_does_not_end_a_night():
    assert night_of(datetime(2026, 5, 4, 22)) == night_of(datetime(2026, 5, 5, 6)) == NIGHT
    assert night_of(datetime(2026, 5, 5, 13)) == date(2026, 5, 5)


def test_a_cluster_that_is_not_there_is_one_sentence():
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"http://127.0.0.1:{deaf.getsockname()[1]}"
        command = [sys.executable, "-m", "feederscan", "submit", ROOT / "jobs/nightly-scan.yaml", "--address", address]
        result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode == 1
    [line] = result.stderr.splitlines()
    assert line.startswith(f"feederscan: Cannot reach Ray's job server at {address}")
